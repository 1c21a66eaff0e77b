import type { EventEmitter } from "node:events";
import type { KeyvStoreAdapter } from "keyv";
import {
  type Database,
  driverOf,
  type Entry,
  LEASE_SECONDS,
  needs,
  PATIENCE_MS,
  type Presence,
  SNAPSHOT_STEP,
  type Writer,
} from "./database.js";
import { PREFIX } from "./keys.js";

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
  const made = new (driverOf<Driver>("@keyv/postgres", "pg")[kind])({
    connectionString: url,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
  });
  // Without a listener, a database that restarts would crash the host.
  return made.on("error", () => {});
}

/** A writer is present while a session of its own holds an advisory lock. */
class Postgres implements Database {
  readonly longestKey = 255;

  constructor(
    readonly adapter: KeyvStoreAdapter,
    private readonly pool: Connection,
    private readonly url: string,
  ) {}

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
      INSERT INTO public.keyv SELECT entries.* FROM unnest($2::text[], $3::text[]) AS entries, writer
      ON CONFLICT (key) DO UPDATE SET value = excluded.value RETURNING 1`;
    const [keys, texts] = [entries.map(([key]) => key), entries.map(([, text]) => text)];
    return (await this.#rows(sql, writer, keys, texts)).length > 0;
  }

  async remove(writer: string, keys: readonly string[]): Promise<boolean> {
    const sql = `WITH ${WRITER}, gone AS (DELETE FROM public.keyv USING writer WHERE key = ANY($2))
      SELECT FROM writer`;
    return (await this.#rows(sql, writer, keys)).length > 0;
  }

  /** A cursor sees the table as it was when it was declared. */
  async *snapshot(): AsyncGenerator<Entry[]> {
    const session = await this.#session(`BEGIN READ ONLY; DECLARE records CURSOR FOR
      SELECT key, value FROM public.keyv WHERE starts_with(key, '${PREFIX}')`);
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

/** The adapter's own pool is shared by the whole process. This gives it a pool of its own. */
export async function openPostgres(url: string): Promise<Database> {
  const { KeyvPostgres } = await import("@keyv/postgres").catch(needs("@keyv/postgres"));
  const pool = connection("Pool", url);

  class PooledPostgres extends KeyvPostgres {
    override async connect(): Promise<(sql: string, values?: unknown) => Promise<unknown[]>> {
      return async (sql, values) => (await pool.query(sql, values)).rows;
    }

    override disconnect(): Promise<void> {
      return pool.end();
    }
  }
  return new Postgres(new PooledPostgres({ uri: url }), pool, url);
}
