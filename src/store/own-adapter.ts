import type KeyvRedis from "@keyv/redis";
import type { KeyvSqlite } from "@keyv/sqlite";
import { Refusal } from "../core/refusal.js";
import type { Records, Wanted } from "./database.js";
import { PREFIX } from "./keys.js";
import { inPostgres, inRedis, inSqlite, mentions } from "./listing.js";
import { say } from "./messages.js";
import { rejoinKeys } from "./sqlite-upgrade.js";

/** What is used of a Keyv storage adapter. */
export interface StorageAdapter {
  readonly namespace?: string;
  get(key: string): unknown;
  set(key: string, text: string): unknown;
  delete(key: string): unknown;
  iterator?(namespace?: string): AsyncIterable<unknown>;
  on?(event: "error", listener: (error: unknown) => void): unknown;
}

/** Keyv's PostgreSQL adapter, whose types leave `query` private. */
interface PostgresAdapter extends StorageAdapter {
  readonly schema: string;
  readonly table: string;
  query<Row>(sql: string, values: unknown[]): Promise<Row[]>;
}

function isSqlite(adapter: StorageAdapter): adapter is KeyvSqlite {
  return "driverName" in adapter;
}

function isPostgres(adapter: StorageAdapter): adapter is PostgresAdapter {
  return "useUnloggedTable" in adapter;
}

function isRedis(adapter: StorageAdapter): adapter is KeyvRedis<unknown> {
  return "getMasterNodes" in adapter;
}

async function* byIterator(adapter: StorageAdapter, wanted: Wanted): AsyncGenerator<string[]> {
  const { prefix, holding } = wanted;
  // Some iterators narrow by the namespace and some by nothing, so the keys are checked here too.
  const entries = adapter instanceof Map ? adapter : adapter.iterator?.(PREFIX.slice(0, -1));
  if (!entries) throw new Refusal(say("cannotList"));
  for await (const [key, text] of entries as AsyncIterable<[string, unknown]>) {
    if (key.startsWith(prefix) && key.includes(holding) && mentions(text, wanted)) yield [key];
  }
}

/** An iterator fetches every value, so a database that is known is asked directly. */
function list(adapter: StorageAdapter, wanted: Wanted): AsyncGenerator<string[]> {
  const { namespace = "" } = adapter;
  if (isSqlite(adapter)) return inSqlite(adapter, { name: adapter.table, namespace }, wanted);
  if (isRedis(adapter)) return inRedis(adapter, wanted);
  if (!isPostgres(adapter)) return byIterator(adapter, wanted);
  const name = [adapter.schema, adapter.table].map((part) => `"${part.replaceAll('"', '""')}"`);
  return inPostgres(adapter, { name: name.join("."), namespace }, wanted);
}

/** A host's own adapter. Many emit a failure and answer "nothing", which here is a rejection. */
export async function recordsOn(adapter: StorageAdapter): Promise<Records> {
  let latest: { readonly error: unknown } | undefined;
  adapter.on?.("error", (error) => {
    latest = { error };
  });
  async function unlessFailed(call: () => unknown): Promise<unknown> {
    const before = latest;
    const answer = await call();
    if (!answer && latest && latest !== before) throw latest.error;
    return answer;
  }

  // Without this switch, the Redis adapter lists an outage as "no records".
  if (isRedis(adapter)) adapter.throwOnErrors = true;
  if (isSqlite(adapter)) await rejoinKeys(adapter);
  return {
    get: (key) => unlessFailed(() => adapter.get(key)),
    set: (key, text) => unlessFailed(() => adapter.set(key, text)),
    delete: (key) => unlessFailed(() => adapter.delete(key)),
    async *list(wanted) {
      const before = latest;
      yield* list(adapter, wanted);
      if (latest && latest !== before) throw latest.error;
    },
  };
}
