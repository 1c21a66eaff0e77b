import { Refusal } from "../core/refusal.js";
import type { Store } from "../store/store.js";
import type { Background } from "./background.js";
import { LIVE_LIST } from "./guild.js";
import { DIRECT_MESSAGES } from "./match.js";
import { PULSE } from "./uptime.js";

/** By then the guilds have been taken over from the last run, and the start's rush has passed. */
const SWEEP_AFTER_MS = 10 * 60_000;

/**
 * Deletes the pulses that no unfinished match's clock depends on. It searches the store, so shard 0
 * does it for all. A shard that is running writes its pulse again within a second.
 */
async function sweepPulses(store: Store, ownRunId: string): Promise<void> {
  if (!store.lock.holds(DIRECT_MESSAGES)) return;
  try {
    const spent = new Set((await store.keys(PULSE)).map(([runId]) => runId));
    spent.delete(ownRunId);
    if (spent.size === 0) return;
    for (const key of await store.keys(LIVE_LIST)) {
      const list = await store.get(LIVE_LIST, key);
      if (list && list.ids.length > 0) spent.delete(list.runId);
    }
    for (const runId of spent) await store.delete(PULSE, [runId]);
  } catch (error) {
    // A host's adapter that cannot list its keys keeps them.
    if (!(error instanceof Refusal)) throw error;
  }
}

export function scheduleSweep(store: Store, background: Background, ownRunId: string): void {
  const timer = background.later(SWEEP_AFTER_MS, () => sweepPulses(store, ownRunId));
  background.signal.addEventListener("abort", () => clearTimeout(timer));
}
