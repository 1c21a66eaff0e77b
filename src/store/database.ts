import { Refusal } from "../core/refusal.js";
import { say } from "./messages.js";

export const PATIENCE_MS = 10_000;
/** A writer on a machine that has vanished leaves its connection open, so it must also be heard. */
export const LEASE_SECONDS = 30;
/** Records read at once for a snapshot. One may be megabytes of a model or an engine. */
export const SNAPSHOT_STEP = 100;

/** A key, and its value as Keyv has written it. */
export type Entry = readonly [key: string, text: string];

export interface Writer {
  readonly id: string;
  /** What it enrolled with. */
  readonly note: string;
  readonly alive: boolean;
}

/** A sign of life that the operating system takes down when its process dies. */
export interface Presence {
  /** False once its connection has dropped. */
  readonly standing: boolean;
  end(): Promise<void>;
}

/** What to list: the keys that begin with `prefix` and have `holding` in them. */
export interface Wanted {
  readonly prefix: string;
  readonly holding: string;
  /** Narrows it to the records whose stored text has one of these in it. */
  readonly mentioning?: readonly string[];
}

/** Texts by their keys. Every failure rejects. */
export interface Records {
  get(key: string): Promise<unknown>;
  /** Answering `false` is a failure too. */
  set(key: string, text: string): Promise<unknown>;
  delete(key: string): Promise<unknown>;
  /** In steps, which may give a key twice. */
  list(wanted: Wanted): AsyncGenerator<string[]>;
}

/** Keyv's table or keys, with what Keyv cannot do done by the database's own means. */
export interface Database extends Pick<Records, "get" | "list"> {
  readonly longestKey?: number;
  appear(writer: string): Promise<Presence>;
  enrol(writer: string, note: string): Promise<void>;
  writers(): Promise<Writer[]>;
  /** Renews the lease. False if the writer has been dismissed. */
  renew(writer: string): Promise<boolean>;
  dismiss(writer: string): Promise<void>;
  /** Writes only if the writer is enrolled, checked in the same atomic step, and says whether. */
  put(writer: string, entries: readonly Entry[]): Promise<boolean>;
  /** Deletes, on the same terms. */
  remove(writer: string, keys: readonly string[]): Promise<boolean>;
  /** Clears deleted records out of the database's files, where it has a way to. */
  purge?(): Promise<void>;
  /** Every record, once, as it was at one moment. Writers are not held up. */
  snapshot(): AsyncGenerator<Entry[]>;
  close(): Promise<void>;
}

export function needs(name: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    throw error.code === "ERR_MODULE_NOT_FOUND"
      ? new Refusal(say("notInstalled", { name }))
      : error;
  };
}
