import { Refusal } from "../../core/refusal.js";
import { clipped } from "../../core/text.js";
import { PagedList } from "../../store/paged-list.js";
import type { Key, Store } from "../../store/store.js";
import type { Arena } from "../arena.js";
import { EngineShelf } from "../engines/shelf.js";
import { calendarOf, listAs } from "./calendar.js";
import { say } from "./messages.js";
import {
  BOARD,
  type Board,
  type BoardGame,
  ENTRANT,
  type Entrant,
  HEAD,
  type Head,
  LIMITS,
  type Tournament,
  type TournamentRef,
} from "./records.js";

/** Where a game is: its board among all of the tournament's, and its place on that board. */
export type GamePlace = readonly [board: number, game: number];

export function unknownTournament(typed: string): Refusal {
  return new Refusal(say("unknown", { name: { code: clipped(typed) } }));
}

function keyOf({ guildId, id }: TournamentRef): Key {
  return [guildId, id];
}

/** The field is a list apart from the sign-ups, so that a start cut short leaves those whole. */
function entrantsKey(head: Head): Key {
  return [...keyOf(head), head.startedAt === undefined ? "sign-ups" : "field"];
}

/** One tournament in memory and in the store. After a failed write it must be loaded afresh. */
export class Ledger implements Tournament {
  private constructor(
    private readonly arena: Arena,
    public head: Head,
    public entrants: readonly Entrant[],
    public boards: readonly Board[],
    public isLive: boolean,
  ) {}

  static async create(arena: Arena, head: Head): Promise<void> {
    await arena.store.set(HEAD, keyOf(head), head);
    await listAs(arena.store, head, "live");
  }

  static async load(arena: Arena, ref: TournamentRef): Promise<Ledger> {
    const { store } = arena;
    const head = await store.get(HEAD, keyOf(ref));
    if (!head) throw unknownTournament(ref.id);
    const entrants = await new PagedList(store, ENTRANT).slice(entrantsKey(head), 0, head.entrants);
    const boards = await new PagedList(store, BOARD).slice(keyOf(head), 0, head.boards);
    const isLive = (await calendarOf(store, ref.guildId)).live.some(({ id }) => id === ref.id);
    return new Ledger(arena, head, entrants, boards, isLive);
  }

  /** Once the arcade closes, the records may be another process's to write. */
  get #store(): Store {
    this.arena.background.signal.throwIfAborted();
    return this.arena.store;
  }

  /** The tournament as it stands, which later changes leave alone. */
  snapshot(): Tournament {
    return { head: this.head, entrants: this.entrants, boards: this.boards };
  }

  /** Everyone who signed up, whether or not they came to play. */
  async signUps(): Promise<Entrant[]> {
    const key = entrantsKey({ ...this.head, startedAt: undefined });
    return new PagedList(this.#store, ENTRANT).slice(key, 0, LIMITS.entrants);
  }

  async change(changes: Partial<Head>): Promise<void> {
    const head = { ...this.head, ...changes };
    await this.#store.set(HEAD, keyOf(head), head);
    this.head = head;
  }

  /** Replaces an entrant, or adds the next one. */
  async putEntrant(index: number, entrant: Entrant): Promise<void> {
    await new PagedList(this.#store, ENTRANT).put(entrantsKey(this.head), index, entrant);
    if (index === this.head.entrants) await this.change({ entrants: index + 1 });
    this.entrants = this.entrants.toSpliced(index, 1, entrant);
  }

  setWithdrawn(index: number, withdrawn: boolean): Promise<void> {
    return this.putEntrant(index, { ...this.entrants[index], withdrawn });
  }

  async begin(
    field: readonly Entrant[],
    plan: Pick<Head, "rounds" | "gamesPerBoard">,
  ): Promise<void> {
    const start = { ...plan, status: "running", startedAt: Date.now() } as const;
    const key = entrantsKey({ ...this.head, ...start });
    await this.#hold(field);
    for (const [index, entrant] of field.entries()) {
      await new PagedList(this.#store, ENTRANT).put(key, index, entrant);
    }
    await this.change({ ...start, entrants: field.length });
    this.entrants = field;
  }

  async addRound(boards: readonly Board[]): Promise<void> {
    const { round, boards: before } = this.head;
    for (const [at, board] of boards.entries()) await this.#putBoard(before + at, board);
    await this.change({ round: round + 1, boards: before + boards.length });
    this.boards = [...this.boards, ...boards];
  }

  async putGames(index: number, games: BoardGame[]): Promise<void> {
    const board = { ...this.boards[index], games };
    await this.#putBoard(index, board);
    this.boards = this.boards.with(index, board);
  }

  putGame([board, at]: GamePlace, game: BoardGame): Promise<void> {
    return this.putGames(board, this.boards[board].games.with(at, game));
  }

  /** Files a tournament away once nothing is left to do for it. */
  async retire(): Promise<void> {
    await this.#hold([]);
    await listAs(this.#store, this.head, "past");
    this.isLive = false;
  }

  /** Makes a finished tournament a running one, which finishes again when its games are done. */
  async reopen(): Promise<void> {
    if (this.head.status !== "finished") return;
    await listAs(this.#store, this.head, "live");
    this.isLive = true;
    await this.#hold(this.entrants);
    await this.change({ status: "running", reopened: (this.head.reopened ?? 0) + 1 });
  }

  #putBoard(index: number, board: Board): Promise<void> {
    return new PagedList(this.#store, BOARD).put(keyOf(this.head), index, board);
  }

  /** Keeps these versions of uploaded engines, whatever their authors upload or remove. */
  #hold(field: readonly Entrant[]): Promise<void> {
    const ids = field.flatMap(({ player }) => (player.kind === "bot" ? player.id : []));
    return new EngineShelf(this.#store).hold(this.head.guildId, this.head.id, ids);
  }
}
