import type { Crew, Task, Urgency } from "./crew.js";
import { FairQueue } from "./fair-queue.js";
import type { JobResult } from "./worker.js";

/** The rounds of people's jobs that background work lets by before it insists on a turn. */
const COURTESY_ROUNDS = 10;

/** Hands a crew its jobs: people's first, guilds in turn, and one place kept from background work. */
export class Dispatcher {
  readonly #all: FairQueue;
  readonly #background: FairQueue;

  constructor(readonly crew: Crew) {
    this.#all = new FairQueue(crew.size);
    this.#background = new FairQueue(Math.max(1, crew.size - 1));
  }

  run(task: Task, urgency: Urgency, guildId: string): Promise<JobResult> {
    const job = (): Promise<JobResult> => this.crew.run(task, urgency);
    if (urgency === "waiting") return this.#all.add(guildId, job);
    return this.#background.add(guildId, () => this.#all.addAfter(COURTESY_ROUNDS, job));
  }
}
