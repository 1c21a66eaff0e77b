import type { Rectangle } from "../../render/picture.js";

/** Something in a picture. Kinds and teams are numbered from 0. */
export interface Thing {
  readonly box: Rectangle;
  readonly kind: number;
  readonly team: number;
  /** From 0 to 1. */
  readonly health: number;
}

export interface Detection extends Thing {
  /** From 0 to 1. */
  readonly confidence: number;
}

export function centreOf({ x, y, width, height }: Rectangle): { x: number; y: number } {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Intersection over union. */
export function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  const shared = Math.max(0, width) * Math.max(0, height);
  return shared / (a.width * a.height + b.width * b.height - shared);
}

export function alike(a: Thing, b: Thing): boolean {
  return a.kind === b.kind && a.team === b.team;
}

/** Like things that overlap by more than this are taken for one. */
const SAME_THING = 0.6;

/** Non-maximum suppression: the surest detection of each thing, the surest first. */
export function suppressRepeats(candidates: readonly Detection[]): Detection[] {
  const kept: Detection[] = [];
  for (const next of candidates.toSorted((a, b) => b.confidence - a.confidence)) {
    const repeats = (known: Detection): boolean =>
      alike(known, next) && overlap(known.box, next.box) > SAME_THING;
    if (!kept.some(repeats)) kept.push(next);
  }
  return kept;
}
