import { readFile, stat, writeFile } from "node:fs/promises";
import { Refusal } from "../core/refusal.js";
import type { Text } from "../core/text.js";
import { say } from "./messages.js";

const MOST_BYTES = 200_000_000;
const CAUSES: Readonly<Record<string, Text>> = {
  ENOENT: say("noSuchPath"),
  EISDIR: say("isFolder"),
  EACCES: say("denied"),
};

export function causeOf({ code = "", message }: NodeJS.ErrnoException): Text {
  return CAUSES[code] ?? message;
}

/** A file that was named on the command line. */
export async function readUserFile(path: string): Promise<Uint8Array> {
  let cause: Text = say("overSize", { megabytes: MOST_BYTES / 1e6 });
  try {
    if ((await stat(path)).size <= MOST_BYTES) return await readFile(path);
  } catch (error) {
    cause = causeOf(error as NodeJS.ErrnoException);
  }
  throw new Refusal(say("unreadable", { path: { code: path }, cause }));
}

export async function writeUserFile(path: string, bytes: Uint8Array): Promise<void> {
  await writeFile(path, bytes).catch((error) => {
    throw new Refusal(say("unwritable", { path: { code: path }, cause: causeOf(error) }));
  });
}

export function textOf(bytes: Uint8Array, path: string): string {
  if (bytes.includes(0)) throw new Refusal(say("notText", { path: { code: path } }));
  return new TextDecoder().decode(bytes);
}
