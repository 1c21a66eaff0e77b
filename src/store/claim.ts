import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { newId } from "../core/ids.js";
import { Refusal } from "../core/refusal.js";
import type { Database, Entry, Presence } from "./database.js";
import { say } from "./messages.js";
import { overlap, type Scope, scopeSchema, scopeText } from "./scope.js";

const RENEWAL_MS = 2000;
const TRIES = 4;
const LONGEST_PAUSE_MS = 200;

const noteSchema = z.object({ scope: scopeSchema, host: z.string(), pid: z.number() });
type Note = z.infer<typeof noteSchema>;

/**
 * One writer's hold on some guilds. It enrols first and looks for rivals second, so of two that
 * overlap at least one sees the other. The database itself refuses the writes of one that has been
 * dismissed, so taking a writer for dead by mistake can stop it but cannot let two write.
 */
export class Claim {
  readonly id = newId();
  #presence: Presence | undefined;
  #timer: NodeJS.Timeout | undefined;
  #renewing: Promise<void> | undefined;
  #ended = false;

  private constructor(
    private readonly database: Database,
    private readonly onLost: (refusal: Refusal) => void,
  ) {}

  /** Throws a `Refusal` that names the living rival, if there is one. `ours` are no rivals. */
  static async take(
    database: Database,
    scope: Scope,
    onLost: (refusal: Refusal) => void = () => {},
    ours: readonly Claim[] = [],
  ): Promise<Claim> {
    for (let tries = 1; ; tries++) {
      const claim = new Claim(database, onLost);
      const rival = await claim.#enrol(scope, [claim, ...ours]).catch(async (error) => {
        await claim.release();
        throw error;
      });
      if (!rival) return claim;
      await claim.release();
      if (tries === TRIES) {
        const { host, pid } = rival;
        throw new Refusal(say("locked", { host, pid: `${pid}`, scope: scopeText(rival.scope) }));
      }
      // Two that start together may both stand back.
      await sleep(Math.random() * LONGEST_PAUSE_MS);
    }
  }

  async put(entries: readonly Entry[]): Promise<void> {
    if (!(await this.database.put(this.id, entries))) throw this.#lost();
  }

  async remove(keys: readonly string[]): Promise<void> {
    if (!(await this.database.remove(this.id, keys))) throw this.#lost();
  }

  /** Never rejects: a writer that is no longer present is dismissed by its successor. */
  async release(): Promise<void> {
    this.#ended = true;
    clearTimeout(this.#timer);
    await this.#renewing;
    await this.database.dismiss(this.id).catch(() => {});
    await this.#presence?.end().catch(() => {});
  }

  async #enrol(scope: Scope, ours: readonly Claim[]): Promise<Note | undefined> {
    const { database, id } = this;
    this.#presence = await database.appear(id);
    await database.enrol(id, JSON.stringify({ scope, host: hostname(), pid: process.pid }));
    for (const writer of await database.writers()) {
      if (ours.some((claim) => claim.id === writer.id)) continue;
      const note = noteSchema.parse(JSON.parse(writer.note));
      // Another shard may only be out of touch, and is no concern of this one's.
      if (!overlap(scope, note.scope)) continue;
      if (writer.alive) return note;
      await database.dismiss(writer.id);
    }
    this.#schedule();
    return undefined;
  }

  #schedule(): void {
    if (this.#ended) return;
    this.#timer = setTimeout(() => {
      // An outage is reported by the moves that meet it.
      this.#renewing = this.#renew()
        .catch(() => {})
        .then(() => this.#schedule());
    }, RENEWAL_MS).unref();
  }

  async #renew(): Promise<void> {
    if (!(await this.database.renew(this.id))) this.#lost();
    else if (!this.#presence?.standing) this.#presence = await this.database.appear(this.id);
  }

  #lost(): Refusal {
    const refusal = new Refusal(say("lockLost"));
    if (!this.#ended) this.onLost(refusal);
    this.#ended = true;
    return refusal;
  }
}
