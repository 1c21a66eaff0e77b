import type { EventEmitter } from "node:events";
import type { KeyvPostgres } from "@keyv/postgres";
import { dependencyOf } from "../core/dependency.js";
import {
  type Database,
  type Entry,
  LEASE_SECONDS,
  needs,
  PATIENCE_MS,
  type Presence,
  SNAPSHOT_STEP,
  type Wanted,
  type Writer,
} from "./database.js";
import { PREFIX } from "./keys.js";
import { inPostgres } from "./listing.js";

const TIMEOUTS = { connectionTimeoutMillis: PATIENCE_MS, query_timeout: PATIENCE_MS };
/** A host may keep records of its own in the table, under namespaces. */
const OURS = "COALESCE(namespace, '') = ''";
/** The row lock makes a dismissal wait for the writes that are under way. */
const WRITER = "writer AS (SELECT FROM public.goldstone_writers WHERE id = $1 FOR KEY SHARE)";

/** What is used here of the `pg` package's pool and client. */
interface Connection extends EventEmitter {
  connect(): Promise<unknown>;
  query<Row>(sql: string, values?: unknown): Promise<{ rows: Row[] }>;
  end(): Promise<void>;
}
type Driver = Record<"Pool" | "Client", new (settings: object) => Connection>;

function connection(kind: keyof Driver, url: string): Connection {
  const made = new (dependencyOf<Driver>("@keyv/postgres", "pg")[kind])({
    connectionString: url,
    ...TIMEOUTS,
  });
  // Without a listener, a database that restarts would crash the host.
  return made.on("error", () => {});
}

/** A writer is present while a session of its own holds an advisory lock. */
class Postgres implements Database {
  readonly longestKey = 255;

  constructor(
    private readonly pool: Connection,
    private readonly url: string,
  ) {}

  async get(key: string): Promise<unknown> {
    const sql = `SELECT value FROM public.keyv WHERE key = $1 AND ${OURS}`;
    return (await this.#rows<{ value: string }>(sql, key)).at(0)?.value;
  }

  list(wanted: Wanted): AsyncGenerator<string[]> {
    const query = (sql: string, values: unknown[]): Promise<unknown[]> =>
      this.#rows(sql, ...values);
    return inPostgres({ query }, { name: "public.keyv", namespace: "" }, wanted);
  }

  close(): Promise<void> {
    return this.pool.end();
  }

  async appear(writer: string): Promise<Presence> {
    const session = await this.#session("SELECT pg_advisory_lock(hashtextextended($1, 0))", writer);
    const presence = { standing: true, end: () => session.end() };
    session.once("end", () => Object.assign(presence, { standing: false }));
    return presence;
  }

  async enrol(writer: string, note: string): Promise<void> {
    // Shards start together, and IF NOT EXISTS alone is not safe against that.
    await this.pool.query(`SELECT pg_advisory_xact_lock(hashtextextended('goldstone_writers', 0));
      CREATE TABLE IF NOT EXISTS public.goldstone_writers
        (id TEXT PRIMARY KEY, note TEXT, seen TIMESTAMPTZ)`);
    await this.#rows("INSERT INTO public.goldstone_writers VALUES ($1, $2, now())", writer, note);
  }

  writers(): Promise<Writer[]> {
    return this.#rows(`SELECT id, note, seen > now() - interval '${LEASE_SECONDS} seconds'
      AND NOT pg_try_advisory_xact_lock_shared(hashtextextended(id, 0)) AS alive
      FROM public.goldstone_writers`);
  }

  async renew(writer: string): Promise<boolean> {
    const sql = "UPDATE public.goldstone_writers SET seen = now() WHERE id = $1 RETURNING 1";
    return (await this.#rows(sql, writer)).length > 0;
  }

  async dismiss(writer: string): Promise<void> {
    await this.#rows("DELETE FROM public.goldstone_writers WHERE id = $1", writer);
  }

  async put(writer: string, entries: readonly Entry[]): Promise<boolean> {
    const sql = `WITH ${WRITER}
      INSERT INTO public.keyv (key, value)
      SELECT entries.* FROM unnest($2::text[], $3::text[]) AS entries, writer
      ON CONFLICT (key, COALESCE(namespace, '')) DO UPDATE SET value = excluded.value RETURNING 1`;
    const [keys, texts] = [entries.map(([key]) => key), entries.map(([, text]) => text)];
    return (await this.#rows(sql, writer, keys, texts)).length > 0;
  }

  async remove(writer: string, keys: readonly string[]): Promise<boolean> {
    const sql = `WITH ${WRITER},
      gone AS (DELETE FROM public.keyv USING writer WHERE key = ANY($2) AND ${OURS})
      SELECT FROM writer`;
    return (await this.#rows(sql, writer, keys)).length > 0;
  }

  /** A cursor sees the table as it was when it was declared. */
  async *snapshot(): AsyncGenerator<Entry[]> {
    const session = await this.#session(`BEGIN READ ONLY; DECLARE records CURSOR FOR
      SELECT key, value FROM public.keyv WHERE starts_with(key, '${PREFIX}') AND ${OURS}`);
    try {
      for (;;) {
        const { rows } = await session.query<Record<string, string>>(
          `FETCH ${SNAPSHOT_STEP} FROM records`,
        );
        if (rows.length === 0) return;
        yield rows.map(({ key, value }) => [key, value]);
      }
    } finally {
      await session.end();
    }
  }

  async #rows<Row>(sql: string, ...values: unknown[]): Promise<Row[]> {
    return (await this.pool.query<Row>(sql, values)).rows;
  }

  /** A connection outside the pool, on which this statement has run. */
  async #session(sql: string, ...values: unknown[]): Promise<Connection> {
    const session = connection("Client", this.url);
    try {
      await session.connect();
      await session.query(sql, values);
      return session;
    } catch (error) {
      await session.end();
      throw error;
    }
  }
}

/** Has Keyv's adapter make its table, or bring an older one up to date. */
async function makeTable(adapter: KeyvPostgres): Promise<void> {
  const failed = Promise.withResolvers<never>();
  adapter.on("error", failed.reject);
  await Promise.race([adapter.has(PREFIX), failed.promise]).finally(() => adapter.disconnect());
}

export async function openPostgres(url: string): Promise<Database> {
  const { KeyvPostgres } = await import("@keyv/postgres").catch(needs("@keyv/postgres"));
  const pool = connection("Pool", url);
  try {
    // An adapter alters its table whenever it starts. That would wait for a backup to end, and
    // every shard's moves would wait behind it.
    const made = "SELECT WHERE to_regclass('public.keyv_key_namespace_idx') IS NOT NULL";
    if ((await pool.query(made)).rows.length === 0) {
      await makeTable(new KeyvPostgres({ uri: url, ...TIMEOUTS }));
    }
    return new Postgres(pool, url);
  } catch (error) {
    await pool.end();
    throw error;
  }
}
