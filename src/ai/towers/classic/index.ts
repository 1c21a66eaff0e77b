import type { Method } from "../learner.js";
import { orderFor } from "./actions.js";
import { ClassicLearner } from "./learner.js";
import { QNetwork } from "./q-network.js";

/** The published method, flaws and all: it pays for each card, and does not choose where it lands. */
export const classic: Method = {
  learner: (from) => new ClassicLearner(from),
  tactic(knowledge) {
    const network = new QNetwork(1, "inference");
    network.load(knowledge);
    return (sight, random) => orderFor(network.favourite(sight), sight, random);
  },
};
