import { z } from "zod";
import { newId } from "../core/ids.js";
import type { RecordKind, Store } from "../store/store.js";

export const PULSE: RecordKind<number> = { name: "pulse", version: 1, schema: z.number() };
const PULSE_MS = 1000;
/** How long the clock runs on after a pulse without another. */
const COAST_MS = 2500;

/**
 * The time for which this process has been able to take moves. It runs only while pulses reach the
 * store, so a crash, a store outage or a sleeping machine is charged to nobody's clock, and the
 * last pulse tells the next process where it stopped.
 */
export class Uptime {
  readonly runId = newId();
  readonly #lastPulses = new Map<string, number>();
  #pulsedAt = performance.now();
  #lost = 0;
  #timer: NodeJS.Timeout | undefined;
  #stopped = false;
  #haltedAt: number | undefined;

  /** `inUse` says whether any clock is running, and `reachable` whether members could move. */
  constructor(
    private readonly store: Store,
    private readonly inUse: () => boolean,
    private readonly reachable: () => boolean,
  ) {
    this.#schedule();
  }

  get halted(): boolean {
    return this.#haltedAt !== undefined;
  }

  /** Stands still for good, because the process is stopping and takes no more moves. */
  halt(): void {
    this.#haltedAt = this.now();
  }

  now(): number {
    if (this.#haltedAt !== undefined) return this.#haltedAt;
    return Math.round(Math.min(performance.now(), this.#pulsedAt + COAST_MS) - this.#lost);
  }

  /** Where an earlier process's uptime stood when it was last heard from. */
  async endOf(runId: string): Promise<number> {
    const end = this.#lastPulses.get(runId) ?? (await this.store.get(PULSE, [runId])) ?? 0;
    this.#lastPulses.set(runId, end);
    return end;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    await this.#pulse();
  }

  #schedule(): void {
    if (this.#stopped) return;
    this.#timer = setTimeout(() => this.#pulse().then(() => this.#schedule()), PULSE_MS).unref();
  }

  async #pulse(): Promise<void> {
    if (!this.reachable()) return;
    try {
      if (this.inUse()) await this.store.set(PULSE, [this.runId], this.now());
    } catch {
      // A missed pulse stops the clock. The outage is reported by the moves that meet it.
      return;
    }
    const at = performance.now();
    this.#lost += Math.max(0, at - this.#pulsedAt - COAST_MS);
    this.#pulsedAt = at;
  }
}
