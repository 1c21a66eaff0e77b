import { setTimeout as sleep } from "node:timers/promises";
import type { Arena } from "../arena/arena.js";

const DRAIN_MS = 5000;
const LAST_EDITS_MS = 2000;
const PROBE_MS = 2000;

export interface Status {
  /** Whether members can play: `store`, `lock` and `chat` are all true, and it is not stopping. */
  readonly healthy: boolean;
  /** The store has just answered, within two seconds. */
  readonly store: boolean;
  /** This process holds the lock on its shards. */
  readonly lock: boolean;
  /** A chat is attached and connected. */
  readonly chat: boolean;
  readonly stopping: boolean;
  readonly liveMatches: number;
  /** Bots' moves, training steps and the like that are queued or running. */
  readonly jobs: number;
}

/** Whether the work succeeded in time. */
async function within(milliseconds: number, work: Promise<unknown>): Promise<boolean> {
  const timer = new AbortController();
  const done = work.then(
    () => true,
    () => false,
  );
  return Promise.race([done, sleep(milliseconds, false, timer)]).finally(() => timer.abort());
}

export async function statusOf(arena: Arena): Promise<Status> {
  const store = await within(PROBE_MS, arena.store.probe());
  const lock = arena.store.lock.holds();
  const chat = arena.links.values().some((isUp) => isUp());
  const stopping = arena.uptime.halted || arena.background.signal.aborted;
  return {
    ...{ healthy: store && lock && chat && !stopping, store, lock, chat, stopping },
    liveMatches: arena.liveEverywhere().length,
    jobs: arena.pool.unfinished,
  };
}

/** Training and showdowns never come to rest, so the wait is bounded. They resume at the next start. */
export async function drain(arena: Arena, close: () => Promise<void>): Promise<void> {
  arena.uptime.halt();
  await within(DRAIN_MS, arena.background.idle());
  await close();
  await within(LAST_EDITS_MS, arena.background.idle());
}
