import { type CatalogEntry, catalogEntry } from "../catalog.js";
import { Refusal } from "../core/refusal.js";
import { clipped } from "../core/text.js";
import { Follower } from "../games/follower.js";
import type { CompleteGame } from "../games/game.js";
import type { Position } from "../games/position.js";
import type { Match } from "./match.js";
import { say } from "./messages.js";

/** A game on offer. `source` is what a job needs in order to load it. */
export interface HostedGame {
  readonly game: CompleteGame;
  readonly source: string;
  readonly entry: CatalogEntry;
}

/** The games that this arcade offers, and the positions of their matches. */
export class Games {
  /** Few, so that in a busy bot a position is dropped before the collector takes it for long-lived. */
  readonly #follower = new Follower(50);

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
  positionOf({ id, game, setup, moves }: Pick<Match, "id" | "game" | "setup" | "moves">): Position {
    return this.#follower.after(this.get(game).game, setup, moves, id);
  }
}
