import type { Rectangle } from "../../../render/picture.js";
import type { Seat } from "../../position.js";
import { CELL, COLUMNS, facing, HEIGHT, type Point, ROWS, WIDTH } from "../rules/field.js";

// Where things are in a frame, in pixels. The networks that read frames were trained on these.

export const CELL_PIXELS = 24;
export const FIELD: Rectangle = {
  x: 24,
  y: 48,
  width: COLUMNS * CELL_PIXELS,
  height: ROWS * CELL_PIXELS,
};
/** The public picture: the field, with the clock above it and coordinates around it. */
export const ARENA: Rectangle = { x: 0, y: 0, width: 480, height: 792 };
/** A seat's own things. They go at the side because chats shrink a picture to fit its height. */
export const PANEL: Rectangle = { x: ARENA.width, y: 0, width: 128, height: ARENA.height };
/** A band of the colour of the seat at the bottom, along its end of the field. */
export const HOME_BAND: Rectangle = { ...FIELD, y: FIELD.y + FIELD.height, height: 6 };
export const FAR_BAND: Rectangle = { ...HOME_BAND, y: FIELD.y - HOME_BAND.height };
/** A band of the viewer's colour down the panel. */
export const PANEL_BAND: Rectangle = { ...PANEL, width: 6 };

export const CLOCK = {
  y: 21,
  /** The sign of regular time or of sudden death. */
  phase: 196,
  /** Minutes, tens of seconds and seconds. */
  digits: [226, 256, 276],
} as const;
/** The digits of a handicap: Blue's card level and tower level, then Red's. */
export const LEVELS: readonly Point[] = [160, 116, 338, 382].map((x) => ({ x, y: CLOCK.y }));
export const ENERGY: Point = { x: 547, y: 42 };
/** The digits of a tower's health, from its middle. */
export const TOWER_DIGITS = { y: 13, across: [-18, -7, 4] } as const;

export const CARD = { width: 84, height: 124 } as const;

export function cardPlace(slot: number): Rectangle {
  return { x: 516, y: 88 + slot * (CARD.height + 14), ...CARD };
}

/** The middle of a card's figure, from the card's corner. */
export const CARD_FIGURE: Point = { x: CARD.width / 2, y: 46 };

export function toPixels(length: number): number {
  return (length * CELL_PIXELS) / CELL;
}

/** Where a point of the field is drawn when this seat is at the bottom. */
export function pixelOf(point: Point, bottom: Seat): Point {
  const { x, y } = facing(bottom, point);
  return { x: FIELD.x + Math.round(toPixels(x)), y: FIELD.y + Math.round(toPixels(HEIGHT - y)) };
}

/** The point of the field that is drawn at a pixel, as the seat at the bottom sees it. */
export function pointAt({ x, y }: Point): Point {
  const along = (pixels: number, most: number): number =>
    Math.min(most - 1, Math.max(1, Math.round((pixels * CELL) / CELL_PIXELS)));
  return { x: along(x - FIELD.x, WIDTH), y: HEIGHT - along(y - FIELD.y, HEIGHT) };
}
