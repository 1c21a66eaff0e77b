import { say } from "../../games/towers/messages.js";
import type { Course } from "../learning/course.js";
import type { School } from "../learning/student.js";

/** One network plays every deck, at every level. */
export const COURSE: Course = {
  variant: "standard",
  name: say("name"),
  episodes: { dqn: 20_000 },
  presets: { classic: { episodes: 2300, most: 10_000 } },
};

export const school: School = {
  game: "towers",
  environments: [COURSE],
  environmentOf: () => COURSE,
  enrol: async (enrolment) => (await import("./student.js")).towersStudent(enrolment),
};
