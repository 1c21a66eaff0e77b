/** How much of a search a move is worth. A `margin` of 0 means that the game gave none. */
import { flip, MAX_PLY } from "./score.js";
import type { SearchGame } from "./search-game.js";

export const FUTILITY_DEPTH = 7;
/** The history that is worth one ply of search. */
export const MERIT_PER_PLY = 8192;

const LOGARITHMS = Float64Array.from({ length: 2 * MAX_PLY }, (_, n) => Math.log(Math.max(n, 1)));

export function lateReduction(depth: number, searched: number): number {
  return (0.8 + (LOGARITHMS[depth] * LOGARITHMS[Math.min(searched, 63)]) / 2.4) | 0;
}

export function lateMoveCount(depth: number, improving: boolean): number {
  return improving ? 4 + depth * depth : 2 + ((depth * depth) >> 1);
}

/** Whether `depth` plies of quiet play are too few to make up `deficit`. */
export function isFutile(deficit: number, depth: number, margin: number): boolean {
  return margin > 0 && depth <= FUTILITY_DEPTH && margin * (Math.max(depth, 0) + 2) <= deficit;
}

/** Whether the move has failed too often, or gives away more than `depth` plies can regain. */
export function losesTooMuch(
  game: SearchGame,
  move: number,
  depth: number,
  merit: number,
  margin: number,
): boolean {
  if (margin === 0 || depth > FUTILITY_DEPTH) return false;
  const reach = Math.max(depth, 1);
  if (merit < -MERIT_PER_PLY * reach) return true;
  const affordable = game.isNoisy(move) ? margin * reach : (margin * reach * reach) >> 2;
  return !game.gainsAtLeast(move, flip(affordable));
}
