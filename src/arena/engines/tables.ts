import { availableParallelism } from "node:os";
import PQueue from "p-queue";
import type { Contestant } from "../../engines/contestant.js";
import type { Urgency } from "../../jobs/pool.js";

/** Tables that games among machines can never take from people. */
const KEPT_FOR_PEOPLE = 2;

/** One match's right to run its engines, of which there are at most two. */
interface Table {
  readonly urgency: Urgency;
  readonly granted: Promise<void>;
  readonly leave: () => void;
  readonly engines: Set<Contestant>;
  isThinking: boolean;
}

/**
 * Bounds the engine processes that exist, and those that think, at once. A game among machines keeps
 * its table to the end. A person's opponent gives its table up, between moves, to anyone who waits.
 */
export class Tables {
  readonly #all: PQueue;
  readonly #background: PQueue;
  readonly #thinking = new PQueue({ concurrency: Math.max(2, availableParallelism() - 1) });
  readonly #tables = new Map<string, Table>();

  constructor(
    count: number,
    private readonly closing: AbortSignal,
  ) {
    this.#all = new PQueue({ concurrency: count });
    this.#background = new PQueue({ concurrency: Math.max(1, count - KEPT_FOR_PEOPLE) });
    closing.addEventListener("abort", () => this.#clear(() => true));
  }

  /** The engine, made to wait its turn. Waiting is no part of the time that it reports. */
  seat(matchId: string, urgency: Urgency, engine: Contestant): Contestant {
    return {
      move: async (turn) => {
        this.closing.throwIfAborted();
        const table = this.#tables.get(matchId) ?? this.#claim(matchId, urgency);
        table.engines.add(engine);
        table.isThinking = true;
        try {
          await table.granted;
          const think = (): ReturnType<Contestant["move"]> => {
            if (!table.engines.has(engine)) throw new Error("The engine was closed as it waited.");
            return engine.move(turn);
          };
          return await this.#thinking.add(think, { priority: Number(urgency === "waiting") });
        } finally {
          table.isThinking = false;
          this.#makeRoom();
        }
      },
      close: () => this.#unseat(matchId, engine),
    };
  }

  #claim(matchId: string, urgency: Urgency): Table {
    const { promise: granted, resolve: grant } = Promise.withResolvers<void>();
    const { promise: left, resolve: leave } = Promise.withResolvers<void>();
    const occupy = (): Promise<void> => {
      grant();
      return left;
    };
    // A match that ends while it waits must not go on waiting.
    void left.then(grant);
    if (urgency === "waiting") void this.#all.add(occupy, { priority: 1 });
    else void this.#background.add(() => this.#all.add(occupy));
    const table = { urgency, granted, leave, engines: new Set<Contestant>(), isThinking: true };
    this.#tables.set(matchId, table);
    this.#makeRoom();
    return table;
  }

  #makeRoom(): void {
    if (this.#all.size > 0)
      this.#clear((table) => table.urgency === "waiting" && !table.isThinking);
  }

  #clear(test: (table: Table) => boolean): void {
    for (const [matchId, table] of this.#tables) {
      if (test(table)) for (const engine of table.engines) void this.#unseat(matchId, engine);
    }
  }

  async #unseat(matchId: string, engine: Contestant): Promise<void> {
    const table = this.#tables.get(matchId);
    const isLast = table?.engines.delete(engine) && table.engines.size === 0;
    if (isLast) this.#tables.delete(matchId);
    await engine.close();
    if (isLast) table?.leave();
  }
}
