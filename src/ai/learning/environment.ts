import type { Text } from "../../core/text.js";
import type { Position } from "../../games/position.js";
import type { Course, Syllabus } from "./course.js";

/** All that a learner is told about a position. Mirror images of a position look the same. */
export interface Observation<Move = unknown> {
  /** A whole number that stands for the position, as the player to move sees it. */
  readonly state: number;
  readonly moves: readonly Move[];
  /** For each move, its number within `state`. Moves that mirror each other share one. */
  readonly actions: readonly number[];
}

/** How a state is shown to a network. */
export interface Features {
  readonly count: number;
  /** Sets the state's features in `into`, which is zero from `offset` on. */
  write(state: number, into: Float32Array, offset: number): void;
}

/** A variant of a board game, as its learners see it. */
export interface Environment<Move = unknown, P extends Position<Move> = Position<Move>>
  extends Course {
  /** Actions are numbered from 0 up to, and without, this. */
  readonly actionCount: number;
  /** Needed by `dqn`. */
  readonly features?: Features;
  /** The positions that games begin from, the largest last. */
  starts(): P[];
  observe(position: P): Observation<Move>;
  /** An action for each legal move of a state. */
  actionsIn(state: number): readonly number[];
}

/** A model's value for each move observed, from −1 (lost) to 1 (won). */
export type Values = (seen: Observation) => number[];

export interface HeatCell {
  /** What moving here is worth. */
  readonly value?: number;
  /** Shown instead of a value, such as a piece that stands here. */
  readonly label?: string;
  /** True for the model's own move. */
  readonly chosen?: boolean;
}

/** A model's values laid out on a square grid, from the top left. */
export interface HeatMap {
  readonly columns: readonly string[];
  readonly rows: readonly string[];
  readonly cells: readonly (readonly HeatCell[])[];
  /** How to read it. */
  readonly caption: Text;
}

/** What a board game gives the learners. */
export interface Subject<Move = unknown, P extends Position<Move> = Position<Move>>
  extends Syllabus<P> {
  readonly environments: readonly Environment<Move, P>[];
  environmentOf(position: P): Environment<Move, P>;
  heatMap(position: P, values: Values, chosen: Move): HeatMap;
}
