import { Refusal } from "../core/refusal.js";
import { catalogue } from "../core/text.js";
import type { Crew, Urgency } from "./crew.js";
import { Dispatcher } from "./dispatcher.js";
import { Threads } from "./threads.js";
import type { JobInput, JobName, JobOutput } from "./worker.js";

export type { Urgency };

/** Unfinished jobs at which new work is refused. No guild adds more than its limit to the total. */
export const QUEUE_LIMITS = { guild: 200, total: 2000 };

const say = catalogue("pool", {
  guildBusy: "The bots already have {{limit}} jobs to do for this server. Try again in a minute.",
  allBusy: "The bots have too much to do just now. Try again in a minute.",
});

/** Runs jobs off the host's thread, on threads of its own or, given `remote`, on other machines. */
export class Pool {
  readonly #local: Dispatcher;
  readonly #remote: Dispatcher | undefined;
  readonly #jobsOfGuild = new Map<string, number>();

  constructor(
    threads?: number,
    remote?: Crew,
    private readonly limits = { jobs: QUEUE_LIMITS.total, guildJobs: QUEUE_LIMITS.guild },
    niceness?: number,
  ) {
    this.#local = new Dispatcher(new Threads(threads, niceness));
    this.#remote = remote && new Dispatcher(remote);
  }

  /** How many bots can think at once. */
  get size(): number {
    return (this.#remote ?? this.#local).crew.size;
  }

  /** The jobs that are queued or running. */
  get unfinished(): number {
    return [...this.#jobsOfGuild.values()].reduce((sum, jobs) => sum + jobs, 0);
  }

  /** Refuses if the queue has no room for new work of this guild's, such as a game with a bot. */
  admit(guildId: string): void {
    const { guildJobs: limit, jobs: total } = this.limits;
    if ((this.#jobsOfGuild.get(guildId) ?? 0) >= limit) {
      throw new Refusal(say("guildBusy", { limit }));
    }
    const counted = [...this.#jobsOfGuild.values()].map((jobs) => Math.min(jobs, limit));
    if (counted.reduce((sum, jobs) => sum + jobs, 0) >= total) throw new Refusal(say("allBusy"));
  }

  /** Runs what a member has just asked for, such as a hint or a chart, if there is room. */
  async request<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    guildId: string,
  ): Promise<JobOutput<Name>> {
    this.admit(guildId);
    return this.run(name, input, "waiting", guildId);
  }

  /** Runs a step of work that is under way, such as a move in a game. It is never refused room. */
  async run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    urgency: Urgency,
    guildId: string,
  ): Promise<JobOutput<Name>> {
    const task = { name, input };
    const dispatcher = this.#remote?.crew.takes(task) ? this.#remote : this.#local;
    this.#count(guildId, 1);
    const result = await dispatcher
      .run(task, urgency, guildId)
      .finally(() => this.#count(guildId, -1));
    if ("refusal" in result) throw new Refusal(result.refusal);
    return result.output as JobOutput<Name>;
  }

  /** Ends the threads. Jobs that are running or queued are rejected. */
  async close(): Promise<void> {
    await Promise.all([this.#local.crew.close(), this.#remote?.crew.close()]);
  }

  #count(guildId: string, change: number): void {
    const jobs = (this.#jobsOfGuild.get(guildId) ?? 0) + change;
    if (jobs > 0) this.#jobsOfGuild.set(guildId, jobs);
    else this.#jobsOfGuild.delete(guildId);
  }
}
