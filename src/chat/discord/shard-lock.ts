import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "discord.js";
import type { Desk } from "../../commands/desk.js";
import { EVERY_GUILD, type Shards } from "../../store/scope.js";

const RETRY_MS = 2000;

/** A client with no list of its own, such as one told `auto`, runs every shard. */
function shardsOf({ options: { shards, shardCount: count = 1 } }: Client): Shards {
  return Array.isArray(shards) && shards.length < count ? { ids: shards, count } : EVERY_GUILD;
}

/**
 * The store's lock on a client's shards. A process that is refused it stays silent, since Discord
 * sends each interaction to the holder too, and takes over when the holder has gone.
 */
export class ShardLock {
  readonly #shards: Shards;
  #held: Promise<boolean> | undefined;

  constructor(
    private readonly desk: Desk,
    client: Client,
  ) {
    this.#shards = shardsOf(client);
    desk.store.lock.expect(this.#shards);
  }

  /** The first call tries to take the lock, and reports it if that fails. Never rejects. */
  async held(): Promise<boolean> {
    this.#held ??= this.#take((error) => this.desk.report(error));
    return (await this.#held) && !this.desk.store.lock.lost.aborted;
  }

  /** Keeps trying, until the arcade closes, and calls `begin` once the lock is taken. */
  whenTaken(begin: () => Promise<void>): void {
    const { desk } = this;
    const standBy = async (): Promise<void> => {
      do await sleep(RETRY_MS, undefined, { ref: false });
      while (!desk.closed.aborted && !(await this.#take(() => {})));
      if (desk.closed.aborted) return;
      this.#held = Promise.resolve(true);
      await begin();
    };
    standBy().catch((error) => desk.report(error));
  }

  async #take(onFailure: (error: unknown) => void): Promise<boolean> {
    try {
      await this.desk.store.lock.take(this.#shards);
      return true;
    } catch (error) {
      onFailure(error);
      return false;
    }
  }
}
