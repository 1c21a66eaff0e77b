import { createWriteStream } from "node:fs";
import { type FileHandle, open, rename, rm } from "node:fs/promises";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { z } from "zod";
import { newId } from "../core/ids.js";
import { linesOf } from "../core/lines.js";
import { Refusal } from "../core/refusal.js";
import { catalogue } from "../core/text.js";
import type { Entry } from "./database.js";
import { PREFIX } from "./keys.js";

const FORMAT = 1;

const say = catalogue("backupFile", {
  foreign: "{{path}} is not a backup as `goldstone backup` writes it, compressed with gzip.",
  newer: "{{path}} was written by a newer version of Goldstone.",
  damaged: "{{path}} is damaged or cut short ({{cause}}).",
});

// A backup is gzipped JSON lines: a head, a line a record, and a tail. Gzip's checksum covers them.
const headSchema = z.object({ goldstone: z.literal("backup"), format: z.int() });
const lineSchema = z.union([
  z.tuple([z.string().startsWith(PREFIX), z.string().min(1)]),
  z.object({ records: z.int() }),
]);

const line = (value: unknown): string => `${JSON.stringify(value)}\n`;

/** Writes beside `path` first, so that a failure leaves an earlier backup as it was. */
export async function writeBackup(path: string, batches: AsyncIterable<Entry[]>): Promise<number> {
  let records = 0;
  async function* lines(): AsyncGenerator<string> {
    yield line({ goldstone: "backup", format: FORMAT, taken: new Date() });
    for await (const batch of batches) {
      records += batch.length;
      yield batch.map(line).join("");
    }
    yield line({ records });
  }
  const partial = `${path}.${newId()}.partial`;
  try {
    const file = createWriteStream(partial, { flags: "wx", mode: 0o600, flush: true });
    await pipeline(lines, createGzip(), file);
    await rename(partial, path);
    return records;
  } finally {
    await rm(partial, { force: true });
  }
}

/** An open backup. It can be read more than once, and is the same file each time. */
export class BackupFile {
  private constructor(
    private readonly path: string,
    private readonly handle: FileHandle,
  ) {}

  static async open(path: string): Promise<BackupFile> {
    return new BackupFile(path, await open(path));
  }

  /** Throws a `Refusal` at a fault, which may be found only after the last entry. */
  async *entries(): AsyncGenerator<Entry> {
    const { path } = this;
    let [format, count, stated] = [0, 0, -1];
    const text = createGunzip();
    // A failure on the way reaches the reader of `text`.
    pipeline(Readable.from(this.#bytes()), text).catch(() => {});
    try {
      for await (const each of linesOf(text)) {
        if (each.trim() === "") continue;
        if (format === 0) {
          ({ format } = headSchema.parse(JSON.parse(each)));
          if (format > FORMAT) throw new Refusal(say("newer", { path }));
          continue;
        }
        const read = lineSchema.parse(JSON.parse(each));
        if (stated >= 0) throw new Error("it goes on after its end");
        if ("records" in read) stated = read.records;
        else yield read;
        if (stated < 0) count++;
      }
      if (count !== stated) throw new Error("records are missing");
    } catch (error) {
      if (error instanceof Refusal) throw error;
      const cause = (error as Error).name === "Error" ? (error as Error).message : "a bad line";
      const foreign = format === 0 && !/^Z_/.test(`${(error as NodeJS.ErrnoException).code}`);
      throw new Refusal(
        foreign || /header/.test(cause)
          ? say("foreign", { path })
          : say("damaged", { path, cause }),
      );
    } finally {
      text.on("error", () => {}).destroy();
    }
  }

  close(): Promise<void> {
    return this.handle.close();
  }

  /** A read stream would close the handle with itself. */
  async *#bytes(): AsyncGenerator<Buffer> {
    for (let position = 0; ;) {
      const { buffer, bytesRead } = await this.handle.read({ position });
      if (bytesRead === 0) return;
      yield buffer.subarray(0, bytesRead);
      position += bytesRead;
    }
  }
}
