import type { SKRSContext2D } from "@napi-rs/canvas";

/** The standard 2D canvas context. */
export type Brush = SKRSContext2D;

/** A drawing that has not been made yet. Describing one loads no canvas. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Fonts besides Inter that it needs, as family → file in `assets/fonts`. */
  readonly fonts?: Readonly<Record<string, string>>;
  paint(brush: Brush, stamp: Stamp): void;
}

/**
 * Draws a part that recurs (an empty board, a piece) with its top left corner at x, y. The part is
 * painted once for each key and copied from then on, so the key must name all that it depends on.
 */
export type Stamp = (key: string, part: Picture, x: number, y: number) => void;

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Pixels, row by row from the top: a byte each of red, green, blue and alpha. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}
