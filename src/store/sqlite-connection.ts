import { extname } from "node:path";
import type { SQLInputValue } from "node:sqlite";
import PQueue from "p-queue";
import type { Piscina } from "piscina";
import type { Request } from "./sqlite-thread.js";

const THREAD_FILE = new URL(`./sqlite-thread${extname(import.meta.url)}`, import.meta.url).href;

export interface Connection {
  query<Row>(sql: string, ...values: SQLInputValue[]): Promise<Row[]>;
  close(): Promise<void>;
}

async function startThread(): Promise<Piscina<Request | undefined>> {
  const { Piscina } = await import("piscina");
  return new Piscina({
    filename: THREAD_FILE,
    minThreads: 1,
    maxThreads: 1,
    recordTiming: false,
    resourceLimits: { maxYoungGenerationSizeMb: 3 },
  });
}

/**
 * Runs statements in order on a thread of their own, which starts with the first. Node's SQLite is
 * synchronous, so a flush to the disk or a wait for another process's lock would stop the host.
 * `patience` is the longest such wait, in milliseconds.
 */
export function connectInThread(file: string, patience: number): Connection {
  // Piscina keeps no order among waiting tasks.
  const turns = new PQueue({ concurrency: 1 });
  let thread: Piscina<Request | undefined> | undefined;
  let closed: Promise<void> | undefined;
  return {
    async query(sql, ...values) {
      if (closed) throw new Error("The store is closed.");
      return turns.add(async () => {
        thread ??= await startThread();
        return thread.run({ file, patience, sql, values }, { name: "query" });
      });
    },
    close() {
      closed ??= turns.add(() =>
        thread?.run(undefined, { name: "close" }).finally(() => thread?.destroy()),
      );
      return closed;
    },
  };
}
