import type KeyvRedis from "@keyv/redis";
import type { Records, Wanted } from "./database.js";

/** Keys looked at in one query, so that a move's write is never long behind one. */
const STEP = 1000;
/** Keys are percent-encoded, so this sorts after any character in one. */
const BEYOND_ASCII = "\x7f";

/** Where in a SQL database the records are. Keyv's lack of a namespace is the empty one. */
interface Table {
  readonly name: string;
  readonly namespace: string;
}

export function mentions(text: unknown, { mentioning }: Wanted): boolean {
  return mentioning?.some((each) => `${text}`.includes(each)) ?? true;
}

export async function* inSqlite(
  database: { query(sql: string, ...values: string[]): Promise<unknown[]> },
  { name, namespace }: Table,
  { prefix, holding, mentioning }: Wanted,
): AsyncGenerator<string[]> {
  const tests = mentioning?.map(() => "instr(value, ?)").join(" OR ") ?? "1";
  const sql = `SELECT max(key) AS last, json_group_array(key) FILTER (WHERE instr(key, ?) AND (${tests})) AS keys
    FROM (SELECT * FROM "${name}" WHERE namespace = ? AND key > ? AND key < ? ORDER BY key LIMIT ${STEP})`;
  const values = [holding, ...(mentioning ?? []), namespace];
  // Just before the prefix itself, which may be a whole key.
  const before = String.fromCharCode(prefix.charCodeAt(prefix.length - 1) - 1) + BEYOND_ASCII;
  for (let after: string | null = prefix.slice(0, -1) + before; after !== null;) {
    const [step] = await database.query(sql, ...values, after, prefix + BEYOND_ASCII);
    const { last, keys } = step as { last: string | null; keys: string };
    yield JSON.parse(keys);
    after = last;
  }
}

/** The table's collation need not keep a prefix's keys together, so all are looked at. */
export async function* inPostgres(
  database: { query(sql: string, values: unknown[]): Promise<unknown[]> },
  { name, namespace }: Table,
  { prefix, holding, mentioning = [] }: Wanted,
): AsyncGenerator<string[]> {
  const tests = mentioning.map((_, index) => `strpos(value, $${index + 5}) > 0`).join(" OR ");
  const sql = `SELECT max(key) AS last, array_agg(key::text) FILTER (WHERE COALESCE(namespace, '') = $2
      AND starts_with(key, $3) AND strpos(key, $4) > 0 AND (${tests || "true"})) AS keys
    FROM (SELECT * FROM ${name} WHERE key > $1 ORDER BY key FETCH FIRST ${STEP} ROWS WITH TIES) AS step`;
  for (let after: string | null = ""; after !== null;) {
    const [step] = await database.query(sql, [after, namespace, prefix, holding, ...mentioning]);
    const { last, keys } = step as { last: string | null; keys: string[] | null };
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

export async function listKeys(records: Pick<Records, "list">, wanted: Wanted): Promise<string[]> {
  if (wanted.mentioning?.length === 0) return [];
  return [...new Set((await Array.fromAsync(records.list(wanted))).flat())];
}
