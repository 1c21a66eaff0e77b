import type { JobName, JobResult } from "./worker.js";

/** `waiting`: a person is waiting for it. `background`: showdowns, tournaments and training. */
export type Urgency = "waiting" | "background";

export interface Task {
  readonly name: JobName;
  readonly input: unknown;
}

/** Whatever carries jobs out: this process's threads, or `goldstone worker` processes. */
export interface Crew {
  /** How many jobs it is handed at once. */
  readonly size: number;
  takes(task: Task): boolean;
  run(task: Task, urgency: Urgency): Promise<JobResult>;
  /** Jobs that have not finished are rejected. */
  close(): Promise<void>;
}
