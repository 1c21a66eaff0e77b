import { isDeepStrictEqual } from "node:util";
import PQueue from "p-queue";
import { Refusal } from "../core/refusal.js";
import { Claim } from "./claim.js";
import type { Database } from "./database.js";
import { RESTORING } from "./keys.js";
import { say } from "./messages.js";
import { covers, EVERY_GUILD, type Scope, scopeSchema } from "./scope.js";

/**
 * What this process may write. Nothing is claimed until it is asked for or needed, so any number of
 * processes can read. A host's own adapter has no `database`, and only the scope is enforced on it.
 */
export class Lock {
  readonly #lost = new AbortController();
  readonly #turns = new PQueue({ concurrency: 1 });
  readonly #scopes: Scope[] = [];
  readonly #claims = new Map<Scope, Claim>();
  readonly #attempts = new Map<Scope, Promise<Claim>>();
  #released = false;

  constructor(private readonly database?: Database) {}

  /** Aborted, with a `Refusal` as its reason, if another writer has taken over. That is final. */
  get lost(): AbortSignal {
    return this.#lost.signal;
  }

  /** Says which guilds this process will serve. From then on it writes no others. */
  expect(scope: Scope): Scope {
    if (!scopeSchema.safeParse(scope).success) {
      throw new RangeError("Shard ids must be whole numbers from 0 to one less than their count.");
    }
    const known = this.#scopes.find((each) => isDeepStrictEqual(each, scope));
    if (!known) this.#scopes.push(scope);
    return known ?? scope;
  }

  /** Takes the lock now, unless it is held already. Throws a `Refusal` if another writer has it. */
  async take(scope: Scope = EVERY_GUILD): Promise<void> {
    await this.#claim(this.expect(scope));
  }

  /** Whether it may write this guild, or any at all, without asking. It never takes the lock. */
  holds(guildId?: string): boolean {
    const held = (scope: Scope): boolean => !this.database || this.#claims.has(scope);
    return !this.lost.aborted && !this.#released && this.#covering(guildId).some(held);
  }

  /** The claim under which a guild's record, or one of no guild, is written. */
  async claimFor(guildId?: string): Promise<Claim | undefined> {
    if (this.#scopes.length === 0) this.expect(EVERY_GUILD);
    const fitting = this.#covering(guildId);
    if (fitting.length === 0) throw new Refusal(say("otherShard"));
    return this.#claim(fitting.find((each) => this.#claims.has(each)) ?? fitting[0]);
  }

  async release(): Promise<void> {
    this.#released = true;
    await this.#turns.onIdle();
    await Promise.all([...this.#claims.values()].map((claim) => claim.release()));
  }

  #covering(guildId: string | undefined): Scope[] {
    return this.#scopes.filter((scope) => guildId === undefined || covers(scope, guildId));
  }

  async #claim(scope: Scope): Promise<Claim | undefined> {
    this.lost.throwIfAborted();
    const { database } = this;
    if (!database) return undefined;
    // A thousand guilds that wake at once share one attempt, and its failure.
    return this.#claims.get(scope) ?? this.#attempt(database, scope);
  }

  #attempt(database: Database, scope: Scope): Promise<Claim> {
    const attempt =
      this.#attempts.get(scope) ??
      this.#turns
        .add(() => this.#acquire(database, scope))
        .finally(() => this.#attempts.delete(scope));
    this.#attempts.set(scope, attempt);
    return attempt;
  }

  async #acquire(database: Database, scope: Scope): Promise<Claim> {
    if (this.#released) throw new Error("The store is closed.");
    const onLost = (refusal: Refusal): void => this.#lost.abort(refusal);
    const claim = await Claim.take(database, scope, onLost, [...this.#claims.values()]);
    try {
      if (await database.get(RESTORING)) throw new Refusal(say("halfRestored"));
    } catch (error) {
      await claim.release();
      throw error;
    }
    this.#claims.set(scope, claim);
    return claim;
  }
}
