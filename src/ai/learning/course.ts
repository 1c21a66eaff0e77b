import { Refusal } from "../../core/refusal.js";
import type { Text } from "../../core/text.js";
import type { Position } from "../../games/position.js";
import { say } from "./messages.js";
import {
  LEARNED_BOTS,
  type LearnedBot,
  type LearnerName,
  MODEL_OF,
  PRESETS,
  type Preset,
} from "./names.js";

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

export function botsFor({ episodes, unsearchable }: Course): LearnedBot[] {
  return LEARNED_BOTS.filter(
    (bot) => MODEL_OF[bot] in episodes && !(unsearchable && bot === "qmcts"),
  );
}

/** Whose model the bot, by default the first that suits, plays from. Refuses one that does not suit. */
export function learnerFor(course: Course, bot?: LearnedBot): LearnerName {
  const suited = botsFor(course);
  if (bot === undefined || suited.includes(bot)) return MODEL_OF[bot ?? suited[0]];
  const blanks = { bot: { code: bot }, variant: course.name, bots: suited.join(", ") };
  throw new Refusal(say("unsuited", blanks));
}

/** Refuses a preset that the learner does not have. */
export function checkPreset(course: Course, bot: LearnerName, preset: Preset): void {
  if (preset === PRESETS[0] || bot === "qlearning" || course.presets?.[preset]) return;
  const blanks = { bot: { code: bot }, preset: { code: preset }, variant: course.name };
  throw new Refusal(say("noSuchPreset", blanks));
}
