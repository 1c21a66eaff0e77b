import type { Method } from "../learner.js";
import { TunedLearner } from "./learner.js";
import { greedyTactic, valuerOf } from "./policy.js";

export const tuned: Method = {
  learner: (from) => new TunedLearner(from),
  tactic: (knowledge) => greedyTactic(valuerOf(knowledge)),
};
