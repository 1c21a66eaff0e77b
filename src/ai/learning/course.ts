import type { Text } from "../../core/text.js";
import type { Position } from "../../games/position.js";
import type { LearnerName, Preset } from "./names.js";

/** One variant of a game, as something to learn. A model is good for one course. */
export interface Course {
  /** Names the variant in keys and file names. */
  readonly variant: string;
  readonly name: Text;
  /** The learners that suit it, the default first, each with the games of an ordinary run. */
  readonly episodes: Readonly<Partial<Record<LearnerName, number>>>;
  /** True if secrets or simultaneous moves leave no tree for `qmcts` to search. */
  readonly unsearchable?: boolean;
  /** The presets of its network, if it has several, each with the games of an ordinary run and of the longest. */
  readonly presets?: Readonly<Partial<Record<Preset, { episodes: number; most: number }>>>;
}

/** What can be learned of a game. */
export interface Syllabus<P extends Position = Position> {
  readonly game: string;
  readonly environments: readonly Course[];
  /** Refuses a position that is beyond them all. */
  environmentOf(position: P): Course;
}
