import { isCharging } from "./combat.js";
import {
  BRIDGE_HALF_WIDTH,
  bankOf,
  HEIGHT,
  inWater,
  LANE_X,
  laneOf,
  RIVER,
  WIDTH,
} from "./field.js";
import type { Unit } from "./unit.js";

/** How far two friends who overlap are moved apart at a time. */
const NUDGE = 90;
const EDGE = 400;
/** Walkers keep this far from the middle of a bridge at most. */
const FOOTWAY = BRIDGE_HALF_WIDTH - 300;

function clamped(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/**
 * Adds a step of this length. The square root is correctly rounded on every machine, and cutting
 * toward zero treats both seats and both lanes alike.
 */
function addStep(unit: Unit, across: number, along: number, length: number): void {
  const distance = Math.sqrt(across * across + along * along) | 0;
  if (distance === 0) return;
  unit.stepX += ((across * length) / distance) | 0;
  unit.stepY += ((along * length) / distance) | 0;
}

/** Plans a step toward the target, by a bridge if the river is in the way. */
export function approach(unit: Unit, target: Unit): void {
  const { x, y, stats } = unit;
  const speed = isCharging(unit) ? 2 * stats.speed : stats.speed;
  const bank = bankOf(y);
  let [toX, toY] = [target.x, target.y];
  if (!stats.flies && bank !== bankOf(toY)) {
    const bridge = LANE_X[laneOf(bank === 0 ? x : (x + toX) / 2)];
    toX = clamped(toX, bridge - FOOTWAY, bridge + FOOTWAY);
    if (Math.abs(x - bridge) > BRIDGE_HALF_WIDTH) toY = bank < 0 ? RIVER.near : RIVER.far;
  }
  addStep(unit, toX - x, toY - y, speed);
}

/** Plans steps that spread a side's troops out, so that none hides another. */
export function jostle(units: readonly Unit[], forward: number): void {
  for (let first = 0; first < units.length; first++) {
    const one = units[first];
    if (one.stats.speed === 0) continue;
    for (let second = first + 1; second < units.length; second++) {
      const other = units[second];
      const across = one.x - other.x;
      const along = one.y - other.y;
      const room = one.stats.radius + other.stats.radius;
      if (across * across + along * along >= room * room || other.stats.speed === 0) continue;
      // Two in one file step aside, or the one behind could only push.
      const aside = across === 0 ? NUDGE : across;
      const ahead = across === 0 && along === 0 ? forward : along;
      addStep(one, aside, ahead, NUDGE);
      addStep(other, -aside, -ahead, NUDGE);
    }
  }
}

/** Takes the planned step, sliding along the water's edge. */
export function takeStep(unit: Unit): void {
  const x = clamped(unit.x + unit.stepX, EDGE, WIDTH - EDGE);
  const y = clamped(unit.y + unit.stepY, EDGE, HEIGHT - EDGE);
  const dry = unit.stats.flies || !inWater(x, y);
  if (dry || !inWater(x, unit.y)) unit.x = x;
  if (dry || !inWater(unit.x, y)) unit.y = y;
  unit.stepX = 0;
  unit.stepY = 0;
}
