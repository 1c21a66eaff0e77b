import type KeyvPostgres from "@keyv/postgres";
import type KeyvRedis from "@keyv/redis";
import type { KeyvSqlite } from "@keyv/sqlite";
import type { KeyvStoreAdapter } from "keyv";
import { Refusal } from "../core/refusal.js";
import { say } from "./messages.js";

const SCAN_STEP = 2000;
/** Keys are percent-encoded, so this sorts after any character in one. */
const BEYOND_ASCII = "\x7f";

type Row = { readonly key: string };

/** What to list: the keys that begin with `prefix` and have `holding` in them. */
interface Wanted {
  readonly prefix: string;
  readonly holding: string;
}

async function inSqlite(adapter: KeyvSqlite, { prefix, holding }: Wanted): Promise<string[]> {
  const sql = `SELECT key FROM ${adapter.opts.table} WHERE key >= ? AND key < ? AND instr(key, ?)`;
  const rows: Row[] = await adapter.query(sql, prefix, prefix + BEYOND_ASCII, holding);
  return rows.map(({ key }) => key);
}

async function inPostgres(adapter: KeyvPostgres, { prefix, holding }: Wanted): Promise<string[]> {
  const { schema, table } = adapter.opts;
  const sql = `SELECT key FROM ${schema}.${table} WHERE starts_with(key, $1) AND strpos(key, $2) > 0`;
  const rows: Row[] = await adapter.query(sql, [prefix, holding]);
  return rows.map(({ key }) => key);
}

/** The matching keys, a step at a time. Redis may give a key twice. */
export async function* scanRedis(
  adapter: KeyvRedis<unknown>,
  { prefix, holding }: Wanted,
): AsyncGenerator<string[]> {
  const namespace = adapter.createKeyPrefix("", adapter.namespace);
  const literal = (text: string): string => text.replace(/[*?[\]\\]/g, "\\$&");
  const MATCH = `${literal(namespace + prefix)}*${holding && `${literal(holding)}*`}`;
  for (const node of await adapter.getMasterNodes()) {
    for await (const keys of node.scanIterator({ MATCH, COUNT: SCAN_STEP, TYPE: "string" })) {
      yield keys.map((key) => key.slice(namespace.length));
    }
  }
}

async function inRedis(adapter: KeyvRedis<unknown>, wanted: Wanted): Promise<string[]> {
  const found = new Set<string>();
  for await (const keys of scanRedis(adapter, wanted)) for (const key of keys) found.add(key);
  return [...found];
}

async function byIterator(adapter: KeyvStoreAdapter, wanted: Wanted): Promise<string[]> {
  // Some iterators narrow by the namespace and some by nothing, so the keys are checked here too.
  const entries =
    adapter instanceof Map ? adapter : adapter.iterator?.(wanted.prefix.split(":")[0]);
  if (!entries) throw new Refusal(say("cannotList"));
  const keys = new Set<string>();
  for await (const [key] of entries as AsyncIterable<[string]>) {
    if (key.startsWith(wanted.prefix) && key.includes(wanted.holding)) keys.add(key);
  }
  return [...keys];
}

/**
 * Lists keys by the database's own means. The iterators of Keyv's three adapters will not do: one
 * skips keys while others are deleted, and one ends in silence at an error.
 */
export function listKeys(adapter: KeyvStoreAdapter, wanted: Wanted): Promise<string[]> {
  const dialect = "query" in adapter && adapter.opts.dialect;
  if (dialect === "sqlite") return inSqlite(adapter as KeyvSqlite, wanted);
  if (dialect === "postgres") return inPostgres(adapter as KeyvPostgres, wanted);
  if ("getMasterNodes" in adapter) return inRedis(adapter as KeyvRedis<unknown>, wanted);
  return byIterator(adapter, wanted);
}
