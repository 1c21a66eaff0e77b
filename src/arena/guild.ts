import PQueue from "p-queue";
import { z } from "zod";
import type { RecordKind, Store } from "../store/store.js";
import { type Background, backoff } from "./background.js";
import type { Games } from "./games.js";
import { MATCH, type Match } from "./match.js";
import { newMatch, type Proposal } from "./new-match.js";
import type { News } from "./news.js";
import type { Rankings } from "./rankings/rankings.js";
import { nextInSeries } from "./showdown.js";
import type { Uptime } from "./uptime.js";

/** A guild's time is the uptime of the run that serves it, plus `offset`. */
const liveListSchema = z.object({
  ids: z.array(z.string()),
  /** Matches that have just ended, whose last board a kill could keep from being shown. */
  ended: z.array(z.string()).optional(),
  runId: z.string(),
  offset: z.number(),
  /** Changes from this guild time on may not have been shown when the run began. */
  unseenSince: z.number().optional(),
});
export const LIVE_LIST: RecordKind<z.infer<typeof liveListSchema>> = {
  name: "live",
  version: 1,
  schema: liveListSchema,
};

/** How long a finished match is remembered in the live list. */
const RECALL_MS = 60_000;
/** A change saved this shortly before a restart may never have reached the chat. */
const UNSEEN_MS = 30_000;
/** A run as brief as this may not have shown all that the one before it left unseen. */
const BRIEF_RUN_MS = 5 * 60_000;

export interface GuildServices {
  readonly store: Store;
  readonly games: Games;
  readonly rankings: Rankings;
  readonly uptime: Uptime;
  readonly background: Background;
  readonly news: News;
  /** Sets the match's clock and bots going. */
  conduct(match: Match, restored: boolean): void;
}

/**
 * The one writer of a guild's matches. Changes are made one at a time and saved before anyone hears
 * of them. After a failed write nothing in memory is trusted: the guild recovers as after a restart.
 */
export class Guild {
  readonly #queue = new PQueue({ concurrency: 1 });
  #matches = new Map<string, Match>();
  /** Live matches of games that this process does not offer. They are kept for one that does. */
  #dormant: string[] = [];
  #ended = new Set<string>();
  #offset = 0;
  #leftUnseen: number | undefined;
  #trusted = false;
  #resumed = false;
  #failures = 0;
  #retry: NodeJS.Timeout | undefined;

  constructor(
    readonly id: string,
    private readonly services: GuildServices,
  ) {}

  /** The time that clocks run on, which stands still during downtime. */
  now(): number {
    return this.services.uptime.now() + this.#offset;
  }

  /** The guild time from which the changes of a restored match may never have reached the chat. */
  get unseenSince(): number {
    return (this.#resumed ? undefined : this.#leftUnseen) ?? this.now() - UNSEEN_MS;
  }

  get live(): Match[] {
    return [...this.#matches.values()].filter((match) => match.status !== "over");
  }

  async find(id: string): Promise<Match | undefined> {
    return this.#matches.get(id) ?? (await this.services.store.get(MATCH, [this.id, id]));
  }

  /** Runs a task alone, on a recovered guild. `create` and `save` are for use within one. */
  exclusively<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.#queue.add(async () => {
      if (!this.#trusted) await this.#writing(() => this.#recover());
      return task();
    });
  }

  drained(): Promise<void> {
    return this.#queue.onIdle();
  }

