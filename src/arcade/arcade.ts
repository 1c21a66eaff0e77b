import { EventEmitter } from "node:events";
import { pathToFileURL } from "node:url";
import { Arena } from "../arena/arena.js";
import { Games } from "../arena/games.js";
import { say as sayOfArena } from "../arena/messages.js";
import type { Deletion } from "../arena/privacy/custodian.js";
import type { GuildExport, MemberExport } from "../arena/privacy/dossier.js";
import type { GuildSettings } from "../arena/settings/layer.js";
import { BUILT_IN_GAMES } from "../catalog.js";
import type { Chat } from "../commands/chat.js";
import type { Command, Feature } from "../commands/command.js";
import { Desk } from "../commands/desk.js";
import { type Services, servicesOf } from "../commands/services.js";
import { Phrasebook } from "../core/phrasebook.js";
import { Refusal } from "../core/refusal.js";
import { clipped } from "../core/text.js";
import type { Crew } from "../jobs/crew.js";
import { openStore } from "../store/connect.js";
import type { Shards } from "../store/scope.js";
import type { Store } from "../store/store.js";
import { checkCommands } from "./check-commands.js";
import { idOf, idsOf, type MemberQuery } from "./data.js";
import { type ArcadeEvents, endEvent, moveEvent, proposedMatch, startEvent } from "./events.js";
import { allFeatures } from "./features.js";
import { type LeaderboardQuery, type LeaderboardRow, leaderboard } from "./leaderboard.js";
import { drain, type Status, statusOf } from "./operations.js";
import { type ArcadeOptions, checkOptions } from "./options.js";

/** The games, their matches and their rankings, ready to be attached to a chat. */
export class Arcade {
  /** The languages that it speaks, with the host's overrides. */
  readonly phrasebook: Phrasebook;
  /** Aborted if this process loses the store's lock, upon which the arcade closes itself. */
  readonly lockLost: AbortSignal;
  readonly #store: Store;
  readonly #arena: Arena;
  readonly #services: Services;
  readonly #features: readonly Feature[];
  readonly #events = new EventEmitter().setMaxListeners(0);
  #closed: Promise<void> | undefined;

  /** Use `createArcade`. */
  constructor(store: Store, games: Games, options: ArcadeOptions, remote?: Crew) {
    this.phrasebook = new Phrasebook(options.messages);
    const arena = new Arena({
      phrasebook: this.phrasebook,
      store,
      games,
      workers: options.workers,
      workerNiceness: options.workerNiceness,
      remote,
      host: options,
      onError: faultHandler(options),
      async vet(proposal) {
        const verdict = await options.beforeMatch?.(proposedMatch(proposal));
        if (typeof verdict !== "string" && verdict !== false) return;
        throw new Refusal(verdict ? clipped(verdict, 900) : sayOfArena("vetoed"));
      },
    });
    this.#store = store;
    this.#arena = arena;
    this.#services = servicesOf(arena, (match) => this.#emit("void", () => startEvent(match)));
    this.#features = allFeatures(this.#services, options);
    arena.on("saved", (match, before) => {
      if (match.startedAt && !before?.startedAt) this.#emit("start", () => startEvent(match));
      const secret = arena.games.get(match.game).game.secrets !== undefined;
      for (let ply = (before ?? match).moves.length + 1; ply <= match.moves.length; ply++)
        this.#emit("move", () => moveEvent(match, ply, secret));
    });
    arena.on("settled", (match) => {
      const { result, startedAt } = match;
      if (result && startedAt) this.#emit("end", () => endEvent(match, result));
    });
    this.lockLost = store.lock.lost;
    this.lockLost.addEventListener("abort", () => {
      arena.background.report(this.lockLost.reason);
      arena.background.run(this.close());
    });
  }

  /** Every slash command, as declared for all chats. */
  get commands(): Command[] {
    return this.#features.flatMap((feature) => feature.commands);
  }

  /** Adds a listener, which may be async. If it throws, `onError` is told and play goes on. */
  on<Name extends keyof ArcadeEvents>(
    name: Name,
    listener: (event: ArcadeEvents[Name]) => unknown,
  ): this {
    this.#events.on(name, listener);
    return this;
  }

