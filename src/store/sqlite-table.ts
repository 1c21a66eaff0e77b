import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import { KeyvSqlite, type SqliteDriver } from "@keyv/sqlite";
import { PATIENCE_MS } from "./database.js";
import { rejoinKeys } from "./sqlite-upgrade.js";

/** Keyv's transactions, as parts of one of ours. */
const NESTED = new Map([
  ["BEGIN", "SAVEPOINT keyv"],
  ["COMMIT", "RELEASE keyv"],
]);

export function unlessBusy(error: unknown): void {
  // An error that comes from a thread has lost its code.
  if ((error as Error).message !== "database is locked") throw error;
}

function adapterOn(file: DatabaseSync): KeyvSqlite {
  const statements = new Map<string, StatementSync>();
  const prepare = (sql: string): StatementSync => file.prepare(NESTED.get(sql) ?? sql);
  async function query(sql: string, ...values: unknown[]): Promise<unknown[]> {
    // One without values is rare, and may be a pragma, which acts as it is prepared.
    if (values.length === 0) return prepare(sql).all();
    return statements.getOrInsertComputed(sql, prepare).all(...(values as SQLInputValue[]));
  }
  const connect: SqliteDriver["connect"] = async () => ({ query, close: async () => file.close() });
  return new KeyvSqlite({ driver: { name: "custom", connect } });
}

/** Keyv's adapter on a file in WAL mode, with its table made or brought up to date. */
export async function openTable(path: string): Promise<KeyvSqlite> {
  const file = new DatabaseSync(path, { timeout: PATIENCE_MS });
  try {
    file.exec("PRAGMA secure_delete=ON");
    // Keyv looks at the table before it locks it. Of two processes that started together, the
    // second would convert the converted table, and spoil every key.
    const current = "SELECT 1 FROM pragma_table_info('keyv') WHERE name = 'namespace'";
    if (!file.prepare(current).get()) file.exec("BEGIN IMMEDIATE");
    const adapter = adapterOn(file);
    await rejoinKeys(adapter);
    if (file.isTransaction) file.exec("COMMIT");
    // This does not wait for another process that is opening the file, which will set it itself.
    await adapter.query("PRAGMA journal_mode=WAL").catch(unlessBusy);
    return adapter;
  } catch (error) {
    file.close();
    throw error;
  }
}
