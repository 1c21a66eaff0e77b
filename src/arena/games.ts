import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import { type CatalogEntry, catalogEntry } from "../catalog.js";
import { Refusal } from "../core/refusal.js";
import { clipped } from "../core/text.js";
import type { CompleteGame } from "../games/game.js";
import type { Options } from "../games/options.js";
import type { Position } from "../games/position.js";
import { replay } from "../games/setup.js";
import type { Match } from "./match.js";
import { say } from "./messages.js";

/** A game on offer. `source` is what a job needs in order to load it. */
export interface HostedGame {
  readonly game: CompleteGame;
  readonly source: string;
  readonly entry: CatalogEntry;
}

interface Replayed {
  readonly position: Position;
  readonly moves: string[];
  readonly options: Options;
}

/** The games that this arcade offers, and the positions of their matches. */
export class Games {
  /** Kept from move to move, so that a late move costs what an early one does. */
  readonly #positions = new LRUCache<string, Replayed>({ max: 300 });

  private constructor(readonly all: readonly HostedGame[]) {}

  static async load(sources: readonly string[]): Promise<Games> {
    const all = await Promise.all(
      sources.map(async (source) => {
        const entry = catalogEntry(source);
        return { game: await entry.game(), source, entry };
      }),
    );
    return new Games(all);
  }

  get ids(): string[] {
    return this.all.map(({ game }) => game.id);
  }

  get(id: string): HostedGame {
    const hosted = this.all.find(({ game }) => game.id === id);
    if (!hosted) throw new Refusal(say("unknownGame", { game: { code: clipped(id) } }));
    return hosted;
  }

  /** The position after the match's moves. It is shared: use it before the next `await`. */
  positionOf({
    id,
    game: gameId,
    setup,
    moves,
  }: Pick<Match, "id" | "game" | "setup" | "moves">): Position {
    const { game } = this.get(gameId);
    const kept = this.#positions.get(id);
    // A player may change an option of their own, such as a deck, before their first move.
    const known =
      kept && isDeepStrictEqual(kept.options, setup.options)
        ? kept
        : { position: replay(game, setup, []), moves: [], options: setup.options };
    this.#positions.set(id, known);
    let shared = 0;
    while (shared < known.moves.length && known.moves[shared] === moves[shared]) shared++;
    for (const _ of known.moves.splice(shared)) known.position.undo();
    for (const move of moves.slice(shared)) {
      known.position.play(game.readMove(known.position, move));
      known.moves.push(move);
    }
    return known.position;
  }
}
