import { z } from "zod";
import { newId } from "../../core/ids.js";
import { Refusal } from "../../core/refusal.js";
import { PROTOCOLS } from "../../engines/protocols.js";
import { RUNTIMES } from "../../engines/sandbox/runtimes.js";
import type { RecordKind, Store } from "../../store/store.js";
import { say } from "./messages.js";

export const UPLOAD_LIMITS = { fileBytes: 8_000_000, member: 5, guild: 100, guildMb: 200 } as const;
export const UPLOADERS = ["managers", "everyone"] as const;
export type Uploaders = (typeof UPLOADERS)[number];

/** Earlier versions that are kept though nothing holds them, so that a rematch finds its opponent. */
const SPARE_VERSIONS = 3;
const ID_PREFIX = "upload:";

const uploadSchema = z.object({
  /** Names this version and no other. */
  botId: z.string(),
  name: z.string(),
  version: z.int(),
  game: z.string(),
  owner: z.object({ id: z.string(), name: z.string() }),
  protocol: z.enum(PROTOCOLS),
  runtime: z.enum(RUNTIMES),
  size: z.int(),
  /** Whether it passed its latest check. */
  passed: z.boolean(),
});
export type UploadedEngine = z.infer<typeof uploadSchema>;
export type Candidate = Omit<UploadedEngine, "botId" | "version">;

const shelfSchema = z.object({
  uploaders: z.enum(UPLOADERS),
  current: z.array(uploadSchema),
  /** Versions that were replaced or removed and whose code is still stored, oldest first. */
  retired: z.array(uploadSchema),
  holds: z.array(z.object({ holder: z.string(), botIds: z.array(z.string()) })),
});
type Shelf = z.infer<typeof shelfSchema>;

const SHELF: RecordKind<Shelf> = { name: "engines", version: 1, schema: shelfSchema };
const CODE: RecordKind<string> = { name: "engine-code", version: 1, schema: z.string() };
const EMPTY: Shelf = { uploaders: "managers", current: [], retired: [], holds: [] };

export function isUpload(botId: string): boolean {
  return botId.startsWith(ID_PREFIX);
}

function admit(
  { current }: Shelf,
  { name, game, owner, size }: Candidate,
  isManager: boolean,
): void {
  const quoted = { code: name };
  const before = current.find((engine) => engine.name === name);
  const others = current.filter((engine) => engine !== before);
  const { member, guild, guildMb } = UPLOAD_LIMITS;
  if (before && before.owner.id !== owner.id) {
    throw new Refusal(say("nameTaken", { name: quoted, owner: before.owner.name }));
  }
  if (before && before.game !== game) {
    throw new Refusal(say("otherGame", { name: quoted, game: before.game }));
  }
  if (
    !isManager &&
    !before &&
    others.filter((each) => each.owner.id === owner.id).length >= member
  ) {
    throw new Refusal(say("memberFull", { limit: member }));
  }
  if (others.length >= guild) throw new Refusal(say("guildFull", { limit: guild }));
  if (others.reduce((sum, engine) => sum + engine.size, size) > guildMb * 1e6) {
    throw new Refusal(say("storageFull", { limit: guildMb }));
  }
}

function without(shelf: Shelf, name: string): Shelf {
  const current = shelf.current.filter((engine) => engine.name !== name);
  const retired = [...shelf.retired, ...shelf.current.filter((engine) => engine.name === name)];
  return { ...shelf, current, retired };
}

/** Each guild's uploaded engines, as they are stored. It keeps nothing in memory. */
export class EngineShelf {
  constructor(private readonly store: Store) {}

