import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { Refusal } from "../core/refusal.js";
import { catalogue } from "../core/text.js";
import { BackupFile, writeBackup } from "./backup-file.js";
import { Claim } from "./claim.js";
import { causeOf, openDatabase } from "./connect.js";
import type { Database, Entry } from "./database.js";
import { PREFIX, RESTORING } from "./keys.js";
import { listKeys } from "./listing.js";
import { say as sayOfStore } from "./messages.js";
import { EVERY_GUILD } from "./scope.js";

const BATCH = { records: 200, characters: 4_000_000 };

const say = catalogue("backup", {
  empty: "The store holds no records, so no backup was written. Is it the right store?",
  inTheWay: "{{path}} exists and is not a sound backup, so it is left alone. Choose another name.",
  noFolder: "There is no folder {{path}}.",
  noFile: "There is no file {{path}}.",
  occupied:
    "The store already holds {{records}} records. Restore into an empty one, or add --replace to delete them first.",
  longKey: "The backup has a key of {{length}} characters, and this store takes {{most}} at most.",
  backupFailed: "No backup was written: {{cause}}",
  restoreFailed: "The restore did not finish: {{cause}}. Run it again.",
});

/** Runs the work and disconnects. A failing disk or database is worded by `failure`. */
async function using<Result>(
  database: Database,
  failure: "backupFailed" | "restoreFailed",
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(say(failure, { cause: causeOf(error) }));
  } finally {
    await database.close().catch(() => {});
  }
}

/** A slip of the hand must not put a backup in the place of the store itself. */
async function mayReplace(path: string): Promise<boolean> {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isFile() || found.size === 0) return found?.isFile() ?? true;
  const file = await BackupFile.open(path);
  const entries = file.entries();
  try {
    return Boolean(await entries.next().catch(() => false));
  } finally {
    await entries.return(undefined);
    await file.close();
  }
}

async function* wholeSnapshot(database: Database): AsyncGenerator<Entry[]> {
  let empty = true;
  for await (const batch of database.snapshot()) {
    if (batch.some(([key]) => key === RESTORING)) throw new Refusal(sayOfStore("halfRestored"));
    empty &&= batch.length === 0;
    yield batch;
  }
  // A wrong URL would otherwise replace last night's backup with nothing.
  if (empty) throw new Refusal(say("empty"));
}

/** Saves every record as of one moment, and counts them. It takes no lock: the bot may run on. */
export async function backUp(url: string | undefined, path: string): Promise<number> {
  if (!(await mayReplace(path))) throw new Refusal(say("inTheWay", { path }));
  if (!existsSync(dirname(path))) throw new Refusal(say("noFolder", { path: dirname(path) }));
  const database = await openDatabase(url, true);
  return using(database, "backupFailed", () => writeBackup(path, wholeSnapshot(database)));
}

async function copy(file: BackupFile, claim: Claim): Promise<void> {
  let [batch, characters]: [Entry[], number] = [[], 0];
  for await (const entry of file.entries()) {
    batch.push(entry);
    characters += entry[1].length;
    if (batch.length < BATCH.records && characters < BATCH.characters) continue;
    await claim.put(batch);
    [batch, characters] = [[], 0];
  }
  if (batch.length > 0) await claim.put(batch);
}

/** While the `RESTORING` mark stands, nothing but another restore will open the store. */
async function fill(database: Database, file: BackupFile, replace: boolean): Promise<void> {
  const claim = await Claim.take(database, EVERY_GUILD);
  try {
    const held = await listKeys(database, { prefix: PREFIX, holding: "" });
    if (held.length > 0 && !replace && !held.includes(RESTORING)) {
      throw new Refusal(say("occupied", { records: held.length }));
    }
    await claim.put([[RESTORING, JSON.stringify({ value: true })]]);
    const old = held.filter((key) => key !== RESTORING);
    for (let first = 0; first < old.length; first += BATCH.records) {
      await claim.remove(old.slice(first, first + BATCH.records));
    }
    await copy(file, claim);
    await claim.remove([RESTORING]);
  } finally {
    await claim.release();
  }
}

/** Makes the store hold exactly what the backup does. The whole file is checked first. */
export async function restore(
  url: string | undefined,
  path: string,
  { replace = false } = {},
): Promise<number> {
  if (!existsSync(path)) throw new Refusal(say("noFile", { path }));
  const file = await BackupFile.open(path);
  try {
    let [records, length] = [0, 0];
    for await (const [key] of file.entries()) {
      [records, length] = [records + 1, Math.max(length, key.length)];
    }
    const database = await openDatabase(url);
    await using(database, "restoreFailed", async () => {
      const { longestKey: most = length } = database;
      if (length > most) throw new Refusal(say("longKey", { length, most }));
      await fill(database, file, replace);
    });
    return records;
  } finally {
    await file.close();
  }
}
