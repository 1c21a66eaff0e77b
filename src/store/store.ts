import { Keyv } from "keyv";
import { z } from "zod";
import { Refusal } from "../core/refusal.js";
import { Turnstile } from "../core/turnstile.js";
import type { Database, Records } from "./database.js";
import {
  type Address,
  addressOf,
  encoded,
  guildOf,
  type Key,
  keyText,
  PREFIX,
  RESTORING,
} from "./keys.js";
import { listKeys } from "./listing.js";
import type { Lock } from "./lock.js";
import { say } from "./messages.js";

export type { Address, Key };

/** One kind of record. Its value must be plain JSON: keep bytes as base64. */
export interface RecordKind<Value> {
  readonly name: string;
  /** Raised whenever the schema changes in a way that older records do not meet. */
  readonly version: number;
  readonly schema: z.ZodType<Value>;
}

const envelope = z.object({ version: z.int(), record: z.unknown() });

/** Versioned, validated records on Keyv. A failure always rejects, and never reads as "no record". */
export class Store {
  readonly #writes = new Turnstile();
  readonly #keyv: Keyv;

  constructor(
    private readonly records: Records,
    readonly lock: Lock,
    /** Absent for a host's own adapter, which is the host's to close. */
    private readonly database?: Database,
  ) {
    // Keyv rejects only while nothing listens to its errors, and then it would throw an adapter's
    // own `error` events at the host. So it is given no adapter that has any.
    const store = {
      ...records,
      clear: () => Promise.reject(new Error("A store is never cleared.")),
    };
    this.#keyv = new Keyv({ store, serialization: JSON, checkExpired: false });
  }

  /** Rejects unless the store answers and is whole. */
  async probe(): Promise<void> {
    if (await this.#keyv.get(RESTORING)) throw new Refusal(say("halfRestored"));
  }

  /**
   * Throws a `Refusal` unless this process is the guild's one writer, taking the lock if need be.
   * Call it before reading what a write will be based on.
   */
  async writable(guildId: string): Promise<void> {
    await this.lock.claimFor(guildId);
  }

  async get<Value>(kind: RecordKind<Value>, key: Key): Promise<Value | undefined> {
    const name = keyText(kind.name, key);
    const stored = await this.#keyv.get(name);
    if (stored === undefined) return undefined;
    const wrapped = envelope.safeParse(stored).data;
    if (wrapped && wrapped.version > kind.version) {
      throw new Error(`The record ${name} was written by a newer version of Goldstone.`);
    }
    const { data, error } = kind.schema.safeParse(wrapped?.record);
    if (error) throw new Error(`The record ${name} is damaged: ${z.prettifyError(error)}`);
    return data;
  }

  set<Value>(kind: RecordKind<Value>, key: Key, record: Value): Promise<void> {
    return this.#alone(keyText(kind.name, key), () => this.#write(kind, key, record));
  }

  /** Reads, changes and writes a record with no other write to it in between. */
  update<Value>(
    kind: RecordKind<Value>,
    key: Key,
    change: (record: Value | undefined) => Value,
  ): Promise<Value> {
    return this.#alone(keyText(kind.name, key), async () => {
      const record = change(await this.get(kind, key));
      await this.#write(kind, key, record);
      return record;
    });
  }

  async delete(kind: { readonly name: string }, key: Key): Promise<void> {
    const name = keyText(kind.name, key);
    await this.#alone(name, () => this.#keyv.delete(name));
  }

  /** The keys of a kind that begin with these parts, in no order. It may scan the whole store. */
  async keys(kind: { readonly name: string }, first: Key = []): Promise<(readonly string[])[]> {
    const prefix = keyText(kind.name, first);
    const found = (await listKeys(this.records, { prefix, holding: "" })).map(addressOf);
    const begins = (key: Key): boolean => first.every((part, index) => `${part}` === key[index]);
    return found
      .filter((each) => each.kind === kind.name && begins(each.key))
      .map(({ key }) => key);
  }

  /** Where every record of a guild is, whatever its kind. It scans the whole store once. */
  addressesOf(guildId: string): Promise<Address[]> {
    return this.#ofGuilds(guildId);
  }

  /** The records of a guild, or of all, whose JSON has one of these texts in it. It scans too. */
  mentioning(texts: readonly string[], guildId?: string): Promise<Address[]> {
    return this.#ofGuilds(guildId, texts);
  }

  /** A record as it is stored, for an export that need not know its kind. */
  async unchecked({ kind, key }: Address): Promise<unknown> {
    return this.get({ name: kind, version: Number.POSITIVE_INFINITY, schema: z.unknown() }, key);
  }

  /** Clears what has been deleted out of a SQLite file's log. Servers do so in their own time. */
  async purge(): Promise<void> {
    await this.database?.purge?.();
  }

  async close(): Promise<void> {
    await this.#writes.drained();
    await this.lock.release();
    await this.database?.close();
  }

  async #ofGuilds(guildId: string | undefined, mentioning?: readonly string[]): Promise<Address[]> {
    const holding = `:${encoded(guildId ?? "")}`;
    const found = await listKeys(this.records, { prefix: PREFIX, holding, mentioning });
    const wanted = (of?: string): boolean => of !== undefined && of === (guildId ?? of);
    return found.filter((text) => wanted(guildOf(text))).map(addressOf);
  }

  #alone<Result>(name: string, write: () => Promise<Result>): Promise<Result> {
    return this.#writes.run(name, () => this.lock.claimFor(guildOf(name)).then(write));
  }

  async #write<Value>(kind: RecordKind<Value>, key: Key, record: Value): Promise<void> {
    const name = keyText(kind.name, key);
    const written = await this.#keyv.set(name, { version: kind.version, record });
    if (!written) throw new Error(`The store refused to write ${name}.`);
  }
}
