import type { History } from "./history.js";
import { scratchList } from "./scratch.js";
import { NO_MOVE, type SearchGame } from "./search-game.js";

const TABLE_MOVE = 0;
const RANK_NOISY = 1;
const WINNING_NOISY = 2;
const QUIET = 3;
const LOSING_NOISY = 4;
const KILLER_BONUS = 1 << 16;

/**
 * Hands out one node's moves, the likeliest refutation first: the table's move, noisy moves that
 * lose nothing, the killer, quiet moves by history, and the other noisy moves. A stage is ranked
 * only when it is reached, since most nodes end at their first move.
 */
export class MovePicker {
  readonly #history: History;
  readonly #ply: number;
  readonly #moves: Int32Array;
  readonly #ranks: Int32Array;
  readonly #losing: Int32Array;
  #stage = TABLE_MOVE;
  #tableMove = NO_MOVE;
  #cursor = 0;
  #noisyEnd = 0;
  #end = 0;
  #losingCursor = 0;
  #losingEnd = 0;
  #skipsQuiet = false;
  #skipsLosing = false;

  constructor(history: History, ply: number, maxMoves: number) {
    this.#history = history;
    this.#ply = ply;
    this.#moves = scratchList("moves", ply, maxMoves);
    this.#ranks = scratchList("ranks", ply, maxMoves);
    this.#losing = scratchList("losing", ply, maxMoves);
  }

  start(game: SearchGame, tableMove: number, noisyOnly: boolean): void {
    this.#end = noisyOnly ? game.generateNoisy(this.#moves) : game.generate(this.#moves);
    this.#stage = TABLE_MOVE;
    this.#tableMove = tableMove;
    this.#cursor = 0;
    this.#losingCursor = 0;
    this.#losingEnd = 0;
    this.#skipsQuiet = false;
    this.#skipsLosing = noisyOnly;
  }

  skipQuiet(): void {
    this.#skipsQuiet = true;
  }

  /** The next move, or `NO_MOVE` after the last. */
  next(game: SearchGame): number {
    if (this.#stage === TABLE_MOVE) {
      this.#stage = RANK_NOISY;
      if (this.#takeTableMove()) return this.#tableMove;
    }
    if (this.#stage === RANK_NOISY) {
      this.#rankNoisy(game);
      this.#stage = WINNING_NOISY;
    }
    if (this.#stage === WINNING_NOISY) {
      while (this.#cursor < this.#noisyEnd) {
        const move = this.#takeBest(this.#noisyEnd);
        if (game.gainsAtLeast(move, 0)) return move;
        if (!this.#skipsLosing) this.#losing[this.#losingEnd++] = move;
      }
      if (!this.#skipsQuiet) this.#rankQuiet(game);
      this.#stage = QUIET;
    }
    if (this.#stage === QUIET) {
      if (!this.#skipsQuiet && this.#cursor < this.#end) return this.#takeBest(this.#end);
      this.#stage = LOSING_NOISY;
    }
    return this.#losingCursor < this.#losingEnd ? this.#losing[this.#losingCursor++] : NO_MOVE;
  }

  /** Only a generated move is trusted, since two positions can share a table entry. */
  #takeTableMove(): boolean {
    const moves = this.#moves;
    const tableMove = this.#tableMove;
    if (tableMove === NO_MOVE) return false;
    for (let index = 0; index < this.#end; index++) {
      if (moves[index] !== tableMove) continue;
      moves[index] = moves[this.#cursor++];
      return true;
    }
    return false;
  }

  /** Gathers the noisy moves at the front. */
  #rankNoisy(game: SearchGame): void {
    const moves = this.#moves;
    let noisyEnd = this.#cursor;
    for (let index = noisyEnd; index < this.#end; index++) {
      const move = moves[index];
      if (!game.isNoisy(move)) continue;
      moves[index] = moves[noisyEnd];
      moves[noisyEnd] = move;
      this.#ranks[noisyEnd++] = game.priority(move);
    }
    this.#noisyEnd = noisyEnd;
  }

  #rankQuiet(game: SearchGame): void {
    const history = this.#history;
    const ply = this.#ply;
    const killer = history.killer(ply);
    for (let index = this.#cursor; index < this.#end; index++) {
      const move = this.#moves[index];
      const rank = game.priority(move) + history.merit(ply, game.slot(move));
      this.#ranks[index] = move === killer ? rank + KILLER_BONUS : rank;
    }
  }

  #takeBest(end: number): number {
    const moves = this.#moves;
    const ranks = this.#ranks;
    const first = this.#cursor++;
    let best = first;
    let bestRank = ranks[first];
    for (let index = first + 1; index < end; index++) {
      if (ranks[index] <= bestRank) continue;
      best = index;
      bestRank = ranks[index];
    }
    const move = moves[best];
    moves[best] = moves[first];
    ranks[best] = ranks[first];
    return move;
  }
}
