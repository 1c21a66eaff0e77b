import { setTimeout as sleep } from "node:timers/promises";
import { Queue, QueueEvents } from "bullmq";
import { PREFIX, queueName } from "../../src/jobs/remote/wire.js";
import type { Child } from "./processes.js";
import type { Setting } from "./trial.js";

/** Counts, from BullMQ's own events, how often each tournament job is started and ended. */
export class JobWatch {
  readonly #starts = new Map<string, number>();
  readonly #ends = new Map<string, number>();
  readonly #queue: Queue;

  constructor(url: string, { afterwards }: Pick<Setting, "afterwards">) {
    const [name, options] = [queueName("background"), { connection: { url }, prefix: PREFIX }];
    const events = new QueueEvents(name, { ...options, lastEventId: "0" })
      .on("active", ({ jobId }) => this.#starts.set(jobId, this.startsOf(jobId) + 1))
      .on("completed", ({ jobId }) => this.#ends.set(jobId, this.endsOf(jobId) + 1));
    this.#queue = new Queue(name, options);
    afterwards(() => Promise.all([events.close(), this.#queue.close()]));
  }

  get completed(): number {
    return this.#ends.size;
  }

  get repeated(): string[] {
    return [...this.#starts.keys()].filter((id) => this.startsOf(id) > 1);
  }

  startsOf(id: string): number {
    return this.#starts.get(id) ?? 0;
  }

  endsOf(id: string): number {
    return this.#ends.get(id) ?? 0;
  }

  /** Freezes the worker again and again until it is caught in a job, and kills it. Gives the jobs' ids. */
  async killAtWork(worker: Child, tooLate: () => boolean): Promise<string[]> {
    while (!tooLate()) {
      worker.signal("SIGSTOP");
      await sleep(50);
      const active = await this.#queue.getActive();
      const held = active.filter((job) => job?.processedBy?.endsWith(`-${worker.pid}`));
      if (held.length > 0 && held.every((job) => "input" in job.data)) {
        await worker.stop("SIGKILL");
        return held.map((job) => job.id as string);
      }
      worker.signal("SIGCONT");
      await sleep(20);
    }
    return [];
  }
}
