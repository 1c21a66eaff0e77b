import { LRUCache } from "lru-cache";
import { Turnstile } from "../../core/turnstile.js";
import { PagedList } from "../../store/paged-list.js";
import type { Key, Store } from "../../store/store.js";
import { type Match, playersOf } from "../match.js";
import { playerKey } from "../player.js";
import { type Account, divisionOf, postingsFor } from "./postings.js";
import {
  CAREER,
  type Career,
  type Division,
  HISTORY_ENTRY,
  type HistoryEntry,
  type Posting,
  type Ranking,
  STANDING,
  type Standing,
  seasonOf,
  TABLE_HEAD,
  type TableHead,
} from "./records.js";
import { Seasons } from "./seasons.js";
import { Table } from "./table.js";

export type TableKey = readonly [guildId: string, game: string, division: Division];

/** Each season has tables of its own, so starting one moves nothing. */
export function storedAt([guildId, game, division]: TableKey, season: number): Key {
  return [guildId, game, season === 1 ? division : `${division}-${season}`];
}

const ROWS_IN_MEMORY = 500_000;

/** Every guild's tables and histories. */
export class Rankings {
  readonly seasons: Seasons;
  readonly #standings: PagedList<Standing>;
  readonly #histories: PagedList<HistoryEntry>;
  readonly #loads = new Turnstile();
  readonly #tables = new LRUCache<string, Table>({
    maxSize: ROWS_IN_MEMORY,
    sizeCalculation: (table) => Math.min(ROWS_IN_MEMORY, table.size + 50),
  });
  /** Changes made to a table while it is being loaded, which the load may have missed. */
  readonly #missed = new Map<string, Ranking[]>();

  constructor(private readonly store: Store) {
    this.seasons = new Seasons(store);
    this.#standings = new PagedList(store, STANDING);
    this.#histories = new PagedList(store, HISTORY_ENTRY);
  }

  /** Works out what a finished match changes, without changing it. */
  async postingsFor(match: Match): Promise<Posting[]> {
    if (!match.result || match.result.void) return [];
    const table: TableKey = [match.guildId, match.game, divisionOf(match)];
    const season = await this.seasons.current(match.guildId);
    const [head, ...accounts] = await Promise.all([
      this.head(table, season),
      ...playersOf(match).map((player) => this.#account(table, season, playerKey(player))),
    ]);
    return postingsFor(match, match.result, accounts, head);
  }

  /** Applies a match's postings. Safe to repeat, until the guild's next result is worked out. */
  async post({ guildId, game, postings = [] }: Match): Promise<void> {
    for (const posting of postings) {
      const { player, career, ranking } = posting;
      await this.enter(guildId, posting);
      const table = ranking && storedAt([guildId, game, ranking.division], seasonOf(career));
      if (table) await this.#rank(table, ranking);
      await this.store.set(CAREER, [guildId, game, player], career);
    }
  }

  /** Writes a posting's line of its player's history. */
  enter(guildId: string, { player, career, entry }: Posting): Promise<void> {
    return this.#histories.put([guildId, entry.game, player], career.played - 1, entry);
  }

  /** Replaces rows of a table, by slot, out of the order of results. */
  async restate(table: Key, rows: ReadonlyMap<number, Standing>): Promise<void> {
    for (const [slot, standing] of rows) await this.#standings.put(table, slot, standing);
    const { size, revision } = await this.#head(table);
    await this.store.set(TABLE_HEAD, table, { size, revision: revision + 1 });
  }

  /** Drops what is remembered of a guild whose records have been deleted. */
  forget(guildId: string): void {
    const names = [...this.#tables.keys()].filter((name) => JSON.parse(name)[0] === guildId);
    for (const name of names) this.#tables.delete(name);
  }

  head(table: TableKey, season: number): Promise<TableHead> {
    return this.#head(storedAt(table, season));
  }

  async career(guildId: string, game: string, player: string): Promise<Career> {
    return (await this.store.get(CAREER, [guildId, game, player])) ?? { played: 0 };
  }

  /** A player's latest games, newest first. */
  async history(
    guildId: string,
    game: string,
    player: string,
    count: number,
  ): Promise<HistoryEntry[]> {
    const { played } = await this.career(guildId, game, player);
    const list = [guildId, game, player];
    return (await this.#histories.slice(list, Math.max(0, played - count), played)).reverse();
  }

  /** The table as it is stored now, whichever process writes it. By default, this season's. */
  async table(which: TableKey, season?: number): Promise<Table> {
    const key = storedAt(which, season ?? (await this.seasons.current(which[0])));
    const name = JSON.stringify(key);
    return this.#loads.run(name, async () => {
      const missed: Ranking[] = [];
      this.#missed.set(name, missed);
      try {
        const { size, revision } = await this.#head(key);
        const known = this.#tables.get(name);
        // A copy is ahead of the store if it has just been changed here, or else the guild was deleted.
        const mayBeAhead = missed.length > 0 && known !== undefined && known.revision > revision;
        if (known && (known.revision === revision || mayBeAhead)) return known;
        const table = await Table.of(this.#standings.read(key, 0, size), revision);
        for (const ranking of missed) keepUp(table, ranking);
        this.#tables.set(name, table);
        return table;
      } finally {
        this.#missed.delete(name);
      }
    });
  }

  async #head(table: Key): Promise<TableHead> {
    return (await this.store.get(TABLE_HEAD, table)) ?? { size: 0, revision: 0 };
  }

  async #account(table: TableKey, season: number, player: string): Promise<Account> {
    const last = await this.career(table[0], table[1], player);
    const career = seasonOf(last) === season ? last : { played: last.played, season };
    if (career.slot === undefined || (table[2] === "members" && player.startsWith("bot:"))) {
      return { career };
    }
    const [standing] = await this.#standings.slice(
      storedAt(table, season),
      career.slot,
      career.slot + 1,
    );
    return { career, standing };
  }

  async #rank(key: Key, ranking: Ranking): Promise<void> {
    await this.#standings.put(key, ranking.slot, ranking.standing);
    await this.store.set(TABLE_HEAD, key, ranking.head);
    const name = JSON.stringify(key);
    const table = this.#tables.get(name);
    if (table) keepUp(table, ranking);
    this.#missed.get(name)?.push(ranking);
  }
}

/** Applies the change that comes next. After a gap the table stays behind, and is loaded afresh. */
function keepUp(table: Table, { standing, head }: Ranking): void {
  if (head.revision !== table.revision + 1) return;
  table.put(standing);
  table.revision = head.revision;
}
