import { Refusal } from "../../core/refusal.js";
import { clipped } from "../../core/text.js";
import { say } from "./messages.js";

export const EMPTY = 0;
export const BLACK = 1;
export const WHITE = 2;
export type Stone = typeof BLACK | typeof WHITE;

/** `y * size + x`, from the top left corner as in SGF. People count rows from the bottom. */
export type Point = number;

export const GOMOKU_COLUMNS = "abcdefghijklmnopqrst";
/** Go has no column I, which looks too much like J. */
export const GO_COLUMNS = "ABCDEFGHJKLMNOPQRSTU";

const LETTER_FIRST = /^([a-z])[\s,.:/-]*(\d{1,2})$/;
const NUMBER_FIRST = /^(\d{1,2})[\s,.:/-]*([a-z])$/;

export function otherStone(stone: Stone): Stone {
  return stone === BLACK ? WHITE : BLACK;
}

/** False for a pass, and for the words of a count or of swap2. */
export function isPoint(move: string): boolean {
  return /^[a-z]\d{1,2}$/i.test(move);
}

/** The moves of a list as people and programs write it: `h8 i9`, `1. H 8, I 9` or `h8i9`. */
export function listedMoves(text: string): string[] {
  const tidy = text
    .normalize("NFKC")
    .replace(/\b([a-z]) +(?=\d\d?\b)/gi, "$1")
    .replace(/(?<![a-z\d])\d+ ?[.)]+/gi, " ")
    .replace(/(?<=[a-z]\d\d?)(?=[a-z])/gi, " ");
  return tidy.match(/[^\s,;、."'`]+/g) ?? [];
}

/** The points of a square board, and their names. */
export class Grid {
  /** A letter for each column, in the case that the game's notation uses. */
  readonly columns: string;

  constructor(
    readonly size: number,
    alphabet: string,
  ) {
    this.columns = alphabet.slice(0, size);
  }

  point(x: number, y: number): Point {
    return y * this.size + x;
  }

  get centre(): Point {
    return this.point(this.size >> 1, this.size >> 1);
  }

  x(point: Point): number {
    return point % this.size;
  }

  y(point: Point): number {
    return Math.floor(point / this.size);
  }

  name(point: Point): string {
    return `${this.columns[this.x(point)]}${this.size - this.y(point)}`;
  }

  /** The column with this letter in either case, or -1. */
  column(letter: string): number {
    return letter.length === 1 ? this.columns.toLowerCase().indexOf(letter.toLowerCase()) : -1;
  }

  /** The point that someone typed: `h8`, `H 8`, `8h`, `h-8`, also in full-width characters. */
  read(text: string): Point {
    const typed = text.normalize("NFKC").trim().toLowerCase();
    const [letter, digits] =
      LETTER_FIRST.exec(typed)?.slice(1) ?? NUMBER_FIRST.exec(typed)?.slice(1).reverse() ?? [];
    const point = { code: clipped(text) };
    if (letter === undefined) {
      const example = { code: this.name(this.centre) };
      throw new Refusal(say("notAPoint", { point, example }));
    }
    const x = this.column(letter);
    const row = Number(digits);
    if (x >= 0 && row >= 1 && row <= this.size) return this.point(x, this.size - row);
    if (x < 0 && letter === "i") throw new Refusal(say("noColumnI", { point }));
    const last = this.columns[this.size - 1].toUpperCase();
    throw new Refusal(say("offBoard", { point, last, size: this.size }));
  }

  /** The dotted points that help the eye to count lines. */
  starPoints(): Point[] {
    const { size } = this;
    const near = size < 12 ? 2 : 3;
    const middle = (size - 1) / 2;
    const hasCentre = Number.isInteger(middle);
    const lines = [near, size - 1 - near, ...(hasCentre && size >= 17 ? [middle] : [])];
    const stars = lines.flatMap((y) => lines.map((x) => this.point(x, y)));
    return hasCentre && size < 17 ? [...stars, this.centre] : stars;
  }
}

/** Whether a move names a point with at least `margin` lines between it and every edge. */
export function isInside(grid: Grid, move: string, margin: number): boolean {
  if (!isPoint(move)) return false;
  const point = grid.read(move);
  return [grid.x(point), grid.y(point)].every((at) => at >= margin && at < grid.size - margin);
}
