import { readFileSync } from "node:fs";
import { assetPath } from "../../core/assets.js";
import { SIZES } from "../../games/gomoku/board.js";
import { looksForbidden } from "../../games/gomoku/renju.js";
import { DEAD, FOUL } from "../../games/gomoku/shape.js";
import {
  combinations,
  MOVER,
  nearnessFeature,
  patternFeature,
  patternsOf,
  ROLES,
  roleOf,
  threatKinds,
  WAITER,
} from "./features.js";

/** Learned by self-play: see scripts/gomoku/train.ts. Both are log-odds times `WEIGHT_SCALE`. */
export interface Weights {
  readonly value: readonly number[];
  readonly policy: readonly number[];
}

const WEIGHTS_FILE = "gomoku/weights.json";
export const WEIGHT_SCALE = 512;

/** What a point adds to a colour's totals: its value when calm and when pressed, and its threats. */
export const TERMS = 4;
export const THREAT_TERMS = 2;
const COMBINATIONS = 1 << 16;

/** The weights summed in advance, for every way that a colour's four shapes can meet on a point. */
export interface PointTables {
  /** A value term holds the mover's value in its low half and the waiter's in its high half. */
  readonly terms: Int32Array;
  /** How much the point attracts a stone, in a table for each role. */
  readonly appeal: readonly Int16Array[];
}

/** The shifts that put four shapes into each of their 24 orders. */
const ORDERS = Array.from({ length: 256 }, (_, n) =>
  [0, 2, 4, 6].map((at) => 4 * ((n >> at) & 3)),
).filter((shifts) => new Set(shifts).size === shifts.length);

function reordered(shapes: number, [a, b, c, d]: readonly number[]): number {
  return (
    ((shapes & 15) << a) |
    (((shapes >> 4) & 15) << b) |
    (((shapes >> 8) & 15) << c) |
    ((shapes >> 12) << d)
  );
}

function pointTables({ value, policy }: Weights, restricted: boolean): PointTables {
  const terms = new Int32Array(TERMS * COMBINATIONS);
  const appeal = Array.from({ length: ROLES }, () => new Int16Array(COMBINATIONS));
  for (const shapes of combinations(4, DEAD, FOUL)) {
    const patterns = restricted && looksForbidden(shapes) ? [] : patternsOf(shapes);
    const sum = (weights: readonly number[], role: number): number =>
      patterns.reduce((total, pattern) => total + weights[patternFeature(pattern, role)], 0);
    const values = [false, true].map(
      (pressed) => sum(value, roleOf(MOVER, pressed)) + (sum(value, roleOf(WAITER, pressed)) << 16),
    );
    const row = [...values, 0, 0];
    for (const kind of threatKinds(shapes, restricted)) {
      row[THREAT_TERMS + (kind >> 2)] += 1 << (8 * (kind & 3));
    }
    const appeals = appeal.map((_, role) => sum(policy, role));
    for (const order of ORDERS) {
      const key = reordered(shapes, order);
      for (let term = 0; term < TERMS; term++) terms[TERMS * key + term] = row[term];
      for (let role = 0; role < ROLES; role++) appeal[role][key] = appeals[role];
    }
  }
  return { terms, appeal };
}

const SPAN = 2 * SIZES.most + 1;

/** Numbers points so that the difference of two tells how far apart they are, across and down. */
export function offsetOf(x: number, y: number): number {
  return y * SPAN + x;
}

/** The middle of a table of nearness. */
export const NO_DISTANCE = offsetOf(SIZES.most, SIZES.most);

function nearnessTable({ policy }: Weights, side: number): Int16Array {
  return Int16Array.from({ length: SPAN ** 2 }, (_, offset) => {
    const [x, y] = [offset % SPAN, Math.floor(offset / SPAN)];
    return policy[nearnessFeature(x - SIZES.most, y - SIZES.most, side)];
  });
}

/** What the bots know about gomoku. */
export class Knowledge {
  readonly value: Int32Array;
  /** The appeal of each distance from the last stone of `MOVER` and of `WAITER`. */
  readonly nearness: readonly Int16Array[];
  readonly unrestricted: PointTables;
  /** For renju's Black. */
  readonly restricted: PointTables;

  constructor(weights: Weights) {
    this.value = Int32Array.from(weights.value);
    this.nearness = [MOVER, WAITER].map((side) => nearnessTable(weights, side));
    this.unrestricted = pointTables(weights, false);
    this.restricted = pointTables(weights, true);
  }
}

let shipped: Knowledge | undefined;

export function shippedKnowledge(): Knowledge {
  shipped ??= new Knowledge(JSON.parse(readFileSync(assetPath(WEIGHTS_FILE), "utf8")));
  return shipped;
}
