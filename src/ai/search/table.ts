import { NO_MOVE } from "./search-game.js";

export const LOWER_BOUND = 1;
export const UPPER_BOUND = 2;
export const EXACT = LOWER_BOUND | UPPER_BOUND;
export const MISS = -1;

/** An entry is four words: high key, move, score and evaluation, and the details below. */
const WORDS = 4;
const MOVE = 1;
const SCORES = 2;
const DETAILS = 3;
const DEPTH_MASK = 0xff;
const BOUND_SHIFT = 8;
const AGE_STEP = 1 << 10;
const AGE_MASK = 0xfc00;
/** The top of the low key, which the index does not use up, also guards against collisions. */
const CHECK_MASK = ~0xffff;
/** An entry of this search gives way to one that is at most this much shallower. */
const DEPTH_TOLERANCE = 4;

/** Tables this large share one array on a thread, where searches take turns: each is megabytes. */
const SHARED_BITS = 19;
const sharedArray: { words?: Int32Array; user?: Table } = {};

function wordsFor(bits: number): Int32Array {
  if (bits !== SHARED_BITS) return new Int32Array(WORDS << bits);
  sharedArray.words ??= new Int32Array(WORDS << bits);
  return sharedArray.words;
}

/** The transposition table: what earlier searches found out about positions. */
export class Table {
  readonly #words: Int32Array;
  readonly #indexMask: number;
  #age = 0;

  constructor(bits: number) {
    this.#words = wordsFor(bits);
    this.#indexMask = (1 << bits) - 1;
  }

  clear(): void {
    this.#words.fill(0);
    if (this.#words === sharedArray.words) sharedArray.user = this;
  }

  /** Begins a search: new entries may replace all that are there, and another table's are wiped. */
  age(): void {
    if (this.#words === sharedArray.words && sharedArray.user !== this) this.clear();
    this.#age = (this.#age + AGE_STEP) & AGE_MASK;
  }

  /** The position's entry, or `MISS`. It is valid until the next `store`. */
  find(keyLow: number, keyHigh: number): number {
    const entry = (keyLow & this.#indexMask) * WORDS;
    const details = this.#words[entry + DETAILS];
    const matches = this.#words[entry] === (keyHigh | 0) && ((details ^ keyLow) & CHECK_MASK) === 0;
    return matches && details !== 0 ? entry : MISS;
  }

  move(entry: number): number {
    return this.#words[entry + MOVE];
  }

  score(entry: number): number {
    return this.#words[entry + SCORES] >> 16;
  }

  evaluation(entry: number): number {
    return (this.#words[entry + SCORES] << 16) >> 16;
  }

  depth(entry: number): number {
    return this.#words[entry + DETAILS] & DEPTH_MASK;
  }

  bound(entry: number): number {
    return (this.#words[entry + DETAILS] >> BOUND_SHIFT) & EXACT;
  }

  store(
    keyLow: number,
    keyHigh: number,
    depth: number,
    bound: number,
    move: number,
    score: number,
    evaluation: number,
  ): void {
    const words = this.#words;
    const entry = (keyLow & this.#indexMask) * WORDS;
    const current = (words[entry + DETAILS] & AGE_MASK) === this.#age;
    if (current && bound !== EXACT && depth + DEPTH_TOLERANCE < this.depth(entry)) return;
    if (move !== NO_MOVE || words[entry] !== (keyHigh | 0)) words[entry + MOVE] = move;
    words[entry] = keyHigh;
    words[entry + SCORES] = (score << 16) | (evaluation & 0xffff);
    words[entry + DETAILS] = (keyLow & CHECK_MASK) | this.#age | (bound << BOUND_SHIFT) | depth;
  }
}

/** Whether a score with this bound settles on which side of `beta` the true score lies. */
export function settles(bound: number, score: number, beta: number): boolean {
  return (bound & (score >= beta ? LOWER_BOUND : UPPER_BOUND)) !== 0;
}
