import PQueue from "p-queue";

/** A guild's unfinished tasks, and the round in which its last one is due. */
interface Share {
  tasks: number;
  round: number;
}

/** Runs tasks in rounds, one from each guild, so that a long backlog delays only its own guild. */
export class FairQueue {
  readonly #queue: PQueue;
  readonly #shares = new Map<string, Share>();
  #round = 0;

  constructor(concurrency: number) {
    this.#queue = new PQueue({ concurrency });
  }

  async add<Result>(guildId: string, task: () => Promise<Result>): Promise<Result> {
    const share = this.#shares.getOrInsert(guildId, { tasks: 0, round: 0 });
    share.tasks++;
    share.round = Math.max(share.round, this.#round) + 1;
    try {
      return await this.#addIn(share.round, task);
    } finally {
      if (--share.tasks === 0) this.#shares.delete(guildId);
    }
  }

  /** Lets this many rounds go first, but no more, so that the task is never put off for ever. */
  addAfter<Result>(rounds: number, task: () => Promise<Result>): Promise<Result> {
    return this.#addIn(this.#round + rounds + 1, task);
  }

  #addIn<Result>(round: number, task: () => Promise<Result>): Promise<Result> {
    const start = (): Promise<Result> => {
      this.#round = Math.max(this.#round, round);
      return task();
    };
    return this.#queue.add(start, { priority: -round });
  }
}