  off<Name extends keyof ArcadeEvents>(
    name: Name,
    listener: (event: ArcadeEvents[Name]) => unknown,
  ): this {
    this.#events.off(name, listener);
    return this;
  }

  /** A guild's table for a game, best first. Rejects if the store fails. */
  leaderboard(query: LeaderboardQuery): Promise<LeaderboardRow[]> {
    return leaderboard(this.#arena, query);
  }

  /** What a guild's managers have chosen with `/gameadmin`. */
  async guildSettings(guildId: string): Promise<GuildSettings> {
    return structuredClone(await this.#arena.settings.chosen(idOf(guildId, "guildId")));
  }

  /** Changes a guild's settings as its managers could. One given as `undefined` goes back to yours. */
  async configure(guildId: string, changes: GuildSettings): Promise<void> {
    await this.#arena.settings.configure(idOf(guildId, "guildId"), changes);
  }

  /** All that is held about a member, in every guild or in one. */
  async exportMember(query: MemberQuery): Promise<MemberExport> {
    return this.#services.custodian.exportMember(...idsOf(query));
  }

  /** Deletes that, after resigning their games. If the process dies meanwhile, the next finishes it. */
  async deleteMember(query: MemberQuery): Promise<Deletion> {
    return this.#services.custodian.deleteMember(...idsOf(query));
  }

  /** Every record of a guild. */
  async exportGuild(guildId: string): Promise<GuildExport> {
    return this.#services.custodian.exportGuild(idOf(guildId, "guildId"));
  }

  /** Calls off a guild's games, tournaments and training, and deletes every record of it. */
  async deleteGuild(guildId: string): Promise<Deletion> {
    return this.#services.custodian.deleteGuild(idOf(guildId, "guildId"));
  }

  /** Connects a chat of your own. `attachDiscord` does this for Discord. */
  connect(chat: Chat): Desk {
    return new Desk(this.#services, chat, this.#features);
  }

  /**
   * Becomes the one writer of these shards, by default all, or rejects with a `Refusal` that names
   * the process that is. Attaching a chat does so by itself; this tells you before you log in.
   */
  lock(shards?: Shards): Promise<void> {
    return this.#store.lock.take(shards);
  }

  /** For a health check or metrics. Never rejects. */
  status(): Promise<Status> {
    return statusOf(this.#arena);
  }

  /** Closes, after turning new requests away and giving those in hand up to five seconds. */
  drain(): Promise<void> {
    return drain(this.#arena, () => this.close());
  }

  /** Stops the clocks and the bots. Unfinished games go on when an arcade next opens the store. */
  close(): Promise<void> {
    this.#closed ??= this.#arena.close().then(() => this.#store.close());
    return this.#closed;
  }

  #emit<Name extends keyof ArcadeEvents>(name: Name, event: () => ArcadeEvents[Name]): void {
    for (const listener of this.#events.listeners(name)) {
      // Not awaited by anything, so that a listener that hangs holds nobody up.
      Promise.try(() => listener(event())).catch((error) => this.#arena.background.report(error));
    }
  }
}

function faultHandler({ onError }: ArcadeOptions): (error: unknown) => void {
  return onError ?? ((error) => console.error("Goldstone:", error));
}

async function remoteCrew(options: ArcadeOptions): Promise<Crew | undefined> {
  if (options.queue === undefined) return undefined;
  const { openQueue } = await import("../jobs/remote/remote-crew.js");
  return openQueue(options.queue, { size: options.queueJobs, onError: faultHandler(options) });
}

function moduleUrl(module: URL | string): string {
  const text = module.toString();
  return text.startsWith("file:") ? text : pathToFileURL(text).href;
}

/** Opens the store and the games. Nothing is played until a chat is attached. */
export async function createArcade(options: ArcadeOptions = {}): Promise<Arcade> {
  checkOptions(options);
  const { games = BUILT_IN_GAMES, ownGames = [] } = options;
  const loaded = await Games.load([...games, ...ownGames.map(moduleUrl)]);
  const store = await openStore(options.store);
  let remote: Crew | undefined;
  try {
    remote = await remoteCrew(options);
    const arcade = new Arcade(store, loaded, options, remote);
    checkCommands(arcade.commands);
    return arcade;
  } catch (error) {
    await remote?.close();
    await store.close();
    throw error;
  }
}
