import type { Random } from "../../core/random.js";
import type { Arrays } from "../nn/archive.js";
import type { Tactic } from "./tactic.js";

/** What a learner is given for one battle of training. */
export interface Drill {
  readonly random: Random;
  /** The battles that the model has been trained on so far. */
  readonly games: number;
  /** How much of this run is done, from 0 to 1. */
  readonly progress: number;
}

/** How a battle of training went. */
export interface Bout {
  /** The share of its choices that were exploration. */
  readonly explored: number;
  /** Only if it was against `trainer` at equal levels: its score, and the sum of its rewards. */
  readonly showing?: { readonly score: number; readonly reward: number };
}

/** A Towers network together with a method of improving it. */
export interface TowersLearner {
  /** Plays one battle and learns from it. */
  practise(drill: Drill): Bout;
  /** The model's numbers. */
  knowledge(): Arrays;
  /** What else a run needs in order to go on exactly as if it had never paused. */
  scaffolding(): Arrays;
}

/** One preset of `dqn`. */
export interface Method {
  /** From its knowledge and any scaffolding, or from a seed one that knows nothing. */
  learner(from: Arrays | number): TowersLearner;
  /** Plays from this knowledge and never explores. Refuses arrays of the wrong shape. */
  tactic(knowledge: Arrays): Tactic;
}
