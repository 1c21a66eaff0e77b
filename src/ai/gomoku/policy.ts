import { SIZES } from "../../games/gomoku/board.js";
import type { Point } from "../../games/stones/grid.js";
import { MOVER, roleOf, WAITER } from "./features.js";
import type { Field } from "./field.js";
import { type Knowledge, NO_DISTANCE, offsetOf } from "./knowledge.js";

const MOST_POINTS = SIZES.most ** 2;
/** Set in a point's shapes if either colour has a stone in line with it, and room for five. */
const IN_PLAY = 0xcccccccc | 0;
/** Appeals are 16-bit numbers. Counting them in bands finds the best few without a sort. */
const BAND_BITS = 7;
const ZERO_BAND = 1 << (15 - BAND_BITS);

const bandCounts = new Int32Array(2 * ZERO_BAND);

/** Guesses which moves are best. A move's appeal is the log-odds of that, times `WEIGHT_SCALE`. */
export class Policy {
  readonly #field: Field;
  readonly #nearness: readonly Int16Array[];
  readonly #offsets: Int16Array;
  readonly #rootCount: number;
  /** A row for each number of stones since the root: every ranked move's appeal, then the best. */
  readonly #appeals: Int16Array;

  constructor(field: Field, knowledge: Knowledge) {
    const { grid, stones, count } = field.board;
    this.#field = field;
    this.#nearness = knowledge.nearness;
    this.#offsets = Int16Array.from(stones, (_, point) => offsetOf(grid.x(point), grid.y(point)));
    this.#rootCount = count;
    this.#appeals = new Int16Array((MOST_POINTS + 1) * (stones.length - count + 1));
  }

  /** Writes about `wanted` points whose shapes appeal most, and returns their number. */
  pick(moves: Int32Array, wanted: number): number {
    const { mover, waiter, board } = this.#field;
    const { shapes } = board;
    const own = mover.appeal[MOVER];
    const theirs = waiter.appeal[WAITER];
    const ownShift = mover.shift;
    let found = 0;
    let top = 0;
    for (let point = 0; point < shapes.length; point++) {
      const both = shapes[point];
      if ((both & IN_PLAY) === 0) continue;
      const appeal = own[(both >> ownShift) & 0xffff] + theirs[(both >> (16 - ownShift)) & 0xffff];
      const band = (appeal >> BAND_BITS) + ZERO_BAND;
      bandCounts[band]++;
      if (band > top) top = band;
      moves[found++] = (band << 16) | point;
    }
    let least = top + 1;
    for (let left = Math.min(wanted, found); left > 0;) left -= bandCounts[--least];
    let end = 0;
    for (let index = 0; index < found; index++) {
      const entry = moves[index];
      bandCounts[entry >> 16] = 0;
      moves[end] = entry & 0xffff;
      end += (((entry >> 16) - least) >>> 31) ^ 1;
    }
    return end;
  }

  /** Rates the moves of this position, for `shortfall`. */
  rank(moves: Int32Array, end: number): void {
    const { mover, waiter, board, pressed } = this.#field;
    const own = mover.appeal[roleOf(MOVER, pressed)];
    const theirs = waiter.appeal[roleOf(WAITER, pressed)];
    const offsets = this.#offsets;
    const fromOwn = NO_DISTANCE - offsets[this.#field.lastStone(MOVER)];
    const fromTheirs = NO_DISTANCE - offsets[this.#field.lastStone(WAITER)];
    const nearOwn = this.#nearness[MOVER];
    const nearTheirs = this.#nearness[WAITER];
    const row = (MOST_POINTS + 1) * (board.count - this.#rootCount);
    let best = -0x8000;
    for (let index = 0; index < end; index++) {
      const point = moves[index];
      const nearness = nearOwn[fromOwn + offsets[point]] + nearTheirs[fromTheirs + offsets[point]];
      const appeal = own[mover.shapesAt(point)] + theirs[waiter.shapesAt(point)] + nearness;
      this.#appeals[row + point] = appeal;
      if (appeal > best) best = appeal;
    }
    this.#appeals[row + MOST_POINTS] = best;
  }

  /** How much less a ranked move appeals than the best one. */
  shortfall(move: Point): number {
    const row = (MOST_POINTS + 1) * (this.#field.board.count - this.#rootCount);
    return this.#appeals[row + MOST_POINTS] - this.#appeals[row + move];
  }
}
