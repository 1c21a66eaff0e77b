import { promisify } from "node:util";
import PQueue from "p-queue";
import { driverOf } from "./database.js";

/** Statements kept for each text, which is as many as usually run at once. */
const MOST_SPARE = 64;

type Done<Result> = (error: Error | null, result: Result) => void;

/** The parts of the `sqlite3` package that are used here. */
interface Statement {
  all(values: unknown[], done: Done<unknown[]>): void;
  finalize(done?: () => void): void;
}
interface Handle {
  configure(option: "busyTimeout", milliseconds: number): void;
  prepare(sql: string, done: Done<void>): Statement;
  close(done: Done<void>): void;
}
interface Driver {
  readonly OPEN_READONLY: number;
  readonly OPEN_READWRITE: number;
  readonly OPEN_CREATE: number;
  Database: new (file: string, mode: number, opened: Done<void>) => Handle;
}

export interface Connection {
  query<Row>(sql: string, ...values: unknown[]): Promise<Row[]>;
  close(): Promise<void>;
}

/**
 * Uses its statements again. The driver ends one on the host's thread, which then stands still for
 * as long as any other is running, as through a write's flush to the disk.
 */
function connectionOn(handle: Handle): Connection {
  const spares = new Map<string, Statement[]>();
  let closing = false;

  function query<Row>(sql: string, ...values: unknown[]): Promise<Row[]> {
    return new Promise((resolve, reject) => {
      const spare = spares.get(sql) ?? [];
      spares.set(sql, spare);
      const statement = spare.pop() ?? handle.prepare(sql, (error) => error && reject(error));
      statement.all(values, (error, rows) => {
        if (error) return statement.finalize(() => reject(error));
        // One without values is rare, and may be a pragma, which acts as it is prepared.
        if (values.length > 0 && spare.length < MOST_SPARE && !closing) spare.push(statement);
        else statement.finalize();
        resolve(rows as Row[]);
      });
    });
  }

  async function close(): Promise<void> {
    closing = true;
    for (const spare of spares.values()) for (const each of spare.splice(0)) each.finalize();
    await promisify(handle.close.bind(handle))();
  }
  return { query, close };
}

/** `patience` is how long a statement waits for another process's lock, in milliseconds. */
export function connect(file: string, to: "read" | "write", patience: number): Promise<Connection> {
  const driver = driverOf<Driver>("@keyv/sqlite", "sqlite3");
  const mode = to === "read" ? driver.OPEN_READONLY : driver.OPEN_READWRITE | driver.OPEN_CREATE;
  return new Promise((resolve, reject) => {
    const handle = new driver.Database(file, mode, (error) => {
      if (error) return reject(error);
      handle.configure("busyTimeout", patience);
      resolve(connectionOn(handle));
    });
  });
}

/**
 * A connection for a process's everyday use, in WAL mode. Reads have one of their own: waiting for a
 * slow flush, they would fill the threads that pictures and the host's own work need too.
 */
export async function connectToServe(file: string, patience: number): Promise<Connection> {
  const writer = await connect(file, "write", patience);
  await writer.query("PRAGMA journal_mode=WAL");
  const reader = await connect(file, "read", patience);
  // A write that finds the file locked keeps its transaction open until it is ended. Any that ran
  // meanwhile would be reported done, and then be rolled back with it.
  const writes = new PQueue({ concurrency: 1 });
  return {
    query: <Row>(sql: string, ...values: unknown[]) =>
      sql.startsWith("SELECT")
        ? reader.query<Row>(sql, ...values)
        : writes.add(() => writer.query<Row>(sql, ...values)),
    // The last to close clears the log away, which a reader cannot.
    close: () => writes.add(() => reader.close().finally(writer.close)),
  };
}
