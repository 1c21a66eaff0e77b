import { existsSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { dirname } from "node:path";
import type { KeyvSqlite } from "@keyv/sqlite";
import PQueue from "p-queue";
import { Refusal } from "../core/refusal.js";
import {
  type Database,
  type Entry,
  PATIENCE_MS,
  type Presence,
  SNAPSHOT_STEP,
  type Writer,
} from "./database.js";
import { PAST_PREFIX, PREFIX } from "./keys.js";
import { say } from "./messages.js";
import { type Connection, connect, connectToServe } from "./sqlite-connection.js";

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

function unlessBusy(error: unknown): void {
  if ((error as NodeJS.ErrnoException).code !== "SQLITE_BUSY") throw error;
}

/** A writer is present while it holds SQLite's file lock on an empty database beside the store. */
class Sqlite implements Database {
  readonly #flushes = new PQueue({ concurrency: 1 });
  #gathering: Flush | undefined;

  /** `file` is empty for a database in memory, which no other writer can reach. */
  constructor(
    readonly adapter: KeyvSqlite,
    private readonly file: string,
  ) {}

  async appear(writer: string): Promise<Presence> {
    const connection = await connect(this.file && this.#lockFile(writer), "write", PATIENCE_MS);
    await connection.query("PRAGMA journal_mode=OFF");
    await connection.query("BEGIN EXCLUSIVE");
    const end = (): Promise<void> =>
      connection.close().then(() => rm(this.#lockFile(writer), { force: true }));
    return { standing: true, end };
  }

  async enrol(writer: string, note: string): Promise<void> {
    const { query } = this.adapter;
    await query("CREATE TABLE IF NOT EXISTS goldstone_writers (id TEXT PRIMARY KEY, note TEXT)");
    await query("INSERT INTO goldstone_writers VALUES (?, ?)", writer, note);
  }

  async writers(): Promise<Writer[]> {
    const rows: Writer[] = await this.adapter.query("SELECT id, note FROM goldstone_writers");
    return Promise.all(rows.map(async (row) => ({ ...row, alive: await this.#isAlive(row.id) })));
  }

  async renew(writer: string): Promise<boolean> {
    return (await this.adapter.query(`SELECT 1 WHERE ${ENROLLED}`, writer)).length > 0;
  }

  async dismiss(writer: string): Promise<void> {
    await this.adapter.query("DELETE FROM goldstone_writers WHERE id = ?", writer);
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
    const sql = `INSERT INTO keyv SELECT * FROM (VALUES ${entries.map(() => "(?, ?)")})
      WHERE ${ENROLLED} ON CONFLICT (key) DO UPDATE SET value = excluded.value RETURNING 1`;
    return (await this.adapter.query(sql, ...entries.flat(), writer)).length > 0;
  }

  async remove(writer: string, keys: readonly string[]): Promise<boolean> {
    const sql = `DELETE FROM keyv WHERE key IN (${keys.map(() => "?")}) AND ${ENROLLED}`;
    await this.adapter.query(sql, ...keys, writer);
    // Nobody is enrolled twice, so a writer that is enrolled now was so then.
    return this.renew(writer);
  }

  async purge(): Promise<void> {
    if (this.file === "") return;
    // Rebalancing leaves old bytes in pages' gaps, which only a vacuum clears. It holds up every
    // write meanwhile, so a large file is left to its operator.
    const [{ bytes }] = await this.adapter.query(
      "SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size",
    );
    if (bytes <= LARGEST_VACUUMED) await this.adapter.query("VACUUM").catch(unlessBusy);
    // A backup that is reading keeps the log alive, and waiting for it would hold up every move.
    const { query, close } = await connect(this.file, "write", PURGE_PATIENCE_MS);
    try {
      // A new connection opens the log only when it first reads.
      await query("PRAGMA schema_version");
      await query("PRAGMA wal_checkpoint(TRUNCATE)");
    } finally {
      await close();
    }
  }

  async *snapshot(): AsyncGenerator<Entry[]> {
    const sql = "SELECT key, value FROM keyv WHERE key > ? AND key < ? ORDER BY key LIMIT ?";
    const { query, close } = await connect(this.file, "read", PATIENCE_MS);
    try {
      await query("BEGIN");
      for (let after: string | undefined = PREFIX; after !== undefined; ) {
        const rows: Record<string, string>[] = await query(sql, after, PAST_PREFIX, SNAPSHOT_STEP);
        yield rows.map(({ key, value }) => [key, value]);
        after = rows.at(-1)?.key;
      }
    } finally {
      await close();
    }
  }

  #lockFile(writer: string): string {
    return `${this.file}-lock-${encodeURIComponent(writer)}`;
  }

  async #isAlive(writer: string): Promise<boolean> {
    let connection: Connection | undefined;
    try {
      connection = await connect(this.#lockFile(writer), "read", 0);
      await connection.query("PRAGMA schema_version");
      return false;
    } catch (error) {
      if (!existsSync(this.#lockFile(writer))) return false;
      // A file that this user may not open could be another user's living writer's.
      unlessBusy(error);
      return true;
    } finally {
      await connection?.close();
    }
  }
}

export async function openSqlite(url: string, mustExist: boolean): Promise<Database> {
  const path = url.slice("sqlite://".length);
  if (path === "") throw new Refusal(say("noFile"));
  if (mustExist && !existsSync(path)) throw new Refusal(say("noSuchFile", { path }));
  await mkdir(dirname(path), { recursive: true });
  const { KeyvSqlite } = await import("@keyv/sqlite");
  const adapter = new KeyvSqlite({ uri: `sqlite://${path}`, busyTimeout: PATIENCE_MS });
  // SQLite has followed any links, so every process finds the same lock files.
  const [{ file }] = await adapter.query("PRAGMA database_list");
  if (file !== "") {
    // The adapter has made its table, and goes on over connections of ours.
    await adapter.close();
    Object.assign(adapter, await connectToServe(file, PATIENCE_MS));
  }
  await adapter.query("PRAGMA secure_delete=ON");
  return new Sqlite(adapter, file);
}
