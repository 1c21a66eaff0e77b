import type KeyvPostgres from "@keyv/postgres";
import type KeyvRedis from "@keyv/redis";
import type { KeyvSqlite } from "@keyv/sqlite";
import type { KeyvStoreAdapter } from "keyv";
import { Refusal } from "../core/refusal.js";
import { say } from "./messages.js";

/** Keys looked at in one query, so that a move's write is never long behind one. */
const STEP = 1000;
/** Keys are percent-encoded, so this sorts after any character in one. */
const BEYOND_ASCII = "\x7f";

/** What to list: the keys that begin with `prefix` and have `holding` in them. */
export interface Wanted {
  readonly prefix: string;
  readonly holding: string;
  /** Narrows it to the records whose stored text has one of these in it. */
  readonly mentioning?: readonly string[];
}

function mentions(text: unknown, { mentioning }: Wanted): boolean {
  return mentioning?.some((each) => `${text}`.includes(each)) ?? true;
}

async function* inSqlite(adapter: KeyvSqlite, wanted: Wanted): AsyncGenerator<string[]> {
  const { prefix, holding, mentioning } = wanted;
  const tests = mentioning?.map(() => "instr(value, ?)").join(" OR ") ?? "1";
  const sql = `SELECT max(key) AS last, json_group_array(key) FILTER (WHERE instr(key, ?) AND (${tests})) AS keys
    FROM (SELECT * FROM ${adapter.opts.table} WHERE key > ? AND key < ? ORDER BY key LIMIT ${STEP})`;
  const values = [holding, ...(mentioning ?? [])];
  // Just before the prefix itself, which may be a whole key.
  const before = String.fromCharCode(prefix.charCodeAt(prefix.length - 1) - 1) + BEYOND_ASCII;
  for (let after = prefix.slice(0, -1) + before; after !== null; ) {
    const [{ last, keys }] = await adapter.query(sql, ...values, after, prefix + BEYOND_ASCII);
    yield JSON.parse(keys);
    after = last;
  }
}

/** The table's collation need not keep a prefix's keys together, so all are looked at. */
async function* inPostgres(adapter: KeyvPostgres, wanted: Wanted): AsyncGenerator<string[]> {
  const { prefix, holding, mentioning = [] } = wanted;
  const { schema, table } = adapter.opts;
  const tests = mentioning.map((_, index) => `strpos(value, $${index + 4}) > 0`).join(" OR ");
  const sql = `SELECT max(key) AS last, array_agg(key::text)
      FILTER (WHERE starts_with(key, $2) AND strpos(key, $3) > 0 AND (${tests || "true"})) AS keys
    FROM (SELECT * FROM ${schema}.${table} WHERE key > $1 ORDER BY key LIMIT ${STEP}) AS step`;
  for (let after = ""; after !== null; ) {
    const [{ last, keys }] = await adapter.query(sql, [after, prefix, holding, ...mentioning]);
    yield keys ?? [];
    after = last;
  }
}

/** Redis may give a key twice. */
export async function* inRedis(
  adapter: KeyvRedis<unknown>,
  wanted: Wanted,
): AsyncGenerator<string[]> {
  const { prefix, holding, mentioning } = wanted;
  const namespace = adapter.createKeyPrefix("", adapter.namespace);
  const literal = (text: string): string => text.replace(/[*?[\]\\]/g, "\\$&");
  const MATCH = `${literal(namespace + prefix)}*${holding && `${literal(holding)}*`}`;
  for (const node of await adapter.getMasterNodes()) {
    for await (const found of node.scanIterator({ MATCH, COUNT: STEP, TYPE: "string" })) {
      const keys = found.map((key) => key.slice(namespace.length));
      const texts = mentioning ? await adapter.getMany(keys) : [];
      yield keys.filter((_, index) => mentions(texts[index], wanted));
    }
  }
}

async function* byIterator(adapter: KeyvStoreAdapter, wanted: Wanted): AsyncGenerator<string[]> {
  const { prefix, holding } = wanted;
  // Some iterators narrow by the namespace and some by nothing, so the keys are checked here too.
  const entries = adapter instanceof Map ? adapter : adapter.iterator?.(prefix.split(":")[0]);
  if (!entries) throw new Refusal(say("cannotList"));
  for await (const [key, text] of entries as AsyncIterable<[string, unknown]>) {
    if (key.startsWith(prefix) && key.includes(holding) && mentions(text, wanted)) yield [key];
  }
}

function steps(adapter: KeyvStoreAdapter, wanted: Wanted): AsyncGenerator<string[]> {
  const dialect = "query" in adapter && adapter.opts.dialect;
  if (dialect === "sqlite") return inSqlite(adapter as KeyvSqlite, wanted);
  if (dialect === "postgres") return inPostgres(adapter as KeyvPostgres, wanted);
  if ("getMasterNodes" in adapter) return inRedis(adapter as KeyvRedis<unknown>, wanted);
  return byIterator(adapter, wanted);
}

/**
 * Lists keys by the database's own means. The iterators of Keyv's adapters will not do: SQLite's
 * skips keys while others are deleted, and PostgreSQL's ends in silence at an error.
 */
export async function listKeys(adapter: KeyvStoreAdapter, wanted: Wanted): Promise<string[]> {
  if (wanted.mentioning?.length === 0) return [];
  const found = new Set<string>();
  for await (const keys of steps(adapter, wanted)) for (const key of keys) found.add(key);
  return [...found];
}
