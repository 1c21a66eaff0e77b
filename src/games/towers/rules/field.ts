import type { Seat } from "../../position.js";

/** Lengths are whole thousandths of a cell. Seat 0's half is at the bottom, where y is small. */
export const CELL = 1000;
export const COLUMNS = 18;
export const ROWS = 30;
export const WIDTH = COLUMNS * CELL;
export const HEIGHT = ROWS * CELL;
export const MIDDLE = WIDTH / 2;

export const RIVER = { near: 14 * CELL, far: 16 * CELL } as const;
export const BRIDGE_HALF_WIDTH = 1500;

/** Left and right are the picture's, for both seats. */
export type Lane = 0 | 1;
export const LANES: readonly Lane[] = [0, 1];
/** The middle of each lane, and of its bridge. */
export const LANE_X = [3500, WIDTH - 3500] as const;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where seat 0's towers stand: the left guard, the right guard, the king. */
export const TOWER_SITES: readonly Point[] = [
  { x: LANE_X[0], y: 6000 },
  { x: LANE_X[1], y: 6000 },
  { x: MIDDLE, y: 2500 },
];
export const KING = 2;

/** The point as a seat sees it with its own half at the bottom; also the way back. */
export function facing(seat: Seat, point: Point): Point {
  return seat === 0 ? point : { x: point.x, y: HEIGHT - point.y };
}

export function laneOf(x: number): Lane {
  return x <= MIDDLE ? 0 : 1;
}

export function squaredDistance(a: Point, b: Point): number {
  const across = a.x - b.x;
  const along = a.y - b.y;
  return across * across + along * along;
}

export function within(a: Point, b: Point, reach: number): boolean {
  return squaredDistance(a, b) <= reach * reach;
}

/** −1 on seat 0's bank, 1 on seat 1's, 0 over the river. */
export function bankOf(y: number): number {
  if (y <= RIVER.near) return -1;
  return y >= RIVER.far ? 1 : 0;
}

export function inWater(x: number, y: number): boolean {
  return bankOf(y) === 0 && Math.abs(x - LANE_X[laneOf(x)]) > BRIDGE_HALF_WIDTH;
}
