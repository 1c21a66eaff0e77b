import PQueue from "p-queue";

/** Runs tasks that share a key one after another, and holds nothing for an idle key. */
export class Turnstile {
  readonly #queues = new Map<string, PQueue>();

  run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    let queue = this.#queues.get(key);
    if (!queue) {
      queue = new PQueue({ concurrency: 1 });
      queue.addEventListener("idle", () => this.#queues.delete(key));
      this.#queues.set(key, queue);
    }
    return queue.add(task);
  }

  async drained(): Promise<void> {
    await Promise.all([...this.#queues.values()].map((queue) => queue.onIdle()));
  }
}
