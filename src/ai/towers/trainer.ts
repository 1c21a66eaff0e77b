import type { Random } from "../../core/random.js";
import { CARDS, type CardId, GUARD_TOWER } from "../../games/towers/rules/cards.js";
import { CELL, LANES, type Lane, laneOf, RIVER } from "../../games/towers/rules/field.js";
import { type Order, spotIn } from "../../games/towers/rules/places.js";
import type { SeenSide, SeenUnit, Sight } from "../../games/towers/rules/sight.js";
import { burns, stops, worthOf } from "./counters.js";
import { affordable, bestOf, isSpell, type Tactic, weakerLane } from "./tactic.js";

/** Enemies nearer than this are a threat, once they are worth more than a tower handles alone. */
const ALARM = 18 * CELL;
const TOWER_HANDLES = 1.2;
/** A defender is judged by what it destroys in this long, less this share of its cost. */
const DEFENCE_TICKS = 100;
const THRIFT = 0.25;
/** A shooter keeps its distance from attackers that have come this far. */
const DEEP = 12 * CELL;
/** Troops between these lines that are worth this much get support. */
const CROSSING = { from: 11 * CELL, to: 20 * CELL, worth: 2.5 };
const SUPPORT_ENERGY = 5;
const PUSH_ENERGY = 9;

function inLane({ units }: SeenSide, lane: Lane): SeenUnit[] {
  return units.filter((unit) => laneOf(unit.x) === lane);
}

function finishTower(sight: Sight): Order | undefined {
  for (const card of affordable(sight).filter(isSpell)) {
    const chip = (CARDS[card].damage * CARDS[card].towerPercent) / 100 / GUARD_TOWER.health;
    const lane = LANES.find(
      (each) => sight.enemy.towers[each] > 0 && sight.enemy.towers[each] <= chip,
    );
    if (lane !== undefined) return { card, place: spotIn(lane, "front") };
  }
}

/** A spell, if it would destroy about what it costs. */
function trade(sight: Sight): Order | undefined {
  for (const card of affordable(sight).filter(isSpell)) {
    for (const lane of LANES) {
      for (const depth of ["back", "front"] as const) {
        const units = inLane(sight.enemy, lane).filter(
          ({ y }) => y >= RIVER.far === (depth === "front"),
        );
        if (burns(card, units) >= CARDS[card].cost) return { card, place: spotIn(lane, depth) };
      }
    }
  }
}

/** The best counter to the lane under most pressure. Null saves up for it. */
function defend(sight: Sight): Order | null | undefined {
  const near = ({ y }: SeenUnit): boolean => y < ALARM;
  const [left, right] = LANES.map((lane) => {
    const attackers = inLane(sight.enemy, lane).filter(near);
    return {
      lane,
      attackers,
      pressure: worthOf(attackers) - worthOf(inLane(sight.own, lane).filter(near)),
    };
  });
  const { lane, attackers, pressure } = left.pressure >= right.pressure ? left : right;
  if (pressure < TOWER_HANDLES) return undefined;
  const cards = affordable(sight).filter((card) => !isSpell(card));
  const merit = (card: CardId): number =>
    stops(card, attackers, DEFENCE_TICKS) - THRIFT * CARDS[card].cost;
  const card = bestOf(cards, merit);
  if (!card || (merit(card) < 0 && sight.energy < PUSH_ENERGY)) return null;
  const { kind, range } = CARDS[card];
  const deepest = Math.min(...attackers.map(({ y }) => y));
  const standsOff = kind === "building" || (range > 2 * CELL && deepest < DEEP);
  return { card, place: standsOff ? "centre" : spotIn(lane, "back") };
}

function troopsIn(cards: readonly CardId[]): CardId[] {
  return cards.filter((card) => CARDS[card].kind === "troop");
}

/** Damage a tick, with a bonus for shooting from behind others. */
function firepower(card: CardId): number {
  const { damage, count, reload, range } = CARDS[card];
  return (damage * count) / reload + (2 * range) / CELL;
}

/** Sends more after troops that are crossing the river. */
function support(sight: Sight): Order | undefined {
  const crossing = (lane: Lane): number =>
    worthOf(
      inLane(sight.own, lane).filter(
        ({ card, y }) => y > CROSSING.from && y < CROSSING.to && CARDS[card].speed > 0,
      ),
    );
  const lane = crossing(0) >= crossing(1) ? 0 : 1;
  if (sight.energy < SUPPORT_ENERGY || crossing(lane) < CROSSING.worth) return undefined;
  const card = bestOf(troopsIn(affordable(sight)), firepower);
  return card && { card, place: spotIn(lane, "front") };
}

/** With energy about to go to waste, starts a push with a sturdy card. */
function push(sight: Sight, random: Random): Order | undefined {
  if (sight.energy < PUSH_ENERGY) return undefined;
  const cards = affordable(sight);
  const card =
    bestOf(troopsIn(cards), (each) => CARDS[each].health * (1 + random.float())) ?? cards[0];
  return { card, place: spotIn(weakerLane(sight, random), "front") };
}

/** The scripted sparring partner. It defends with counters, backs up what survives, and saves up. */
export const trainer: Tactic = (sight, random) => {
  for (const rule of [finishTower, trade, defend, support, push]) {
    const order = rule(sight, random);
    if (order !== undefined) return order;
  }
  return null;
};
