import { say } from "../../games/towers/messages.js";
import type { Course } from "../learning/course.js";
import type { School } from "../learning/student.js";

/** An ordinary run of the default preset: a few minutes of one core. */
const GAMES = 30_000;

/** One network plays every deck, at every level. */
const COURSE: Course = {
  variant: "standard",
  name: say("name"),
  episodes: { dqn: GAMES },
  unsearchable: true,
  presets: { tuned: { episodes: GAMES, most: 400_000 }, classic: { episodes: 2300, most: 10_000 } },
};

export const school: School = {
  game: "towers",
  environments: [COURSE],
  environmentOf: () => COURSE,
  enrol: async (enrolment) => (await import("./student.js")).towersStudent(enrolment),
};
