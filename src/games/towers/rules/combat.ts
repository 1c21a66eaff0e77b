import type { Stats } from "./cards.js";
import { KING, laneOf, MIDDLE, type Point, squaredDistance, within } from "./field.js";
import type { Side } from "./side.js";
import type { Unit } from "./unit.js";

/** How far a troop notices enemies, unless it shoots further. */
const NOTICE = 5500;
const RUN_UP_TICKS = 25;
/** A ramping beam's multiplier, for each two seconds on one target. */
const RAMP = [1, 3, 7];
const RAMP_TICKS = 20;
/** A spread shot is whole up to this distance, and half beyond it. */
const POINT_BLANK = 2400;

export function isCharging(unit: Unit): boolean {
  return unit.stats.knack === "charge" && unit.engaged <= -RUN_UP_TICKS;
}

export function inRange(unit: Unit, target: Unit): boolean {
  return within(unit, target, unit.stats.range + target.stats.radius);
}

/** Whether one kind of unit ever attacks another. */
export function canAttack(attacker: Stats, defender: Stats): boolean {
  if (attacker.knack === "siege") return defender.kind !== "troop";
  return attacker.hitsAir || !defender.flies;
}

/** The tower that a troop with nothing to fight walks to. From the very middle, the weaker guard. */
function goalOf(unit: Unit, { towers }: Side): Unit {
  const weaker = towers[0].health <= towers[1].health ? 0 : 1;
  const guard = towers[unit.x === MIDDLE ? weaker : laneOf(unit.x)];
  return guard.fallen ? towers[KING] : guard;
}

/** The nearest enemy that it notices and can attack. */
export function chooseTarget(unit: Unit, enemy: Side): Unit | null {
  const { stats } = unit;
  const walks = stats.speed > 0;
  const notice = walks ? Math.max(NOTICE, stats.range) : stats.range;
  let nearest = walks ? goalOf(unit, enemy) : null;
  let least = nearest ? squaredDistance(unit, nearest) : Number.MAX_SAFE_INTEGER;
  for (const other of enemy.units) {
    const distance = squaredDistance(unit, other);
    const reach = notice + other.stats.radius;
    if (distance >= least || distance > reach * reach) continue;
    if (other.hidden || !canAttack(stats, other.stats)) continue;
    nearest = other;
    least = distance;
  }
  return nearest;
}

function hurt(victim: Unit, by: Stats, damage: number): void {
  if (victim.shield > 0) victim.shield = Math.max(0, victim.shield - damage);
  else if (victim.card) victim.health -= damage;
  else victim.health -= Math.floor((damage * by.towerPercent) / 100);
}

/** Hurts every enemy around a point that is above ground and can be hit. */
export function blast(at: Point, by: Stats, damage: number, enemy: Side): void {
  for (const victim of enemy.units) {
    if (!within(at, victim, by.splash + victim.stats.radius)) continue;
    const underground = victim.hidden && victim.stats.knack === "burrow";
    if (!underground && canAttack(by, victim.stats)) hurt(victim, by, damage);
  }
}

function damageOf(unit: Unit, target: Unit): number {
  const { damage, engaged } = unit;
  switch (unit.stats.knack) {
    case "ramp":
      return damage * RAMP[Math.min(RAMP.length - 1, Math.floor(engaged / RAMP_TICKS))];
    case "spread":
      return within(unit, target, POINT_BLANK + target.stats.radius) ? damage : damage >> 1;
    default:
      return isCharging(unit) ? 2 * damage : damage;
  }
}

/** One tick of a unit whose target is in range. A first blow takes half a reload, a charge none. */
export function fight(unit: Unit, target: Unit, enemy: Side): void {
  const { stats } = unit;
  if (isCharging(unit)) unit.reloading = 0;
  else if (unit.engaged <= 0) {
    unit.reloading = Math.max(unit.reloading, stats.reload >> 1);
    unit.engaged = 0;
  }
  if (unit.reloading === 0) {
    const damage = damageOf(unit, target);
    if (stats.splash > 0) blast(target, stats, damage, enemy);
    else hurt(target, stats, damage);
    unit.reloading = stats.reload;
  }
  unit.engaged = Math.max(0, unit.engaged) + 1;
}
