import { Keyv } from "keyv";
import { Refusal } from "../core/refusal.js";
import type { Database, Records } from "./database.js";
import { guildOf, RESTORING } from "./keys.js";
import { Lock } from "./lock.js";
import { say } from "./messages.js";
import { recordsOn, type StorageAdapter } from "./own-adapter.js";
import { Store } from "./store.js";

export const DEFAULT_STORE = "sqlite://goldstone.sqlite";

/** A `sqlite://`, `redis://` or `postgres://` URL, or a Keyv storage adapter. */
export type StoreSource = string | StorageAdapter;

async function connect(url: string, mustExist: boolean): Promise<Database> {
  if (/^sqlite:\/\//i.test(url)) return (await import("./sqlite.js")).openSqlite(url, mustExist);
  if (/^rediss?:\/\//i.test(url)) return (await import("./redis.js")).openRedis(url);
  if (/^postgres(ql)?:\/\//i.test(url)) return (await import("./postgres.js")).openPostgres(url);
  // The URL is not quoted back, since it may hold a password.
  throw new Refusal(say("unknownKind"));
}

/** The Redis adapter wraps why it cannot connect, and a refused connection has only a code. */
export function causeOf(error: unknown): string {
  const { message, code, cause } = error as NodeJS.ErrnoException;
  return cause instanceof Error ? causeOf(cause) : message || `${code}`;
}

function cannotOpen(error: unknown): Refusal {
  return error instanceof Refusal
    ? error
    : new Refusal(say("cannotOpen", { cause: causeOf(error) }));
}

/** Connects, and proves that the database answers. */
export async function openDatabase(url = DEFAULT_STORE, mustExist = false): Promise<Database> {
  let database: Database | undefined;
  try {
    database = await connect(url.trim(), mustExist);
    await database.get(RESTORING);
    return database;
  } catch (error) {
    await database?.close().catch(() => {});
    throw cannotOpen(error);
  }
}

/** Makes each write depend, in the database, on the lock being still held. */
function fenced(database: Database, lock: Lock): Records {
  return {
    get: (key) => database.get(key),
    set: async (key, text) => (await lock.claimFor(guildOf(key)))?.put([[key, text]]),
    delete: async (key) => (await lock.claimFor(guildOf(key)))?.remove([key]),
    list: (wanted) => database.list(wanted),
  };
}

/** Opens the store and proves that it answers. An adapter passed in is left open on closing. */
export async function openStore(source: StoreSource = DEFAULT_STORE): Promise<Store> {
  if (source instanceof Keyv) throw new Refusal(say("notAnAdapter"));
  const database = typeof source === "string" ? await openDatabase(source) : undefined;
  const lock = new Lock(database);
  try {
    const records = database ? fenced(database, lock) : await recordsOn(source as StorageAdapter);
    const store = new Store(records, lock, database);
    await store.probe();
    return store;
  } catch (error) {
    await database?.close().catch(() => {});
    throw cannotOpen(error);
  }
}
