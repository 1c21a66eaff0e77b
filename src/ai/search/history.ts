import { MAX_PLY } from "./score.js";
import { scratchCounters } from "./scratch.js";
import { NO_MOVE } from "./search-game.js";

const LIMIT_BITS = 14;
/** The replies to the opponent's last move and the follow-ups to one's own are both kept. */
const LOOKBACK = 2;

/** Moves a counter toward its limit, the more slowly the nearer it is. */
export function nudge(counters: Int16Array, index: number, bonus: number): void {
  const value = counters[index];
  counters[index] = value + bonus - (((value * Math.abs(bonus)) / (1 << LIMIT_BITS)) | 0);
}

/** Which quiet moves have refuted others: anywhere, after certain moves, and at each ply. */
export class History {
  readonly #slots: number;
  readonly #anywhere: Int16Array;
  /** A row for each earlier move, and a last one for a pass or the start of the search. */
  readonly #following: Int16Array;
  readonly #rows = new Int32Array(MAX_PLY + LOOKBACK + 1);
  readonly #killers = new Int32Array(MAX_PLY + 2);

  constructor(slots: number, forgetful = false) {
    const pairs = (slots + 1) * slots;
    this.#slots = slots;
    this.#anywhere = new Int16Array(slots);
    this.#following = forgetful ? scratchCounters(pairs) : new Int16Array(pairs);
    this.#rows.fill(slots * slots);
    this.#killers.fill(NO_MOVE);
  }

  clear(): void {
    this.#anywhere.fill(0);
    this.#following.fill(0);
    this.#killers.fill(NO_MOVE);
  }

  notePlayed(ply: number, slot: number): void {
    this.#rows[ply + LOOKBACK] = slot * this.#slots;
    this.#killers[ply + 2] = NO_MOVE;
  }

  notePass(ply: number): void {
    this.notePlayed(ply, this.#slots);
  }

  killer(ply: number): number {
    return this.#killers[ply];
  }

  noteKiller(ply: number, move: number): void {
    this.#killers[ply] = move;
  }

  merit(ply: number, slot: number): number {
    const following = this.#following;
    const rows = this.#rows;
    return this.#anywhere[slot] + following[rows[ply] + slot] + following[rows[ply + 1] + slot];
  }

  reward(ply: number, slot: number, bonus: number): void {
    nudge(this.#anywhere, slot, bonus);
    nudge(this.#following, this.#rows[ply] + slot, bonus);
    nudge(this.#following, this.#rows[ply + 1] + slot, bonus);
  }
}
