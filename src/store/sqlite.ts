import { existsSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { KeyvSqlite } from "@keyv/sqlite";
import PQueue from "p-queue";
import { Refusal } from "../core/refusal.js";
import {
  type Database,
  type Entry,
  PATIENCE_MS,
  type Presence,
  SNAPSHOT_STEP,
  type Wanted,
  type Writer,
} from "./database.js";
import { PAST_PREFIX, PREFIX } from "./keys.js";
import { inSqlite } from "./listing.js";
import { say } from "./messages.js";
import { type Connection, connectInThread } from "./sqlite-connection.js";
import { openTable, unlessBusy } from "./sqlite-table.js";

const PURGE_PATIENCE_MS = 250;
const LARGEST_VACUUMED = 50_000_000;
const MOST_IN_A_FLUSH = 32;
const ENROLLED = "EXISTS (SELECT 1 FROM goldstone_writers WHERE id = ?)";

/** Records that wait to be written together. */
interface Flush {
  readonly writer: string;
  readonly entries: Entry[];
  readonly written: Promise<boolean>;
}

/** A writer is present while it holds SQLite's file lock on an empty database beside the store. */
class Sqlite implements Database {
  readonly #flushes = new PQueue({ concurrency: 1 });
  #gathering: Flush | undefined;

  /** `file` is empty for a database in memory, which no other writer can reach. */
  constructor(
    private readonly adapter: KeyvSqlite,
    private readonly connection: Connection,
    private readonly file: string,
  ) {}

  /** One record is read on the host's thread: that takes microseconds, and waits for no writer. */
  async get(key: string): Promise<unknown> {
    // A long run of reads must leave room for clicks.
    await nextTurn();
    return this.adapter.get(key);
  }

  list(wanted: Wanted): AsyncGenerator<string[]> {
    return inSqlite(this.connection, { name: "keyv", namespace: "" }, wanted);
  }

  /** The last connection to close folds the log into the file, which is slow work for the thread. */
  async close(): Promise<void> {
    await this.adapter.disconnect().finally(this.connection.close);
  }

  async appear(writer: string): Promise<Presence> {
    const held = new DatabaseSync(this.file && this.#lockFile(writer), { timeout: PATIENCE_MS });
    held.exec("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE");
    const end = async (): Promise<void> => {
      held.close();
      await rm(this.#lockFile(writer), { force: true });
    };
    return { standing: true, end };
  }

  async enrol(writer: string, note: string): Promise<void> {
    const { query } = this.connection;
    await query("CREATE TABLE IF NOT EXISTS goldstone_writers (id TEXT PRIMARY KEY, note TEXT)");
    await query("INSERT INTO goldstone_writers VALUES (?, ?)", writer, note);
  }

  async writers(): Promise<Writer[]> {
    const rows: Writer[] = await this.connection.query("SELECT id, note FROM goldstone_writers");
    return rows.map((row) => ({ ...row, alive: this.#isAlive(row.id) }));
  }

  async renew(writer: string): Promise<boolean> {
    return (await this.connection.query(`SELECT 1 WHERE ${ENROLLED}`, writer)).length > 0;
  }

  async dismiss(writer: string): Promise<void> {
    await this.connection.query("DELETE FROM goldstone_writers WHERE id = ?", writer);
    await rm(this.#lockFile(writer), { force: true });
  }

  /** Those that come while the disk is busy share the next flush, so a slow disk builds no backlog. */
  put(writer: string, entries: readonly Entry[]): Promise<boolean> {
    const next = this.#gathering;
    if (next?.writer === writer && next.entries.length + entries.length <= MOST_IN_A_FLUSH) {
      next.entries.push(...entries);
      return next.written;
    }
    const gathered = [...entries];
    const mustWait = this.#flushes.pending > 0;
    const written = this.#flushes.add(() => {
      if (this.#gathering?.entries === gathered) this.#gathering = undefined;
      return this.#insert(writer, gathered);
    });
    if (mustWait) this.#gathering = { writer, entries: gathered, written };
    return written;
  }

  async #insert(writer: string, entries: readonly Entry[]): Promise<boolean> {
    const sql = `INSERT INTO keyv (key, value) SELECT * FROM (VALUES ${entries.map(() => "(?, ?)")})
      WHERE ${ENROLLED} ON CONFLICT (key, namespace) DO UPDATE SET value = excluded.value RETURNING 1`;
    return (await this.connection.query(sql, ...entries.flat(), writer)).length > 0;
  }

  async remove(writer: string, keys: readonly string[]): Promise<boolean> {
    const sql = `DELETE FROM keyv WHERE key IN (${keys.map(() => "?")}) AND namespace = '' AND ${ENROLLED}`;
    await this.connection.query(sql, ...keys, writer);
    // Nobody is enrolled twice, so a writer that is enrolled now was so then.
    return this.renew(writer);
  }

  async purge(): Promise<void> {
    if (this.file === "") return;
    // Rebalancing leaves old bytes in pages' gaps, which only a vacuum clears. It holds up every
    // write meanwhile, so a large file is left to its operator.
    const { query } = this.connection;
    const [{ bytes }] = await query<{ bytes: number }>(
      "SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size",
    );
    if (bytes <= LARGEST_VACUUMED) await query("VACUUM").catch(unlessBusy);
    // A backup that is reading keeps the log alive, and waiting for it would hold up every move.
    // The thread keeps their order, so no write comes between these.
    await Promise.all([
      query(`PRAGMA busy_timeout=${PURGE_PATIENCE_MS}`),
      query("PRAGMA wal_checkpoint(TRUNCATE)"),
      query(`PRAGMA busy_timeout=${PATIENCE_MS}`),
    ]);
  }

  async *snapshot(): AsyncGenerator<Entry[]> {
    using reader = new DatabaseSync(this.file, { readOnly: true, timeout: PATIENCE_MS });
    const sql =
      "SELECT key, value FROM keyv WHERE key > ? AND key < ? AND namespace = '' ORDER BY key LIMIT ?";
    const step = reader.prepare(sql);
    reader.exec("BEGIN");
    for (let after: string | undefined = PREFIX; after !== undefined;) {
      const rows = step.all(after, PAST_PREFIX, SNAPSHOT_STEP) as Record<string, string>[];
      yield rows.map(({ key, value }) => [key, value]);
      after = rows.at(-1)?.key;
    }
  }

  #lockFile(writer: string): string {
    return `${this.file}-lock-${encodeURIComponent(writer)}`;
  }

  #isAlive(writer: string): boolean {
    try {
      using probe = new DatabaseSync(this.#lockFile(writer), { readOnly: true });
      probe.exec("PRAGMA schema_version");
      return false;
    } catch (error) {
      if (!existsSync(this.#lockFile(writer))) return false;
      // A file that this user may not open could be another user's living writer's.
      unlessBusy(error);
      return true;
    }
  }
}

export async function openSqlite(url: string, mustExist: boolean): Promise<Database> {
  const path = url.slice("sqlite://".length);
  if (path === "") throw new Refusal(say("noFile"));
  if (mustExist && !existsSync(path)) throw new Refusal(say("noSuchFile", { path }));
  await mkdir(dirname(path), { recursive: true });
  const adapter = await openTable(path);
  // SQLite has followed any links, so every process finds the same lock files.
  const [{ file }] = (await adapter.query("PRAGMA database_list")) as { file: string }[];
  const inMemory = { query: adapter.query.bind(adapter), close: async () => {} } as Connection;
  return new Sqlite(adapter, file ? connectInThread(file, PATIENCE_MS) : inMemory, file);
}
