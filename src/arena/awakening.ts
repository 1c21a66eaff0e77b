import { setImmediate as nextTurn } from "node:timers/promises";
import PQueue from "p-queue";
import type { Background } from "./background.js";

/** Enough to keep a distant database busy, and few enough that a member's read is soon served. */
const GUILDS_AT_ONCE = 4;

/**
 * Spreads out the work of a start, so that members are answered from its first moment. A guild or a
 * match that a member turns to does not wait here: it is taken up on the spot.
 */
export class Awakening {
  readonly #guilds = new PQueue({ concurrency: GUILDS_AT_ONCE });
  readonly #matches = new PQueue({ concurrency: 1 });

  constructor(private readonly background: Background) {}

  /** `read` reads one guild back from the store. */
  guild(read: () => Promise<unknown>): void {
    this.#add(this.#guilds, read);
  }

  /** `follow` replays one match, to set its alarm and ask its bot. */
  match(follow: () => void): void {
    this.#add(this.#matches, () => nextTurn().then(follow));
  }

  #add(queue: PQueue, task: () => Promise<unknown>): void {
    const { background } = this;
    background.run(queue.add(async () => background.signal.aborted || task()));
  }
}
