import { Keyv, type KeyvStoreAdapter } from "keyv";
import { Refusal } from "../core/refusal.js";
import type { Database } from "./database.js";
import { guildOf, RESTORING } from "./keys.js";
import { Lock } from "./lock.js";
import { say } from "./messages.js";
import { Store } from "./store.js";

export const DEFAULT_STORE = "sqlite://goldstone.sqlite";

/** A `sqlite://`, `redis://` or `postgres://` URL, or a Keyv storage adapter. */
export type StoreSource = string | KeyvStoreAdapter;

async function connect(url: string, mustExist: boolean): Promise<Database> {
  if (/^sqlite:\/\//i.test(url)) return (await import("./sqlite.js")).openSqlite(url, mustExist);
  if (/^rediss?:\/\//i.test(url)) return (await import("./redis.js")).openRedis(url);
  if (/^postgres(ql)?:\/\//i.test(url)) return (await import("./postgres.js")).openPostgres(url);
  // The URL is not quoted back, since it may hold a password.
  throw new Refusal(say("unknownKind"));
}

/** A refused connection has only a code. */
export function causeOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || `${code}`;
}

function cannotOpen(error: unknown): Refusal {
  return error instanceof Refusal
    ? error
    : new Refusal(say("cannotOpen", { cause: causeOf(error) }));
}

function failLoudly(adapter: KeyvStoreAdapter): void {
  // The Redis adapter has a switch of its own, without which an outage reads as "no record".
  if ("throwOnErrors" in adapter) adapter.throwOnErrors = true;
}

/** Connects, and proves that the database answers. */
export async function openDatabase(url = DEFAULT_STORE, mustExist = false): Promise<Database> {
  let database: Database | undefined;
  // The Redis adapter emits why it cannot connect, and throws only that it cannot.
  let emitted: unknown;
  try {
    database = await connect(url.trim(), mustExist);
    // Each failure also rejects the call that met it, and is dealt with there.
    database.adapter.on("error", (error) => {
      emitted ??= error;
    });
    failLoudly(database.adapter);
    await database.adapter.get(RESTORING);
    return database;
  } catch (error) {
    await database?.adapter.disconnect?.().catch(() => {});
    throw cannotOpen(emitted ?? error);
  }
}

/** Makes each of the adapter's writes depend, in the database, on the lock being still held. */
function fenced(adapter: KeyvStoreAdapter, lock: Lock): KeyvStoreAdapter {
  return Object.assign(adapter, {
    set: async (key: string, text: string) =>
      (await lock.claimFor(guildOf(key)))?.put([[key, text]]),
    delete: async (key: string) => (await lock.claimFor(guildOf(key)))?.remove([key]),
  });
}

function keyvOn(adapter: KeyvStoreAdapter): Keyv {
  failLoudly(adapter);
  const keyv = new Keyv({
    store: adapter,
    throwOnErrors: true,
    // Keyv writes its namespace into the adapter, which the host may be using too.
    namespace: adapter.namespace,
    useKeyPrefix: false,
    serialize: JSON.stringify,
    deserialize: JSON.parse,
  });
  keyv.on("error", () => {});
  return keyv;
}

/** Opens the store and proves that it answers. An adapter passed in is left open on closing. */
export async function openStore(source: StoreSource = DEFAULT_STORE): Promise<Store> {
  if (source instanceof Keyv) throw new Refusal(say("notAnAdapter"));
  const database = typeof source === "string" ? await openDatabase(source) : undefined;
  const lock = new Lock(database);
  try {
    const keyv = keyvOn(database ? fenced(database.adapter, lock) : (source as KeyvStoreAdapter));
    const store = new Store(keyv, lock, database);
    await store.probe();
    return store;
  } catch (error) {
    await database?.adapter.disconnect?.().catch(() => {});
    throw cannotOpen(error);
  }
}
