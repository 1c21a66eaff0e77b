import type { Choice, Thinking } from "../../src/ai/bot.js";
import type { Random } from "../../src/core/random.js";
import { capturedOf, EMPTY, type Move, promotionOf } from "../../src/games/pieces/encoding.js";
import type { PiecePosition } from "../../src/games/pieces/position.js";

const OPENING_PLIES = 8;
const RANDOM_OPENING_MOVES = 0.35;
const MAX_PLIES = 240;
const MAX_QUIET_PLIES = 40;
/** A game stops once a lead this large has lasted. One that stops with less is drawn. */
export const DECIDED_SCORE = 900;
const DECIDED_PLIES = 6;
const PROVEN_SCORES = { win: 3000, draw: 0, loss: -3000 };

export interface Player {
  choose(position: PiecePosition, thinking: Thinking<Move>): Choice<Move>;
}

export interface Turn {
  readonly score: number;
  /** A search would stop here: there is no check, and the best move wins no material. */
  readonly quiet: boolean;
}

/** Plays one game from a random opening, pausing before each later move. */
export function* playOut(
  position: PiecePosition,
  bot: Player,
  random: Random,
  maxNodes?: number,
): Generator<Turn> {
  const limits = { random, maxNodes, movetime: Number.POSITIVE_INFINITY, now: () => 0 };
  let decided = 0;
  while (position.ply < MAX_PLIES && position.quietPlies < MAX_QUIET_PLIES && !position.outcome()) {
    const opening = position.ply < OPENING_PLIES;
    if (opening && random.float() < RANDOM_OPENING_MOVES) {
      position.play(random.pick(position.legalMoves()));
      continue;
    }
    const choice = bot.choose(position, { ...limits, seat: position.turn, analysing: true });
    const { move, outcome } = choice;
    const score = outcome ? PROVEN_SCORES[outcome] : (choice.score ?? 0);
    if (move === null) return;
    const quiet = capturedOf(move) === EMPTY && !promotionOf(move) && !position.inCheck();
    if (!opening) yield { score, quiet: quiet && !outcome };
    decided = Math.abs(score) >= DECIDED_SCORE ? decided + 1 : 0;
    if (decided > DECIDED_PLIES) return;
    position.play(move);
  }
}
