import { boardStudent } from "../ai/learning/board-student.js";
import type { Card, Grade } from "../ai/learning/card.js";
import { readModel } from "../ai/learning/model.js";
import { review } from "../ai/learning/review.js";
import { beginRun, continueRun } from "../ai/learning/run.js";
import { enrolmentOf, type Recipe, type Student, writeModel } from "../ai/learning/student.js";
import { catalogEntry } from "../catalog.js";
import type { CompleteGame, Setup } from "../games/game.js";
import type { Seat } from "../games/position.js";
import { replay } from "../games/setup.js";
import { loadBot } from "./think.js";

/** One step in a model's life. Without any of the optional parts, the model is only graded. */
export interface Order {
  readonly game: string;
  /** A model's file, a run's checkpoint, or the recipe for a model that knows nothing. */
  readonly model: Uint8Array | Recipe;
  /** Begins a run. */
  readonly begin?: { readonly episodes: number; readonly seed: number };
  /** Goes on with the run for about this long. Otherwise any run in the file is dropped. */
  readonly milliseconds?: number;
  /** Learns from a finished game, in which the model had `seat`. */
  readonly played?: {
    readonly setup: Setup;
    readonly moves: readonly string[];
    readonly seat: Seat;
  };
}

/** A checkpoint while the card has a run; after that, a model with its grade. */
export interface Trained {
  readonly bytes: Uint8Array;
  readonly card: Card;
  readonly grade?: Grade;
  /** Milliseconds spent on the run's games. */
  readonly elapsed: number;
}

function readMoves(game: CompleteGame, setup: Setup, written: readonly string[]): unknown[] {
  const position = replay(game, setup, []);
  return written.map((text) => {
    const move = game.readMove(position, text);
    position.play(move);
    return move;
  });
}

async function enrol({ game: source, model: given, played }: Order): Promise<Student> {
  const entry = catalogEntry(source);
  const subject = await entry.subject?.();
  if (!subject) throw new TypeError(`No bot learns ${source}.`);
  if ("enrol" in subject) return subject.enrol(enrolmentOf(subject, given));
  const [game, minimax] = await Promise.all([entry.game(), loadBot(source, "best")]);
  const model = readModel(subject, given);
  if (played) {
    const { setup, moves, seat } = played;
    const start = replay(game, setup, []);
    review(model, { start, moves: readMoves(game, setup, moves), seat }, minimax);
  }
  return boardStudent(game, model, minimax);
}

export async function train(order: Order): Promise<Trained> {
  const { game, begin, milliseconds } = order;
  const student = await enrol(order);
  const { card } = student;
  if (begin) beginRun(student, begin.episodes, begin.seed);
  if (milliseconds === undefined) card.run = undefined;
  const elapsed = continueRun(student, milliseconds ?? 0, () => performance.now());
  const bytes = writeModel(student);
  // Graded as read back, so that a file which could not be loaded never takes a model's place.
  const grade = card.run ? undefined : (await enrol({ game, model: bytes })).grade();
  return { bytes, card, grade, elapsed };
}
