import { chooseTarget, fight, inRange } from "./combat.js";
import { approach, jostle, takeStep } from "./movement.js";
import type { Side } from "./side.js";
import { SPARKS_PER_ENERGY } from "./tempo.js";
import type { Unit } from "./unit.js";

/** A unit that is not fighting looks around once in this many ticks. */
const LOOK_EVERY = 3;
/** A cloak closes again after this much walking. */
const RECLOAK_TICKS = 18;
const WEAR_EVERY = 10;

function act(unit: Unit, enemy: Side, looks: boolean): void {
  let { target } = unit;
  const lost = target !== null && (target.fallen || target.hidden);
  if (lost || (looks && unit.engaged <= 0)) {
    target = chooseTarget(unit, enemy);
    unit.target = target;
    if (unit.engaged > 0) unit.engaged = 0;
  }
  if (unit.reloading > 0) unit.reloading--;
  if (target === null) return;
  if (inRange(unit, target)) {
    fight(unit, target, enemy);
    return;
  }
  unit.engaged = Math.min(0, unit.engaged) - 1;
  if (unit.stats.speed > 0) approach(unit, target);
}

/** The first half of a tick: a side strikes and plans its steps. Nothing moves or falls yet. */
export function plan(side: Side, enemy: Side, tick: number): void {
  const looks = tick % LOOK_EVERY === 0;
  for (const unit of side.units) if (unit.arriving === 0) act(unit, enemy, looks);
  if (tick % 2 === 0) jostle(side.units, side.seat === 0 ? 1 : -1);
}

function age(unit: Unit, tick: number): void {
  const { knack, lifetime, reload } = unit.stats;
  if (unit.arriving > 0 && --unit.arriving === 0 && knack === "burrow") unit.hidden = false;
  if (knack === "cloak" && unit.reloading === reload) unit.hidden = false;
  else if (knack === "cloak" && unit.engaged <= -RECLOAK_TICKS) unit.hidden = true;
  if (lifetime > 0 && tick % WEAR_EVERY === 0) {
    unit.health -= Math.ceil((unit.fullHealth * WEAR_EVERY) / lifetime);
  }
}

/** The second half: steps are taken and the beaten fall. True if a tower did. */
export function settle(side: Side, tick: number): boolean {
  let [anyFell, towerFell] = [false, false];
  for (const unit of side.units) {
    if (unit.card !== null) {
      takeStep(unit);
      age(unit, tick);
    }
    if (unit.health > 0) continue;
    unit.health = 0;
    unit.fallen = true;
    side.lost += Math.round((unit.stats.cost * SPARKS_PER_ENERGY) / unit.stats.count);
    anyFell = true;
    towerFell ||= unit.card === null;
  }
  if (anyFell) side.units = side.units.filter((unit) => !unit.fallen);
  return towerFell;
}
