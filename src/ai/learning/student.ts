import type { Random } from "../../core/random.js";
import { Refusal } from "../../core/refusal.js";
import { clipped } from "../../core/text.js";
import { type Arrays, readArchive, writeArchive } from "../nn/archive.js";
import { type Card, cardSchema, type Grade, type Point } from "./card.js";
import { type Course, checkPreset, learnerFor, type Syllabus } from "./course.js";
import { say } from "./messages.js";

/** A model as a run of training sees it, whatever the game and the method. */
export interface Student {
  readonly card: Card;
  /** A slice of its run lasts this many times as long as asked, if its checkpoint is slow to write. */
  readonly stamina: number;
  /** Past this many, its curve is thinned. */
  readonly mostPoints: number;
  /** Plays one game and learns from it. Returns the share of its moves that were exploration. */
  practise(random: Random, progress: number): number;
  /** Whether the game just played ends a stretch of the curve. */
  pointIsDue(run: NonNullable<Card["run"]>): boolean;
  showing(): Pick<Point, "winRate" | "meanReward">;
  grade(): Grade;
  /** The model's numbers. */
  knowledge(): Arrays;
  /** What else a run needs in order to go on exactly as if it had never paused. */
  scaffolding(): Arrays;
}

/** A game that brings its own learners, since it is no board of positions taken in turn. */
export interface School extends Syllabus {
  enrol(enrolment: Enrolment): Promise<Student>;
}

export type Recipe = Pick<Card, "variant" | "bot" | "preset" | "seed">;

/** A model's card, with its numbers or with the seed for one that knows nothing. */
export interface Enrolment<Taught extends Course = Course> {
  readonly card: Card;
  readonly course: Taught;
  readonly from: Arrays | number;
}

/** Reads a model's file or a recipe. Refuses, with the cause, what is damaged or of another game. */
export function enrolmentOf<Taught extends Course>(
  syllabus: { readonly game: string; readonly environments: readonly Taught[] },
  model: Uint8Array | Recipe,
): Enrolment<Taught> {
  const { header: card, arrays } =
    model instanceof Uint8Array
      ? readArchive(model, cardSchema)
      : { header: blankCard(syllabus.game, model), arrays: undefined };
  const { game, variant, bot, preset } = card;
  if (game !== syllabus.game) {
    const blanks = { found: { code: clipped(game) }, game: { code: syllabus.game } };
    throw new Refusal(say("otherGame", blanks));
  }
  const course = syllabus.environments.find((each) => each.variant === variant);
  if (!course) throw new Refusal(say("unknownVariant", { variant: { code: clipped(variant) } }));
  checkPreset(course, learnerFor(course, bot), preset);
  return { card, course, from: arrays ?? card.seed };
}

function blankCard(game: string, { variant, bot, preset, seed }: Recipe): Card {
  return { game, variant, bot, preset, seed, games: 0, reviewed: 0, curve: [] };
}

/** While its card has a run, the file is a checkpoint and holds all that the run needs. */
export function writeModel(student: Student): Uint8Array {
  const arrays = { ...student.knowledge(), ...(student.card.run && student.scaffolding()) };
  return writeArchive({ header: student.card, arrays });
}
