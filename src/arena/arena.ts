import { EventEmitter } from "node:events";
import type { Phrasebook } from "../core/phrasebook.js";
import { Refusal } from "../core/refusal.js";
import { clipped } from "../core/text.js";
import type { Crew } from "../jobs/crew.js";
import { Pool } from "../jobs/pool.js";
import type { Store } from "../store/store.js";
import { admit } from "./admission.js";
import { Awakening } from "./awakening.js";
import { Background } from "./background.js";
import { Conductor } from "./conductor.js";
import { Conductors } from "./conductors.js";
import type { MatchEvent } from "./events.js";
import type { Games } from "./games.js";
import { Guild } from "./guild.js";
import { Languages } from "./languages.js";
import { type Limits, readLimits } from "./limits.js";
import type { Match } from "./match.js";
import { say } from "./messages.js";
import type { Proposal } from "./new-match.js";
import { seated } from "./player.js";
import { Rankings } from "./rankings/rankings.js";
import { realTimeFor } from "./real-time.js";
import { Roster } from "./roster.js";
import { type HostSettings, Settings } from "./settings/settings.js";
import { step } from "./step.js";
import { scheduleSweep } from "./sweep.js";
import { Uptime } from "./uptime.js";

interface ArenaEvents {
  /** A match was saved. `before` is absent if it is new. */
  saved: [match: Match, before?: Match];
  /** A live match was read back from the store, after a restart or a failed write. */
  restored: [match: Match];
  /** A finished match has reached the rankings. A crash at the wrong moment can swallow this. */
  settled: [match: Match];
  /** A match ended so shortly before a restart that its end may never have been shown. */
  recalled: [match: Match];
  /** This process has taken over a guild: the moment to pick up its unfinished work. */
  resumed: [guildId: string];
}

export interface ArenaOptions {
  readonly store: Store;
  readonly games: Games;
  readonly phrasebook: Phrasebook;
  readonly host: HostSettings & { readonly limits?: Partial<Limits> };
  readonly workers?: number;
  readonly workerNiceness?: number;
  /** Workers on other machines. */
  readonly remote?: Crew;
  onError(error: unknown): void;
  /** Throws a `Refusal` to stop a match from being proposed or taken up. */
  vet(
    proposal: Pick<Proposal, "guildId" | "channelId" | "hostId" | "game" | "seats">,
  ): Promise<void>;
}

export type MatchRef = Pick<Match, "guildId" | "id">;

/** Runs every match: takes events, saves the outcome, and keeps clocks and bots going. */
export class Arena {
  readonly store: Store;
  readonly games: Games;
  readonly pool: Pool;
  readonly roster: Roster;
  readonly rankings: Rankings;
  readonly settings: Settings;
  readonly limits: Limits;
  readonly languages: Languages;
  readonly background: Background;
  readonly uptime: Uptime;
  /** Each says whether a chat can be reached. Clocks stand still while none can. */
  readonly links = new Set<() => boolean>();
  readonly #events = new EventEmitter();
  readonly #guilds = new Map<string, Guild>();
  readonly #conductors: Conductors;
  readonly #awakening: Awakening;

