import { createRequire } from "node:module";
import { deserialize, serialize } from "node:v8";
import type { Task, Urgency } from "../crew.js";
import type { JobName } from "../worker.js";

const { version } = createRequire(import.meta.url)("../../../package.json");

/** Drawing stays at home: it is quick, and its pictures are large. */
const REMOTE_JOBS: readonly JobName[] = ["think", "referee", "train"];

export const PREFIX = "goldstone-jobs";

/**
 * A job's data: its input, and later its result instead. A returned value would also be copied into
 * the stream of events, which every shard reads, and a result can be a whole model.
 */
export type Parcel = { readonly input: string } | { readonly result: string };

/** Each version has queues of its own, so that a job is always run by the code that asked for it. */
export function queueName(urgency: Urgency): string {
  return `${urgency}-${version}`;
}

/** A host's own game is a file on the host's machine. */
export function travels({ name, input }: Task): boolean {
  return REMOTE_JOBS.includes(name) && !(input as { game: string }).game.startsWith("file:");
}

/** JSON would mangle bytes and infinities, which pass between threads unharmed. */
export function pack(value: unknown): string {
  return serialize(value).toString("base64");
}

export function unpack<Value>(text: string): Value {
  // A copy, since arrays of bytes come back as views, and a small Buffer lies in a shared pool.
  return deserialize(new Uint8Array(Buffer.from(text, "base64")));
}
