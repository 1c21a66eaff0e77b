import { hostname } from "node:os";
import type { Job } from "bullmq";
import type { Task, Urgency } from "../crew.js";
import { Dispatcher } from "../dispatcher.js";
import { Threads } from "../threads.js";
import { openBroker } from "./connect.js";
import { type Parcel, PREFIX, pack, queueName, travels, unpack } from "./wire.js";

/**
 * A worker renews its hold on a job from its main thread, which never thinks. A job whose hold
 * lapses is given out again, once: one that kills two workers fails.
 */
const HOLD = { lockDuration: 10_000, stalledInterval: 3000, maxStalledCount: 1 };

export interface WorkerOptions {
  readonly threads?: number;
  onError(error: unknown): void;
}

export interface RunningWorker {
  readonly threads: number;
  /** Finishes the jobs in hand, and takes no more. */
  close(): Promise<void>;
}

/** Takes jobs from a Redis, and runs them on threads just as an arcade without one would. */
export async function serveJobs(url: string, options: WorkerOptions): Promise<RunningWorker> {
  const { bullmq, redis, patient, complain, close } = await openBroker(url, options.onError);
  const threads = new Threads(options.threads);
  const dispatcher = new Dispatcher(threads);

  async function work(job: Job<Parcel>, urgency: Urgency): Promise<void> {
    // Its last worker died between saving the result and saying so.
    if ("result" in job.data) return;
    const task = { name: job.name, input: unpack(job.data.input) } as Task;
    if (!travels(task)) throw new Error(`A worker does not run this ${job.name} job.`);
    await job.updateData({ result: pack(await dispatcher.run(task, urgency, "")) });
  }

  const places = { waiting: threads.size, background: Math.max(1, threads.size - 1) };
  const name = `${hostname()}-${process.pid}`;
  const workers = (["waiting", "background"] as const).map((urgency) => {
    const settings = {
      ...HOLD,
      name,
      connection: patient,
      prefix: PREFIX,
      concurrency: places[urgency],
    };
    const worker = new bullmq.Worker<Parcel>(
      queueName(urgency),
      (job) => work(job, urgency),
      settings,
    );
    return worker.on("error", complain).on("failed", (_job, error) => options.onError(error));
  });
  await Promise.all(workers.map((worker) => worker.waitUntilReady()));

  return {
    threads: threads.size,
    async close() {
      // Without Redis, no job in hand can be handed in.
      const atOnce = redis.status !== "ready";
      await Promise.all(workers.map((worker) => worker.close(atOnce)));
      close();
      await threads.close();
    },
  };
}
