import { Refusal } from "../core/refusal.js";
import type { Text } from "../core/text.js";

/** Everything that runs off the host's thread. A job takes plain data and returns plain data. */
const JOBS = {
  think: async () => (await import("./think.js")).think,
  referee: async () => (await import("./think.js")).referee,
  animate: async () => (await import("./animate.js")).animate,
  train: async () => (await import("./train.js")).train,
  heatMap: async () => (await import("./heat-map.js")).heatMap,
  inspectPosition: async () => (await import("./inspect.js")).inspectPosition,
  inspectScreenshot: async () => (await import("./inspect.js")).inspectScreenshot,
  readRecord: async () => (await import("./read-records.js")).readRecord,
  writeRecords: async () => (await import("./write-records.js")).writeRecords,
  pairSwiss: async () => (await import("./pairing/swiss.js")).pairSwiss,
  crosstable: async () => (await import("../render/crosstable.js")).crosstablePng,
  chart: async () => (await import("../render/chart.js")).chartPng,
};

export type JobName = keyof typeof JOBS;
type Job<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
export type JobInput<Name extends JobName> = Parameters<Job<Name>>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<Job<Name>>>;

/** An error loses its class and fields between threads, so a refusal travels as a value. */
export type JobResult = { readonly output: unknown } | { readonly refusal: Text };

export default async function runJob(task: { name: JobName; input: never }): Promise<JobResult> {
  try {
    const job = await JOBS[task.name]();
    return { output: await job(task.input) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.reason };
    throw error;
  }
}