  constructor(private readonly options: ArenaOptions) {
    // These throw on wrong options, so they come before any timer is set.
    this.limits = readLimits(options.host.limits);
    const names = { games: options.games.ids, languages: options.phrasebook.codes };
    this.settings = new Settings(options.store, names, options.host);
    this.store = options.store;
    this.games = options.games;
    this.pool = new Pool(options.workers, options.remote, this.limits, options.workerNiceness);
    this.roster = new Roster(this.games, this.pool);
    this.rankings = new Rankings(this.store);
    this.languages = new Languages(
      this.store,
      options.phrasebook,
      async (id) => (await this.settings.of(id)).language,
    );
    this.background = new Background(options.onError);
    this.#awakening = new Awakening(this.background, (guildId) => this.now(guildId));
    const appoint = (match: Match): Conductor => new Conductor(this, match);
    this.#conductors = new Conductors(appoint, this.#awakening, this.background);
    const reachable = (): boolean => [...this.links].some((isUp) => isUp());
    this.uptime = new Uptime(this.store, () => this.#conductors.size > 0, reachable);
    scheduleSweep(this.store, this.background, this.uptime.runId);
  }

  /** A listener may be async. If it fails, that is reported and nothing else is harmed. */
  on<Name extends keyof ArenaEvents>(
    name: Name,
    listener: (...details: ArenaEvents[Name]) => unknown,
  ): void {
    this.#events.on(name, (...details) => {
      this.background.run((async () => listener(...(details as ArenaEvents[Name])))());
    });
  }

  /** The guild's time, which match clocks are kept in. */
  now(guildId: string): number {
    return this.#guild(guildId).now();
  }

  /** The guild's unfinished matches, oldest first. The first call for a guild resumes them. */
  live(guildId: string): Promise<Match[]> {
    const guild = this.#guild(guildId);
    return guild.exclusively(async () => guild.live);
  }

  /** Takes up a guild's unfinished matches, in turn with other guilds'. */
  resume(guildId: string): void {
    this.#awakening.guild(() => this.live(guildId));
  }

  /** The unfinished matches of every guild that this process has resumed. */
  liveEverywhere(): Match[] {
    return [...this.#guilds.values()].flatMap((guild) => guild.live);
  }

  /** Waits until every result has reached the rankings, if this process has resumed the guild. */
  async caughtUp(guildId: string): Promise<void> {
    try {
      await this.#guilds.get(guildId)?.exclusively(async () => {});
    } catch (error) {
      // Another process has the guild, which can be read all the same.
      if (!(error instanceof Refusal)) throw error;
    }
  }

  /** A match, live or finished, if there is one. */
  find({ guildId, id }: MatchRef): Promise<Match | undefined> {
    const guild = this.#guild(guildId);
    return guild.exclusively(() => guild.find(id));
  }

  async match(ref: MatchRef): Promise<Match> {
    return known(await this.find(ref), ref);
  }

  /** Runs a task that changes a guild's records, while nothing else happens to its matches. */
  amend<Result>(guildId: string, task: (guild: Guild) => Promise<Result>): Promise<Result> {
    const guild = this.#guild(guildId);
    return guild.exclusively(() => task(guild));
  }

  /** Starts a match. If one with its id exists, that one is returned and nothing is started. */
  async start(proposal: Proposal): Promise<Match> {
    await this.roster.vet(proposal);
    if (!proposal.tournamentId) await this.options.vet(proposal);
    const guild = this.#guild(proposal.guildId);
    return guild.exclusively(async () => {
      const existing = await guild.find(proposal.id);
      if (existing) return existing;
      admit(proposal, guild.live, {
        limits: this.limits,
        games: this.#conductors.size,
        showdowns: () => this.liveEverywhere().filter(({ showdown }) => showdown).length,
        realTimeGames: () => this.liveEverywhere().filter(({ realTime }) => realTime).length,
        isRealTime: realTimeFor(this.games.get(proposal.game).game, proposal) !== undefined,
      });
      return guild.create(proposal);
    });
  }

  /** Applies an event and saves the outcome, or throws a `Refusal` and changes nothing. */
  async send(ref: MatchRef, event: MatchEvent): Promise<Match> {
    if (event.type === "accept") await this.#vetTaker(await this.match(ref), event.member);
    const guild = this.#guild(ref.guildId);
    return guild.exclusively(async () => {
      const before = known(await guild.find(ref.id), ref);
      // Time comes first, so that a move cannot slip in between the deadline and its alarm.
      const timed = await this.#apply(guild, before, { type: "tick" });
      const lapsed = timed !== before && timed.status === "over";
      if (lapsed && "member" in event)
        throw new Refusal(say(before.realTime ? "over" : "outOfTime"));
      if (timed.status === "over" && event.type === "place") return timed;
      return this.#apply(guild, timed, event);
    });
  }

  /** Calls off a match or, in a series, whichever of its games is being played. */
  stopShowdown(ref: MatchRef): Promise<Match> {
    const guild = this.#guild(ref.guildId);
    return guild.exclusively(async () => {
      const match = known(await guild.find(ref.id), ref);
      const current = guild.live.find(
        ({ showdown }) => showdown && showdown.id === match.showdown?.id,
      );
      return this.#apply(guild, current ?? match, { type: "callOff", reason: "stopped" });
    });
  }

  /** Stops all work, and leaves every match where the next process can take it up. */
  async close(): Promise<void> {
    this.background.close();
    await Promise.allSettled([this.pool.close(), this.#conductors.close()]);
    await Promise.all([...this.#guilds.values()].map((guild) => guild.drained()));
    await this.uptime.stop();
  }

  async #apply(guild: Guild, match: Match, event: MatchEvent): Promise<Match> {
    const { game } = this.games.get(match.game);
    const position = this.games.positionOf(match);
    const next = step(match, event, { game, position, now: guild.now(), date: Date.now() });
    return next === match ? match : guild.save(next);
  }

  async #vetTaker(match: Match, member: { id: string; name: string }): Promise<void> {
    if (match.status !== "offered" || member.id === match.hostId) return;
    const [first, second] = match.seats;
    if (first && second) return;
    await this.options.vet({
      ...match,
      seats: [first ?? seated(member), second ?? seated(member)],
    });
  }

  #guild(id: string): Guild {
    if (this.background.signal.aborted) throw new Refusal(say("closing"));
    const open = this.#guilds.get(id);
    if (open) return open;
    const { store, games, rankings, background } = this;
    const guild = new Guild(id, {
      ...{ store, games, rankings, background, uptime: this.uptime },
      saved: (match, before) => this.#announce("saved", match, before),
      restored: (match) => this.#announce("restored", match),
      settled: (match) => this.#events.emit("settled", match),
      recalled: (match) => this.#events.emit("recalled", match),
      resumed: () => this.#events.emit("resumed", id),
    });
    this.#guilds.set(id, guild);
    return guild;
  }

  #announce(name: "saved" | "restored", match: Match, before?: Match): void {
    if (this.background.signal.aborted) return;
    this.#events.emit(name, match, before);
    this.#conductors.follow(match, name === "restored");
  }
}

function known(match: Match | undefined, { id }: MatchRef): Match {
  if (!match) throw new Refusal(say("unknownMatch", { id: { code: clipped(id) } }));
  return match;
}
