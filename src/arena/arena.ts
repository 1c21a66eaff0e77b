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
import type { Guild } from "./guild.js";
import { Guilds } from "./guilds.js";
import { Languages } from "./languages.js";
import { type Limits, readLimits } from "./limits.js";
import type { Match } from "./match.js";
import { say } from "./messages.js";
import type { Proposal } from "./new-match.js";
import { News } from "./news.js";
import { seated } from "./player.js";
import { Rankings } from "./rankings/rankings.js";
import { realTimeFor } from "./real-time.js";
import { Roster } from "./roster.js";
import { type HostSettings, Settings } from "./settings/settings.js";
import { step } from "./step.js";
import { scheduleSweep } from "./sweep.js";
import { Uptime } from "./uptime.js";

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
  readonly on: News["on"];
  readonly #guilds: Guilds;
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
    const reachable = (): boolean => this.links.values().some((isUp) => isUp());
    this.uptime = new Uptime(this.store, () => this.#conductors.size > 0, reachable);
    const { store, games, rankings, uptime, background } = this;
    const news = new News(background);
    this.on = news.on.bind(news);
    this.#guilds = new Guilds({
      ...{ store, games, rankings, uptime, background, news },
      conduct: (match, restored) => this.#conductors.follow(match, restored),
    });
    scheduleSweep(this.store, this.background, this.uptime.runId);
  }

  /** The guild's time, which match clocks are kept in. */
  now(guildId: string): number {
    return this.#guilds.get(guildId).now();
  }

  /** The guild time from which the changes of a restored match may never have reached the chat. */
  unseenSince(guildId: string): number {
    return this.#guilds.get(guildId).unseenSince;
  }

  /** The guild's unfinished matches, oldest first. The first call for a guild resumes them. */
  live(guildId: string): Promise<Match[]> {
    return this.amend(guildId, async (guild) => guild.live);
  }

  /** Takes up a guild's unfinished matches, in turn with other guilds'. */
  resume(guildId: string): void {
    this.#awakening.guild(() => this.live(guildId));
  }

  /** The unfinished matches of every guild that this process has resumed. */
  liveEverywhere(): Match[] {
    return this.#guilds.live;
  }

  /** Waits until every result has reached the rankings, if this process has resumed the guild. */
  caughtUp(guildId: string): Promise<void> {
    return this.#guilds.caughtUp(guildId);
  }

  /** A match, live or finished, if there is one. */
  find({ guildId, id }: MatchRef): Promise<Match | undefined> {
    return this.amend(guildId, (guild) => guild.find(id));
  }

  async match(ref: MatchRef): Promise<Match> {
    return known(await this.find(ref), ref);
  }

  /** Runs a task that changes a guild's records, while nothing else happens to its matches. */
  amend<Result>(guildId: string, task: (guild: Guild) => Promise<Result>): Promise<Result> {
    const guild = this.#guilds.get(guildId);
    return guild.exclusively(() => task(guild));
  }

  /** Starts a match. If one with its id exists, that one is returned and nothing is started. */
  async start(proposal: Proposal): Promise<Match> {
    await this.roster.vet(proposal);
    if (!proposal.tournamentId) await this.options.vet(proposal);
    return this.amend(proposal.guildId, async (guild) => {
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
    return this.amend(ref.guildId, async (guild) => {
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
    return this.amend(ref.guildId, async (guild) => {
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
    await this.#guilds.drained();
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
}

function known(match: Match | undefined, { id }: MatchRef): Match {
  if (!match) throw new Refusal(say("unknownMatch", { id: { code: clipped(id) } }));
  return match;
}