  /** The latest version of each engine. */
  async list(guildId: string): Promise<UploadedEngine[]> {
    return (await this.#read(guildId)).current;
  }

  /** Any version whose code is still stored. */
  async version(guildId: string, botId: string): Promise<UploadedEngine | undefined> {
    return (await this.versions(guildId)).find((engine) => engine.botId === botId);
  }

  async code(guildId: string, { botId }: UploadedEngine): Promise<Uint8Array> {
    const code = await this.store.get(CODE, [guildId, botId]);
    if (code === undefined) throw new Error(`The code of ${botId} is missing from the store.`);
    return Buffer.from(code, "base64");
  }

  /** As version 0.1 kept it. A guild's settings go before it. */
  async uploaders(guildId: string): Promise<Uploaders> {
    return (await this.#read(guildId)).uploaders;
  }

  /** Refuses what `put` would, before any work is spent on it. */
  async vet(guildId: string, candidate: Candidate, isManager: boolean): Promise<void> {
    admit(await this.#read(guildId), candidate, isManager);
  }

  /** Stores a new engine, or the next version of one. */
  async put(
    guildId: string,
    candidate: Candidate,
    code: Uint8Array,
    isManager: boolean,
  ): Promise<UploadedEngine> {
    const engine = { ...candidate, botId: `${ID_PREFIX}${newId()}`, version: 1 };
    await this.store.set(CODE, [guildId, engine.botId], Buffer.from(code).toString("base64"));
    try {
      await this.#change(guildId, (shelf) => {
        admit(shelf, candidate, isManager);
        engine.version += shelf.current.find(({ name }) => name === engine.name)?.version ?? 0;
        const rest = without(shelf, engine.name);
        return { ...rest, current: [...rest.current, engine] };
      });
    } catch (error) {
      if (error instanceof Refusal) await this.store.delete(CODE, [guildId, engine.botId]);
      throw error;
    }
    return engine;
  }

  async setPassed(guildId: string, botId: string, passed: boolean): Promise<void> {
    const marked = (engine: UploadedEngine): UploadedEngine =>
      engine.botId === botId ? { ...engine, passed } : engine;
    await this.#change(guildId, (shelf) => ({ ...shelf, current: shelf.current.map(marked) }));
  }

  async remove(guildId: string, name: string): Promise<void> {
    await this.#change(guildId, (shelf) => without(shelf, name));
  }

  /** Keeps these versions playable until the same holder, such as a tournament, holds others. */
  async hold(guildId: string, holder: string, botIds: readonly string[]): Promise<void> {
    const held = botIds.filter(isUpload);
    await this.#change(guildId, (shelf) => {
      const others = shelf.holds.filter((hold) => hold.holder !== holder);
      return { ...shelf, holds: held.length > 0 ? [...others, { holder, botIds: held }] : others };
    });
  }

  /** Deletes the earlier versions that are not held, not `playing` and not spares. */
  async sweep(guildId: string, playing: readonly string[]): Promise<void> {
    let dropped: UploadedEngine[] = [];
    await this.#change(guildId, (shelf) => {
      const needed = new Set([...playing, ...shelf.holds.flatMap(({ botIds }) => botIds)]);
      const isSpare = ({ name, version }: UploadedEngine): boolean =>
        shelf.current.some(
          (latest) =>
            latest.name === name &&
            latest.version > version &&
            latest.version - version <= SPARE_VERSIONS,
        );
      dropped = shelf.retired.filter((engine) => !needed.has(engine.botId) && !isSpare(engine));
      return { ...shelf, retired: shelf.retired.filter((engine) => !dropped.includes(engine)) };
    });
    for (const { botId } of dropped) await this.store.delete(CODE, [guildId, botId]);
  }

  /** Every version whose code is still stored. */
  async versions(guildId: string): Promise<UploadedEngine[]> {
    const { current, retired } = await this.#read(guildId);
    return [...current, ...retired];
  }

  /** Deletes these versions, held or not. The code goes first, so that none is left unlisted. */
  async purge(guildId: string, botIds: readonly string[]): Promise<void> {
    for (const botId of botIds) await this.store.delete(CODE, [guildId, botId]);
    const stays = ({ botId }: UploadedEngine): boolean => !botIds.includes(botId);
    await this.#change(guildId, ({ current, retired, ...rest }) => ({
      ...rest,
      current: current.filter(stays),
      retired: retired.filter(stays),
    }));
  }

  async #read(guildId: string): Promise<Shelf> {
    return (await this.store.get(SHELF, [guildId])) ?? EMPTY;
  }

  #change(guildId: string, change: (shelf: Shelf) => Shelf): Promise<Shelf> {
    return this.store.update(SHELF, [guildId], (shelf = EMPTY) => change(shelf));
  }
}
