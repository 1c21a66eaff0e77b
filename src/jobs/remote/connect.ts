import type { Redis } from "ioredis";
import { Refusal } from "../../core/refusal.js";
import { say } from "./messages.js";

const RECONNECT_MS = 1000;
const PATIENCE_MS = 10_000;
/** While Redis is away, every connection and every job has the same thing to report. */
const QUIET_MS = 60_000;

export interface Broker {
  readonly bullmq: typeof import("bullmq");
  /** A connection on which a call fails at once while Redis is away. */
  readonly redis: Redis;
  /** For the connections that BullMQ keeps for itself, which wait for Redis to come back. */
  readonly patient: { readonly url: string; retryStrategy(): number | null };
  /** Reports trouble, at most once a minute. */
  complain(error: unknown): void;
  /** Ends `redis`, and keeps every other connection from being made again. */
  close(): void;
}

function notInstalled(error: NodeJS.ErrnoException): never {
  throw error.code === "ERR_MODULE_NOT_FOUND" ? new Refusal(say("notInstalled")) : error;
}

/** Loads BullMQ and connects, so that a wrong URL is named at start-up. */
export async function openBroker(url: string, onError: (error: unknown) => void): Promise<Broker> {
  // The URL is not quoted back, since it may hold a password.
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) throw new Refusal(say("notRedis"));
  const loading = Promise.all([import("bullmq"), import("ioredis")]);
  const [bullmq, { Redis }] = await loading.catch(notInstalled);
  let closed = false;
  const retryStrategy = (): number | null => (closed ? null : RECONNECT_MS);
  const redis = new Redis(url, {
    retryStrategy,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: PATIENCE_MS,
  });
  try {
    await new Promise((resolve, reject) => redis.once("ready", resolve).on("error", reject));
  } catch (error) {
    redis.disconnect();
    throw new Refusal(say("unreachable", { cause: (error as Error).message }));
  }

  let quietUntil = 0;
  function complain(error: unknown): void {
    if (closed || performance.now() < quietUntil) return;
    quietUntil = performance.now() + QUIET_MS;
    onError(error);
  }

  function close(): void {
    closed = true;
    redis.disconnect();
  }
  return { bullmq, redis, patient: { url, retryStrategy }, complain, close };
}
