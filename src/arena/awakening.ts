import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import type { Background } from "./background.js";
import type { Match } from "./match.js";

/** Enough to keep a distant database busy, and few enough that a member's read is soon served. */
const GUILDS_AT_ONCE = 4;
/** After a guild, for each of its matches: that leaves the cores to members while the code is cold. */
const REST_MS = { each: 8, most: 400 };
/** Two hundred replays a second take about a tenth of the answering thread. */
const REPLAYS = { concurrency: 1, interval: 100, intervalCap: 20 };

/**
 * Spreads out the work of a start, so that members are answered from its first moment. A guild or a
 * match that a member turns to does not wait here: it is taken up on the spot.
 */
export class Awakening {
  readonly #guilds = new PQueue({ concurrency: GUILDS_AT_ONCE });
  readonly #matches = new PQueue(REPLAYS);

  constructor(
    private readonly background: Background,
    private readonly now: (guildId: string) => number,
  ) {
    background.signal.addEventListener("abort", () => {
      this.#guilds.clear();
      this.#matches.clear();
    });
  }

  /** `read` reads one guild's matches back from the store. */
  guild(read: () => Promise<readonly Match[]>): void {
    this.#add(this.#guilds, async () => {
      const { length } = await read();
      const rest = this.#guilds.size > 0 ? Math.min(length * REST_MS.each, REST_MS.most) : 0;
      if (rest > 0) await sleep(rest);
    });
  }

  /**
   * `follow` replays the match, to set its alarm and ask its bot. The youngest go first: a bot's
   * turn and a short clock never last long.
   */
  match({ guildId, clock }: Match, follow: () => void): void {
    this.#add(this.#matches, () => nextTurn().then(follow), clock.since - this.now(guildId));
  }

  #add(queue: PQueue, task: () => Promise<unknown>, priority = 0): void {
    const { background } = this;
    if (background.signal.aborted) return;
    const wasIdle = queue.size + queue.pending === 0;
    void queue.add(() => task().catch((error) => background.report(error)), { priority });
    if (wasIdle) background.run(queue.onIdle());
  }
}
