import { CARDS } from "../../games/towers/rules/cards.js";
import { canAttack } from "../../games/towers/rules/combat.js";
import { CELL, laneOf, RIVER } from "../../games/towers/rules/field.js";
import { spotIn } from "../../games/towers/rules/places.js";
import { affordable, bestOf, isSpell, type Tactic, weakerLane } from "./tactic.js";

/** An attacker nearer than this is met. */
const DOORSTEP = 14 * CELL;
const FIRST_WAVE_ENERGY = 8;
const WORTH_A_SPELL = 3;

/**
 * A second script with another temper, which no network trains against. It throws waves at one
 * bridge, and meets an attacker late and with whatever is cheapest.
 */
export const rusher: Tactic = (sight, random) => {
  const cards = affordable(sight);
  const troops = cards.filter((card) => !isSpell(card));
  const intruders = sight.enemy.units.filter(({ y, health }) => y < DOORSTEP && health > 0.3);
  const nearest = bestOf(intruders, ({ y }) => -y);
  const guards = sight.own.units.filter(({ y }) => y < DOORSTEP);
  if (nearest && guards.length < intruders.length) {
    const able = (intruders.length < WORTH_A_SPELL ? troops : cards).filter((card) =>
      canAttack(CARDS[card], CARDS[nearest.card]),
    );
    const card = bestOf(able, (each) => -CARDS[each].cost);
    if (card) return { card, place: spotIn(laneOf(nearest.x), "back") };
  }
  const leader = sight.own.units.find(({ y, health }) => y > RIVER.near && health > 0.6);
  if (troops.length === 0 || (!leader && sight.energy < FIRST_WAVE_ENERGY)) return null;
  const lane = leader ? laneOf(leader.x) : weakerLane(sight, random);
  return { card: random.pick(troops), place: spotIn(lane, "front") };
};
