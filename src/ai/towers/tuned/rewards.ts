import { opponentOf, type Seat } from "../../../games/position.js";
import type { Battle } from "../../../games/towers/rules/battle.js";
import type { Side } from "../../../games/towers/rules/side.js";
import { SPARKS_PER_ENERGY } from "../../../games/towers/rules/tempo.js";
import { scoreOf } from "../tactic.js";

export const DISCOUNT = 0.98;
/** What a lead of one energy is taken to be worth. As a potential, it changes no best choice. */
const SHAPING = 0.09;

const WHOLE_TOWER = 0.6;
const STANDING_TOWER = 0.2;
/** The reward for felling a whole guard tower. */
export const GUARD_WORTH = WHOLE_TOWER + STANDING_TOWER;
const WIN = 0.8;

function strengthOf({ towers }: Side): number {
  let strength = 0;
  for (const { health, fullHealth, fallen } of towers) {
    strength += (WHOLE_TOWER * health) / fullHealth + (fallen ? 0 : STANDING_TOWER);
  }
  return strength;
}

/** The rewards that a seat has had so far: its lead in towers and their health, and the result. */
export function earned(battle: Battle, seat: Seat): number {
  const { sides, outcome } = battle;
  const lead = strengthOf(sides[seat]) - strengthOf(sides[opponentOf(seat)]);
  return outcome ? lead + WIN * (2 * scoreOf(battle, seat) - 1) : lead;
}

function materialOf({ units, sparks }: Side): number {
  let energy = sparks / SPARKS_PER_ENERGY;
  for (const { stats, health, fullHealth } of units) {
    energy += (stats.cost / stats.count) * (0.3 + (0.7 * health) / fullHealth);
  }
  return energy;
}

/** A seat's lead in energy, in hand and on the field. */
function materialLead({ sides, outcome }: Battle, seat: Seat): number {
  return outcome ? 0 : materialOf(sides[seat]) - materialOf(sides[opponentOf(seat)]);
}

/** Runs a beat, and gives seat 0's reward for it. */
export function rewardOfBeat(battle: Battle): number {
  const before = earned(battle, 0) + SHAPING * materialLead(battle, 0);
  battle.runBeat();
  return earned(battle, 0) + DISCOUNT * SHAPING * materialLead(battle, 0) - before;
}