  async create(proposal: Proposal): Promise<Match> {
    const { games, store } = this.services;
    const match = newMatch(games.get(proposal.game).game, proposal, this.now());
    await this.#writing(async () => {
      await this.#writeList([...this.#matches.keys(), match.id]);
      await store.set(MATCH, [this.id, match.id], match);
    });
    this.#matches.set(match.id, match);
    this.#announce("saved", match);
    return match;
  }

  /** Replaces a live match. A result is saved together with all that it will change. */
  async save(changed: Match): Promise<Match> {
    const { store, rankings, background } = this.services;
    const over = changed.status === "over";
    const match = over ? { ...changed, postings: await rankings.postingsFor(changed) } : changed;
    await this.#writing(() => store.set(MATCH, [this.id, match.id], match));
    const before = this.#matches.get(match.id);
    this.#matches.set(match.id, match);
    this.#announce("saved", match, before);
    // The result stands once it is saved: if settling fails, recovery finishes it.
    if (over) await this.#writing(() => this.#settle(match)).catch((e) => background.report(e));
    return match;
  }

  /** Replaces a match's record without telling anyone. Its position and status must stay as they are. */
  async rewrite(match: Match): Promise<void> {
    await this.#writing(() => this.services.store.set(MATCH, [this.id, match.id], match));
    if (this.#matches.has(match.id)) this.#matches.set(match.id, match);
  }

  /** Has the next task begin by reading the guild back from the store. */
  distrust(): void {
    this.#trusted = false;
  }

  #announce(name: "saved" | "restored", match: Match, before?: Match): void {
    const { background, news, conduct } = this.services;
    if (background.signal.aborted) return;
    news.tell(name, match, before);
    conduct(match, name === "restored");
  }

  async #writing(writes: () => Promise<void>): Promise<void> {
    try {
      await writes();
    } catch (error) {
      this.#trusted = false;
      clearTimeout(this.#retry);
      const recover = (): Promise<void> => this.exclusively(async () => {});
      this.#retry = this.services.background.later(backoff(++this.#failures), recover);
      throw error;
    }
  }

  #writeList(ids: readonly string[]): Promise<void> {
    const { store, uptime } = this.services;
    return store.set(LIVE_LIST, [this.id], {
      ids: [...ids, ...this.#dormant],
      runId: uptime.runId,
      offset: this.#offset,
      ended: [...this.#ended],
      unseenSince: this.#leftUnseen,
    });
  }

  #rememberAWhile(id: string): void {
    this.#ended.add(id);
    const forget = async (): Promise<void> => {
      // While others are remembered, the last of them saves the list for all.
      if (!this.#ended.delete(id) || this.#ended.size > 0) return;
      await this.#writing(() => this.#writeList([...this.#matches.keys()]));
    };
    this.services.background.later(RECALL_MS, () => this.exclusively(forget));
  }

  async #recall(id: string): Promise<void> {
    const match = await this.find(id);
    if (!match) return;
    this.#rememberAWhile(id);
    this.services.news.tell("recalled", match);
  }

  async #settle(match: Match): Promise<void> {
    await this.services.rankings.post(match);
    const next = nextInSeries(match);
    if (next && !(await this.find(next.id))) await this.create(next);
    if (!match.unwatched || match.messageId) this.#rememberAWhile(match.id);
    await this.#writeList([...this.#matches.keys()].filter((id) => id !== match.id));
    this.#matches.delete(match.id);
    this.services.news.tell("settled", match);
  }

  async #recover(): Promise<void> {
    const { store, uptime, games } = this.services;
    await store.writable(this.id);
    const list = await store.get(LIVE_LIST, [this.id]);
    const listed = await Promise.all(
      (list?.ids ?? []).map((id) => store.get(MATCH, [this.id, id])),
    );
    const stored = listed.filter((match) => match !== undefined);
    const playable = ({ game, rulesVersion }: Match): boolean =>
      games.ids.includes(game) && games.get(game).game.rulesVersion === rulesVersion;
    const known = this.#matches;
    const matches = new Map(stored.filter(playable).map((match) => [match.id, match]));

    const takingOver = list !== undefined && list.runId !== uptime.runId && stored.length > 0;
    if (takingOver) {
      const lasted = await uptime.endOf(list.runId);
      const lastPulse = lasted + list.offset;
      this.#offset = Math.max(lastPulse, ...stored.map(({ clock }) => clock.since)) - uptime.now();
      const inherited = lasted < BRIEF_RUN_MS ? list.unseenSince : undefined;
      this.#leftUnseen = inherited ?? this.now() - UNSEEN_MS;
    }
    this.#dormant = stored.filter((match) => !playable(match)).map(({ id }) => id);
    this.#ended = new Set(list?.ended);
    if (takingOver) await this.#writeList([...matches.keys()]);
    this.#matches = matches;

    for (const match of [...matches.values()]) {
      // A write that reported failure may have gone through all the same.
      const before = known.get(match.id);
      if (before && before.revision !== match.revision) this.#announce("saved", match, before);
      else this.#announce("restored", match);
    }
    if (!this.#resumed) for (const id of list?.ended ?? []) await this.#recall(id);
    for (const match of [...matches.values()])
      if (match.status === "over") await this.#settle(match);
    for (const match of known.values()) {
      if (match.status === "over" && !stored.some(({ id }) => id === match.id)) {
        this.services.news.tell("settled", match);
      }
    }
    this.#trusted = true;
    this.#failures = 0;
    if (!this.#resumed) this.services.news.tell("resumed", this.id);
    this.#resumed = true;
  }
}
