import { type Board, MOST_CHANGES, shiftOf } from "../../games/gomoku/board.js";
import { foulAt } from "../../games/gomoku/renju.js";
import { reachesFour } from "../../games/gomoku/shape.js";
import { BLACK, type Point, type Stone } from "../../games/stones/grid.js";
import { MOVER } from "./features.js";
import type { Knowledge } from "./knowledge.js";
import * as knowledgeLayout from "./knowledge.js";

const { TERMS, THREAT_TERMS } = knowledgeLayout;

/** A row of totals has the point terms, and then the length of the list of fours. */
const FOURS_LISTED = TERMS;
const ROW = 8;

/** One colour's totals over the empty points, kept up stone by stone. Undoing a stone is free. */
export class Side {
  /** True for renju's Black. */
  readonly restricted: boolean;
  readonly appeal: readonly Int16Array[];
  /** Where this colour's half of a point's shapes begins. */
  readonly shift: number = 0;
  readonly #board: Board;
  readonly #terms: Int32Array;
  /** A row for each number of stones on the board. */
  readonly #totals: Int32Array;
  /** Points that made a four when this colour last played near them. Some no longer do. */
  readonly #fours: Int16Array;
  readonly #seen: Int32Array;
  #visit = 0;

  constructor(
    board: Board,
    readonly stone: Stone,
    knowledge: Knowledge,
  ) {
    const points = board.stones.length;
    this.restricted = board.rule === "renju" && stone === BLACK;
    const tables = this.restricted ? knowledge.restricted : knowledge.unrestricted;
    this.appeal = tables.appeal;
    this.shift = shiftOf(stone);
    this.#board = board;
    this.#terms = tables.terms;
    this.#totals = new Int32Array(ROW * (points + 1));
    this.#fours = new Int16Array(MOST_CHANGES * board.stones.length);
    this.#seen = new Int32Array(points);
    const row = ROW * board.count;
    for (let point = 0; point < points; point++) {
      const shapes = this.shapesAt(point);
      for (let term = 0; term < TERMS; term++) {
        this.#totals[row + term] += this.#terms[TERMS * shapes + term];
      }
      if (reachesFour(shapes)) this.#fours[this.#totals[row + FOURS_LISTED]++] = point;
    }
  }

  shapesAt(point: Point): number {
    return (this.#board.shapes[point] >> this.shift) & 0xffff;
  }

  mayTake(point: Point): boolean {
    return !this.restricted || !foulAt(this.#board, point);
  }

  /** Takes in the stone just placed. */
  follow(): void {
    const { changes, changesFrom, count, shapes } = this.#board;
    const terms = this.#terms;
    const totals = this.#totals;
    const { shift } = this;
    const row = ROW * (count - 1);
    let calm = totals[row];
    let pressed = totals[row + 1];
    let strong = totals[row + 2];
    let weak = totals[row + 3];
    let listed = totals[row + FOURS_LISTED];
    const end = changesFrom[count];
    for (let index = changesFrom[count - 1]; index < end; index += 2) {
      const point = changes[index];
      const before = (changes[index + 1] >> shift) & 0xffff;
      const after = (shapes[point] >> shift) & 0xffff;
      const gained = TERMS * after;
      const lost = TERMS * before;
      calm = (calm + terms[gained] - terms[lost]) | 0;
      pressed = (pressed + terms[gained + 1] - terms[lost + 1]) | 0;
      strong = (strong + terms[gained + 2] - terms[lost + 2]) | 0;
      weak = (weak + terms[gained + 3] - terms[lost + 3]) | 0;
      if (reachesFour(after) && after > before) this.#fours[listed++] = point;
    }
    totals[row + ROW] = calm;
    totals[row + ROW + 1] = pressed;
    totals[row + ROW + 2] = strong;
    totals[row + ROW + 3] = weak;
    totals[row + ROW + FOURS_LISTED] = listed;
  }

  /** The number of points where this colour would make a threat of this kind. */
  count(kind: number): number {
    const word = this.#totals[ROW * this.#board.count + THREAT_TERMS + (kind >> 2)];
    return (word >> (8 * (kind & 3))) & 255;
  }

  makes(kind: number, point: Point): boolean {
    const word = this.#terms[TERMS * this.shapesAt(point) + THREAT_TERMS + (kind >> 2)];
    return ((word >> (8 * (kind & 3))) & 1) !== 0;
  }

  /** The sum of the pattern weights, for this colour as `MOVER` or `WAITER`. */
  value(side: number, pressed: boolean): number {
    const both = this.#totals[ROW * this.#board.count + (pressed ? 1 : 0)];
    const low = (both << 16) >> 16;
    return side === MOVER ? low : (both - low) >> 16;
  }

  /** Where the list of fours ends now: a mark from which to ask for newer ones. */
  get foursListed(): number {
    return this.#totals[ROW * this.#board.count + FOURS_LISTED];
  }

  /** A point that makes this kind of four or five. There must be one. */
  find(kind: number): Point {
    let index = this.foursListed - 1;
    while (index > 0 && !this.makes(kind, this.#fours[index])) index--;
    return this.#fours[index];
  }

  /** Appends the points of this kind of four, newest first back to a mark. Returns the new end. */
  collect(kind: number, points: Int32Array, end: number, mark: number): number {
    const visit = ++this.#visit;
    for (let index = this.foursListed - 1; index >= mark; index--) {
      const point = this.#fours[index];
      if (this.#seen[point] === visit || !this.makes(kind, point)) continue;
      this.#seen[point] = visit;
      points[end++] = point;
    }
    return end;
  }
}
