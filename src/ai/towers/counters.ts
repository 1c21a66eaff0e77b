import { CARDS, type CardId, type Stats } from "../../games/towers/rules/cards.js";
import { canAttack } from "../../games/towers/rules/combat.js";
import { within } from "../../games/towers/rules/field.js";
import type { SeenUnit } from "../../games/towers/rules/sight.js";

/** What a ramping beam averages against a target that outlasts its warm-up. */
const MEAN_RAMP = 3;
/** How many of a swarm one splash tends to catch. */
const SPLASHED = 3;

/** The energy that these units stand for, as they are. */
export function worthOf(units: readonly SeenUnit[]): number {
  let worth = 0;
  for (const { card, health } of units) {
    worth += (CARDS[card].cost / CARDS[card].count) * (0.3 + 0.7 * health);
  }
  return worth;
}

/** The share of one defender's life that one attacker takes in a tick. Overkill is wasted. */
function wear(attacker: Stats, defender: Stats): number {
  if (!canAttack(attacker, defender)) return 0;
  const life = defender.health + defender.shield;
  const ramp = attacker.knack === "ramp" && defender.count === 1 ? MEAN_RAMP : 1;
  const caught = attacker.splash > 0 ? Math.min(SPLASHED, defender.count) : 1;
  return caught / (Math.ceil(life / (attacker.damage * ramp)) * attacker.reload);
}

/** Roughly the energy of these attackers that a troop or a building destroys within `ticks`. */
export function stops(card: CardId, attackers: readonly SeenUnit[], ticks: number): number {
  const stats = CARDS[card];
  let [suffered, work] = [0, 0];
  const reached = attackers.filter((unit) => canAttack(stats, CARDS[unit.card]));
  for (const unit of attackers) suffered += wear(CARDS[unit.card], stats) / stats.count;
  for (const unit of reached) work += unit.health / (stats.count * wear(stats, CARDS[unit.card]));
  return work === 0 ? 0 : (worthOf(reached) * Math.min(ticks, 1 / suffered, 1.3 * work)) / work;
}

/** The most energy that a spell destroys, aimed at one of these units. */
export function burns(card: CardId, units: readonly SeenUnit[]): number {
  const { damage, splash } = CARDS[card];
  const burnt = (unit: SeenUnit): number => {
    const { cost, count, health } = CARDS[unit.card];
    return (cost / count) * Math.min(0.3 + 0.7 * unit.health, damage / health);
  };
  const around = (aim: SeenUnit): number =>
    units.reduce((sum, unit) => sum + (within(aim, unit, splash + 400) ? burnt(unit) : 0), 0);
  return Math.max(0, ...units.map(around));
}
