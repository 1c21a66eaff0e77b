import type { Method } from "../learner.js";
import { farsighted } from "./foresight.js";
import { TunedLearner } from "./learner.js";
import { valuerOf } from "./valuer.js";

export const tuned: Method = {
  learner: (from) => new TunedLearner(from),
  tactic: (knowledge) => farsighted(valuerOf(knowledge)),
};
