import { BLACK, EMPTY, GOMOKU_COLUMNS, Grid, type Point, type Stone } from "../stones/grid.js";
import { type Rule, type ShapeTable, shapeTable } from "./rule.js";
import { DIRECTIONS } from "./shape.js";

export const SIZES = { least: 9, usual: 15, most: 20 } as const;

const DX = [1, 0, 1, -1];
const DY = [0, 1, 1, 1];
/** A line's first point is at this bit, with the edge below it, so that any window fits. */
const FIRST_BIT = 5;
const LINES_PER_DIRECTION = 2 * SIZES.most;
/** A stone changes its own point and at most five on each side in each direction. */
export const MOST_CHANGES = 1 + DIRECTIONS * 10;
/** Room for a whole board's changes would be nine tenths of a position's size. */
const FIRST_CHANGES = 1024;

export function shiftOf(stone: Stone): number {
  return stone === BLACK ? 0 : 16;
}

/** One colour's half of a point's shapes. */
export function shapesOf(both: number, stone: Stone): number {
  return (both >> shiftOf(stone)) & 0xffff;
}

/** Moves a pair of shapes from one byte into the first direction of each colour's half. */
function spread(pair: number): number {
  return (pair | (pair << 12)) & 0x000f000f;
}

/** The stones, and the shapes that either colour would make on every empty point. */
export class Board {
  readonly grid: Grid;
  readonly stones: Uint8Array;
  /** Four bits for each direction, Black's in the low half. Zero on an occupied point. */
  readonly shapes: Int32Array;
  /** The points taken, in order. */
  readonly placed: Int32Array;
  count = 0;
  /** Pairs of a point and its earlier shapes. Stone n's run from `changesFrom[n]` to the next's. */
  changes = new Int32Array(FIRST_CHANGES);
  readonly changesFrom: Int32Array;
  readonly #table: ShapeTable;
  readonly #steps: Int32Array;
  /** Each line as two sets of bits, Black's and White's. The edge is in both. */
  readonly #lines = new Int32Array(2 * DIRECTIONS * LINES_PER_DIRECTION).fill(-1);
  /** For each point and direction: its line's index in `#lines`, times 32, plus its bit. */
  readonly #places: Int32Array;

  constructor(
    size: number,
    readonly rule: Rule,
  ) {
    const points = size * size;
    this.grid = new Grid(size, GOMOKU_COLUMNS);
    this.stones = new Uint8Array(points);
    this.shapes = new Int32Array(points);
    this.placed = new Int32Array(points);
    this.changesFrom = new Int32Array(points + 1);
    this.#table = shapeTable(rule);
    this.#steps = Int32Array.from(DX, (dx, direction) => DY[direction] * size + dx);
    this.#places = new Int32Array(DIRECTIONS * points);
    for (let point = 0; point < points; point++) this.#addToLines(point);
    for (const [index, place] of this.#places.entries()) {
      const { reach, window, pairs } = this.#table;
      const shift = (place & 31) - reach;
      const black = (this.#lines[place >> 5] >> shift) & window;
      const white = (this.#lines[(place >> 5) + 1] >> shift) & window;
      const key = (black << (2 * reach + 1)) | white;
      this.shapes[index >> 2] |=
        spread(pairs[key] || this.#table.learn(key)) << (4 * (index % DIRECTIONS));
    }
  }

  #addToLines(point: Point): void {
    const { grid } = this;
    const [x, y] = [grid.x(point), grid.y(point)];
    for (const [direction, number] of [y, x, x - y + grid.size, x + y].entries()) {
      const line = 2 * (direction * LINES_PER_DIRECTION + number);
      const bit = FIRST_BIT + (direction === 0 ? x : y);
      this.#places[DIRECTIONS * point + direction] = (line << 5) | bit;
      this.#lines[line] ^= 1 << bit;
      this.#lines[line + 1] ^= 1 << bit;
    }
  }

  /** The colour of the next stone. */
  get mover(): Stone {
    return (BLACK + (this.count & 1)) as Stone;
  }

  place(point: Point, stone: Stone): void {
    let end = this.changesFrom[this.count];
    if (end + 2 * MOST_CHANGES > this.changes.length) this.#makeRoom();
    const { shapes, changes } = this;
    const table = this.#table;
    const lines = this.#lines;
    const { reach, window, pairs } = table;
    const width = 2 * reach + 1;
    changes[end++] = point;
    changes[end++] = shapes[point];
    shapes[point] = 0;
    this.stones[point] = stone;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const place = this.#places[DIRECTIONS * point + direction];
      const line = place >> 5;
      const bit = place & 31;
      lines[line + stone - BLACK] ^= 1 << bit;
      const black = lines[line];
      const white = lines[line + 1];
      const step = this.#steps[direction];
      const kept = ~(0x000f000f << (4 * direction));
      for (let empty = ~(black | white) & (window << (bit - reach)); empty !== 0;) {
        const near = 31 - Math.clz32(empty);
        empty ^= 1 << near;
        const neighbour = point + (near - bit) * step;
        const before = shapes[neighbour];
        const key =
          (((black >> (near - reach)) & window) << width) | ((white >> (near - reach)) & window);
        const along = spread(pairs[key] || table.learn(key));
        shapes[neighbour] = (before & kept) | (along << (4 * direction));
        changes[end++] = neighbour;
        changes[end++] = before;
      }
    }
    this.placed[this.count++] = point;
    this.changesFrom[this.count] = end;
  }

  #makeRoom(): void {
    const longer = new Int32Array(2 * this.changes.length);
    longer.set(this.changes);
    this.changes = longer;
  }

  /** Takes the last stone off. */
  lift(): void {
    const { shapes, changes } = this;
    const end = this.changesFrom[this.count--];
    for (let index = this.changesFrom[this.count]; index < end; index += 2) {
      shapes[changes[index]] = changes[index + 1];
    }
    const point = this.placed[this.count];
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const place = this.#places[DIRECTIONS * point + direction];
      this.#lines[(place >> 5) + this.stones[point] - BLACK] ^= 1 << (place & 31);
    }
    this.stones[point] = EMPTY;
  }

  /** The direction in which two points are close enough to be in one five, or -1. */
  directionBetween(from: Point, to: Point): number {
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const apart =
        this.#places[DIRECTIONS * from + direction] - this.#places[DIRECTIONS * to + direction];
      if (apart >= -4 && apart <= 4) return direction;
    }
    return -1;
  }

  /** The point so many steps along a direction, or undefined beyond the edge. */
  along(point: Point, direction: number, steps: number): Point | undefined {
    const { grid } = this;
    const x = grid.x(point) + steps * DX[direction];
    const y = grid.y(point) + steps * DY[direction];
    return x >= 0 && x < grid.size && y >= 0 && y < grid.size ? grid.point(x, y) : undefined;
  }

  /** The unbroken row, from end to end, that a stone of this colour on the point is part of. */
  row(point: Point, direction: number, stone: Stone): Point[] {
    const row = [point];
    for (const way of [-1, 1]) {
      row.reverse();
      let next = this.along(point, direction, way);
      for (; next !== undefined && this.stones[next] === stone;) {
        row.push(next);
        next = this.along(next, direction, way);
      }
    }
    return row;
  }
}
