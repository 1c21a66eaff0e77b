import { setTimeout as sleep } from "node:timers/promises";
import type { Job, Queue, QueueEvents } from "bullmq";
import { newId } from "../../core/ids.js";
import type { Crew, Task, Urgency } from "../crew.js";
import type { JobResult } from "../worker.js";
import { type Broker, openBroker } from "./connect.js";
import { type Parcel, PREFIX, pack, queueName, travels, unpack } from "./wire.js";

const DEFAULT_SIZE = 16;
/** How often a job is looked up, in case its news, or the job itself, was lost with Redis. */
const LOOK_MS = 5000;
const OVERDUE_MS = 60_000;
/** A result is taken at once. This clears away those of a shard that was killed. */
const KEPT = { age: 600 };

export interface QueueOptions {
  /** How many jobs this process has with the workers at once. */
  readonly size?: number;
  onError(error: unknown): void;
}

interface Line {
  readonly queue: Queue<Parcel>;
  readonly events: QueueEvents;
}

/**
 * The `goldstone worker` processes behind a Redis. While Redis or the workers are away a job waits,
 * since a bot that keeps failing has its game called off.
 */
class RemoteCrew implements Crew {
  readonly takes = travels;
  readonly #lines: Record<Urgency, Line>;
  /** By job id: aborted when there is a reason to look the job up. */
  readonly #news = new Map<string, AbortController>();
  #closed = false;

  constructor(
    private readonly broker: Broker,
    readonly size: number,
  ) {
    this.#lines = { waiting: this.#open("waiting"), background: this.#open("background") };
  }

  async run(task: Task, urgency: Urgency): Promise<JobResult> {
    const { complain } = this.broker;
    const [id, overdueAt] = [`job-${newId()}`, performance.now() + OVERDUE_MS];
    try {
      while (!this.#closed) {
        const news = new AbortController();
        this.#news.set(id, news);
        const job = await this.#findOrAdd(this.#lines[urgency].queue, id, task).catch(complain);
        if (job && ("result" in job.data || job.finishedOn)) return collect(job);
        if (job && !job.processedOn && performance.now() > overdueAt) {
          complain(new Error(`No goldstone worker has served ${job.queueName} for a minute.`));
        }
        await sleep(LOOK_MS, undefined, { signal: news.signal }).catch(() => {});
      }
      throw new Error("The queue was closed.");
    } finally {
      this.#news.delete(id);
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const news of this.#news.values()) news.abort();
    const lines = Object.values(this.#lines);
    // Not awaited: while Redis is away this cuts the connection, but never settles.
    for (const { events } of lines) events.close().catch(() => {});
    await Promise.allSettled(lines.map(({ queue }) => queue.close()));
    this.broker.close();
  }

  #open(urgency: Urgency): Line {
    const { bullmq, redis, patient, complain } = this.broker;
    const name = queueName(urgency);
    const queue = new bullmq.Queue<Parcel>(name, {
      connection: redis,
      prefix: PREFIX,
      defaultJobOptions: { removeOnComplete: KEPT, removeOnFail: KEPT },
      streams: { events: { maxLen: 1000 } },
    });
    // From the stream's start, or a first job could end before anything listens.
    const listening = { connection: patient, prefix: PREFIX, lastEventId: "0" };
    const events = new bullmq.QueueEvents(name, listening);
    const wake = ({ jobId }: { jobId: string }): void => this.#news.get(jobId)?.abort();
    events.on("completed", wake).on("failed", wake).on("error", complain);
    return { queue: queue.on("error", complain), events };
  }

  /** Adding is safe to repeat: BullMQ ignores a job whose id it holds. */
  async #findOrAdd(queue: Queue<Parcel>, jobId: string, task: Task): Promise<Job<Parcel>> {
    const job = await queue.getJob(jobId);
    return job ?? queue.add(task.name, { input: pack(task.input) }, { jobId });
  }
}

function collect(job: Job<Parcel>): JobResult {
  // One that cannot be removed now is cleared away by its age.
  job.remove().catch(() => {});
  if ("result" in job.data) return unpack(job.data.result);
  throw new Error(`A worker failed at ${job.name}: ${job.stacktrace?.at(-1) ?? job.failedReason}`);
}

/** Connects to the workers' Redis, or throws a `Refusal` that says why it cannot. */
export async function openQueue(url: string, { size, onError }: QueueOptions): Promise<Crew> {
  return new RemoteCrew(await openBroker(url, onError), size ?? DEFAULT_SIZE);
}
