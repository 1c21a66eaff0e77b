import { Refusal } from "../core/refusal.js";
import type { CompleteGame, Setup } from "../games/game.js";
import { playTyped, replay } from "../games/setup.js";

/** A game as engines are told it: moves from the usual start, or from the position `from`. */
export interface History {
  readonly from?: string;
  readonly moves: readonly string[];
}

/** The moves as programs write them. Refuses a list that is not legal from the setup's start. */
export function writtenMoves(game: CompleteGame, setup: Setup, typed: readonly string[]): string[] {
  const position = replay(game, setup, []);
  return typed.map((text) => playTyped(game, position, text));
}

function writtenStart(game: CompleteGame, setup: Setup): string {
  return game.writePosition?.(replay(game, setup, [])) ?? setup.position ?? "";
}

/** In some games a position is written as the moves so far. These lead from `plain` to `chosen`. */
function movesBetween(game: CompleteGame, plain: Setup, chosen: Setup): string[] | undefined {
  const [before, after] = [plain, chosen].map(
    (each) => writtenStart(game, each).match(/\S+/g) ?? [],
  );
  if (!beginsWith(after, before)) return undefined;
  try {
    return writtenMoves(game, plain, after.slice(before.length));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** What engines must be told before the first move that is played from this setup. */
export function prehistory(game: CompleteGame, setup: Setup): History {
  const plain = { options: setup.options, seed: setup.seed };
  const moves = movesBetween(game, plain, setup);
  if (!moves) return { from: writtenStart(game, setup), moves: [] };
  // A start that depends on the seed or on an option is not the usual one, which an engine knows.
  const from = writtenStart(game, plain);
  const isUsual = [1, 2, 3].every((seed) => writtenStart(game, { options: {}, seed }) === from);
  return isUsual ? { moves } : { from, moves };
}

export function beginsWith(moves: readonly string[], beginning: readonly string[]): boolean {
  return beginning.length <= moves.length && beginning.every((move, ply) => move === moves[ply]);
}
