import { LRUCache } from "lru-cache";
import type { CompleteGame, Setup } from "./game.js";
import type { Position } from "./position.js";
import { replay } from "./setup.js";

interface Followed {
  readonly position: Position;
  readonly played: string[];
}

function sharedLength(played: readonly string[], moves: readonly string[]): number {
  const parting = played.findIndex((move, ply) => move !== moves[ply]);
  return parting < 0 ? played.length : parting;
}

/** Keeps positions in step with their lists of moves, so that a late move costs what an early one does. */
export class Follower {
  readonly #kept: LRUCache<string, Followed>;

  /** It remembers the `games` that it was last asked about. */
  constructor(games = 1) {
    this.#kept = new LRUCache({ max: games });
  }

  /**
   * The position after these moves. It is shared: use it before the next `await`, and leave it as
   * it is. A `name` tells apart matches that have the same game and setup.
   */
  after<Move, P extends Position<Move>>(
    game: CompleteGame<Move, P>,
    setup: Setup,
    moves: readonly string[],
    name = "",
  ): P {
    const key = JSON.stringify([name, game.id, setup.options, setup.position, setup.seed]);
    let kept = this.#kept.get(key);
    let shared = kept ? sharedLength(kept.played, moves) : 0;
    // Another game from the same start is reached sooner from there than by taking this one back.
    if (!kept || kept.played.length > 2 * shared) {
      kept = { position: replay(game, setup, []), played: [] };
      shared = 0;
      this.#kept.set(key, kept);
    }
    const { played } = kept;
    const position = kept.position as P;
    for (const _ of played.splice(shared)) position.undo();
    for (const move of moves.slice(shared)) {
      position.play(game.readMove(position, move));
      played.push(move);
    }
    return position;
  }

  /** For when a fault may have left a position halfway through a change. */
  forget(): void {
    this.#kept.clear();
  }
}
