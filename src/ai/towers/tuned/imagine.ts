import { SEATS } from "../../../games/position.js";
import { Battle } from "../../../games/towers/rules/battle.js";
import { CARDS } from "../../../games/towers/rules/cards.js";
import type { Muster, Side } from "../../../games/towers/rules/side.js";
import type { SeenSide, Sight } from "../../../games/towers/rules/sight.js";
import { SPARKS_PER_ENERGY, TICKS_PER_SECOND } from "../../../games/towers/rules/tempo.js";
import { Unit } from "../../../games/towers/rules/unit.js";

function arrange(side: Side, { towers, units, cardLevel }: SeenSide): void {
  for (const [index, tower] of side.towers.entries()) {
    tower.health = Math.ceil(tower.fullHealth * towers[index]);
    tower.fallen = tower.health === 0;
  }
  side.units = side.units.filter(({ fallen }) => !fallen);
  for (const { card, x, y, health } of units) {
    const at = { x: Math.round(x), y: Math.round(y) };
    const unit = new Unit(card, CARDS[card], side.seat, cardLevel, at);
    unit.health = Math.max(1, Math.round(unit.fullHealth * health));
    unit.arriving = 0;
    if (health < 1) unit.shield = 0;
    unit.hidden = side.seat === 0 && unit.stats.knack === "cloak";
    side.units.push(unit);
  }
}

/**
 * A battle that would look like this sight from seat 0. What a sight leaves out is guessed: nobody
 * is in mid-blow, the enemy plays no card, and a card that is played comes straight back.
 */
export function imagined({ own, enemy, hand, energy, seconds }: Sight): Battle {
  const muster = ({ cardLevel, towerLevel }: SeenSide): Muster => ({
    deck: hand,
    cardLevel,
    towerLevel,
  });
  const battle = new Battle(muster(own), muster(enemy));
  for (const seat of SEATS) arrange(battle.sides[seat], seat === 0 ? own : enemy);
  battle.tick = seconds * TICKS_PER_SECOND;
  battle.sides[0].sparks = energy * SPARKS_PER_ENERGY + SPARKS_PER_ENERGY / 2;
  battle.sides[1].sparks = 0;
  return battle;
}
