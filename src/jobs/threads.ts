import { availableParallelism } from "node:os";
import { extname } from "node:path";
import type { Piscina } from "piscina";
import type { Crew, Task } from "./crew.js";
import type { JobResult } from "./worker.js";

const WORKER_FILE = new URL(`./worker${extname(import.meta.url)}`, import.meta.url).href;
const IDLE_MS = 5 * 60_000;
/** V8's usual nursery costs each thread 30 MB more, and searches allocate little. */
const resourceLimits = { maxYoungGenerationSizeMb: 6 };

/** This process's threads, which start when they are first needed. */
export class Threads implements Crew {
  readonly #closing = new AbortController();
  #workers: Promise<Piscina> | undefined;

  /** `niceness` lowers their priority, so that thinking never holds up an answer to a member. */
  constructor(
    readonly size: number = Math.min(4, Math.max(2, availableParallelism() - 1)),
    private readonly niceness = 0,
  ) {}

  takes(): boolean {
    return true;
  }

  async run(task: Task): Promise<JobResult> {
    this.#closing.signal.throwIfAborted();
    this.#workers ??= this.#start();
    const workers = await this.#workers;
    this.#closing.signal.throwIfAborted();
    return workers.run(task);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await (await this.#workers)?.destroy();
  }

  async #start(): Promise<Piscina> {
    const { Piscina } = await import("piscina");
    const options = { minThreads: 0, maxThreads: this.size, idleTimeout: IDLE_MS };
    // Elsewhere, it would lower the whole process's.
    const niceIncrement = process.platform === "linux" ? this.niceness : 0;
    const manner = { recordTiming: false, resourceLimits, niceIncrement };
    return new Piscina({ filename: WORKER_FILE, ...manner, ...options });
  }
}
