import PQueue from "p-queue";
import { z } from "zod";
import { newId } from "../../core/ids.js";
import { Refusal } from "../../core/refusal.js";
import type { RecordKind } from "../../store/store.js";
import type { Arena } from "../arena.js";
import { insist } from "../insist.js";
import type { Voiding } from "../rankings/voiding.js";
import {
  exportGuild,
  exportMember,
  type GuildExport,
  type MemberExport,
  tracesOf,
} from "./dossier.js";
import { eraseGuild, eraseMember, type Keeper } from "./erase.js";

const noteSchema = z.object({ guildId: z.string(), memberId: z.string().optional() });
type Note = z.infer<typeof noteSchema>;

/** A deletion that is owed, of a member or a whole guild. The guild's shard does it, and deletes this. */
const NOTE: RecordKind<Note> = { name: "erasure", version: 1, schema: noteSchema };
/** Changed whenever notes are left, since listing them is too costly to do on the off chance. */
const BELL: RecordKind<string> = { name: "erasure-bell", version: 1, schema: z.string() };
const POLL_MS = 15_000;

export interface Deletion {
  /** The guilds that other processes serve. Each deletes within seconds, or when it next starts. */
  readonly waiting: readonly string[];
}

/** Exports and deletes what is held about members and guilds. Each searches the store, so they take turns. */
export class Custodian {
  readonly #keepers: Keeper[] = [];
  readonly #queue = new PQueue({ concurrency: 1 });
  /** The notes known of, by id. */
  readonly #notes = new Map<string, Note>();
  #lastBell: string | undefined;
  #polling = false;
  #unpurged = false;

  constructor(
    private readonly arena: Arena,
    private readonly voiding: Voiding,
  ) {
    arena.on("resumed", () => {
      if (this.#polling) return undefined;
      this.#polling = true;
      return this.#poll();
    });
  }

  add(keeper: Keeper): void {
    this.#keepers.push(keeper);
  }

  /** How many exports and deletions are waiting for their turn. */
  get backlog(): number {
    return this.#queue.size;
  }

  /** While this is so, they may begin nothing new. */
  isErasing(guildId: string, memberId: string): boolean {
    return this.#notes
      .values()
      .some((note) => note.guildId === guildId && (note.memberId ?? memberId) === memberId);
  }

  exportMember(memberId: string, guildId?: string): Promise<MemberExport> {
    return this.#queue.add(() => exportMember(this.arena, memberId, guildId));
  }

  exportGuild(guildId: string): Promise<GuildExport> {
    return this.#queue.add(() => exportGuild(this.arena, guildId));
  }

  /** In every guild, unless one is given. */
  deleteMember(memberId: string, only?: string): Promise<Deletion> {
    return this.#queue.add(async () => {
      const guildIds = [...(await tracesOf(this.arena, memberId, only)).keys()];
      return this.#delete(guildIds.map((guildId) => ({ guildId, memberId })));
    });
  }

  deleteGuild(guildId: string): Promise<Deletion> {
    return this.#queue.add(async () => {
      const records = await this.arena.store.addressesOf(guildId);
      return this.#delete(records.length > 0 ? [{ guildId }] : []);
    });
  }

  async #delete(wanted: readonly Note[]): Promise<Deletion> {
    const { store, background } = this.arena;
    if (wanted.length === 0) return { waiting: [] };
    const notes = new Map(wanted.map((note) => [newId(), note]));
    const waiting: string[] = [];
    try {
      // Rung before, so that a restart looks for notes, and after, so that other shards find them all.
      await store.set(BELL, ["all"], newId());
      for (const [id, note] of notes) await store.set(NOTE, [id], note);
      await store.set(BELL, ["all"], newId());
      for (const [id, note] of notes) {
        if (await this.#isOurs(note.guildId)) await this.#carryOut(id, note);
        else waiting.push(note.guildId);
      }
      await this.#purge();
    } catch (error) {
      this.#lastBell = undefined;
      background.run(insist(background, () => this.#collect()));
      throw error;
    }
    return { waiting };
  }

  async #isOurs(guildId: string): Promise<boolean> {
    try {
      await this.arena.store.writable(guildId);
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }

  async #carryOut(id: string, note: Note): Promise<void> {
    const { arena } = this;
    const { guildId, memberId } = note;
    this.#notes.set(id, note);
    // A recount needs the matches that are about to go.
    await this.voiding.finish(guildId);
    if (memberId === undefined) await eraseGuild(arena, this.#keepers, guildId);
    else await eraseMember(arena, this.#keepers, guildId, memberId);
    await arena.store.delete(NOTE, [id]);
    this.#notes.delete(id);
    this.#unpurged = true;
  }

  /** Once for all of a member's guilds, since it holds up play. */
  async #purge(): Promise<void> {
    if (this.#unpurged) await this.arena.store.purge();
    this.#unpurged = false;
  }

  async #poll(): Promise<void> {
    const { background } = this.arena;
    // An outage is reported by the moves that meet it, and the next poll tries again.
    const bell = await this.arena.store.get(BELL, ["all"]).catch(() => undefined);
    try {
      if (bell !== undefined) await this.#collect();
    } finally {
      background.later(POLL_MS, () => this.#poll());
    }
  }

  /** Does the deletions that other shards have asked of this one, or that were cut short. */
  #collect(): Promise<void> {
    const { store, background } = this.arena;
    return this.#queue.add(async () => {
      const bell = await store.get(BELL, ["all"]);
      if (bell !== this.#lastBell) {
        for (const [id] of await store.keys(NOTE)) {
          const note = await store.get(NOTE, [id]);
          if (note && store.lock.holds(note.guildId)) this.#notes.set(id, note);
        }
        this.#lastBell = bell;
      }
      const failures: unknown[] = [];
      // One guild's trouble must not hold up the others.
      for (const [id, note] of [...this.#notes]) {
        background.signal.throwIfAborted();
        await this.#carryOut(id, note).catch((error) => failures.push(error));
      }
      await this.#purge();
      if (failures.length > 0) throw failures[0];
    });
  }
}
