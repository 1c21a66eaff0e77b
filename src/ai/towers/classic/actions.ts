import type { Random } from "../../../core/random.js";
import type { CardId } from "../../../games/towers/rules/cards.js";
import { DECK_SIZE } from "../../../games/towers/rules/decks.js";
import { CELL, COLUMNS, ROWS } from "../../../games/towers/rules/field.js";
import { type Cell, mayLand, type Order } from "../../../games/towers/rules/places.js";
import type { Sight } from "../../../games/towers/rules/sight.js";

/** Each card of `allround`, its training deck, has an action. Other cards borrow the most alike's. */
// biome-ignore format: an action a line
const ACTION_OF: Readonly<Record<CardId, number>> = {
  warden: 0, tortoise: 0,
  lancer: 1,
  moth: 2, gunner: 2,
  prism: 3,
  archer: 4, turret: 4,
  shade: 5, mole: 5,
  wasps: 6, ants: 6,
  meteor: 7, hail: 7,
};
const WAIT = DECK_SIZE;
export const ACTION_COUNT = DECK_SIZE + 1;

/** With less energy than this, it can only wait. */
const LEAST_ENERGY = 4;

/** A card to play, or null to wait. */
export type Choice = CardId | null;

export function actionOf(choice: Choice): number {
  return choice === null ? WAIT : ACTION_OF[choice];
}

/** A card that costs more than it has stays a choice, and comes to nothing. */
export function choicesIn({ hand, energy }: Sight): Choice[] {
  return energy < LEAST_ENERGY ? [null] : [...hand, null];
}

const CELLS: readonly Cell[] = Array.from({ length: COLUMNS * ROWS }, (_, at) => ({
  column: at % COLUMNS,
  row: Math.floor(at / COLUMNS),
}));

/** Of the cells where the card may land, one with the most units of either side. */
function mostCrowded(card: CardId, { own, enemy }: Sight, random: Random): Cell {
  const crowds = CELLS.map(() => 0);
  for (const { x, y } of [...own.units, ...enemy.units]) {
    const [column, row] = [Math.min(x / CELL, COLUMNS - 1), Math.min(y / CELL, ROWS - 1)];
    crowds[Math.floor(row) * COLUMNS + Math.floor(column)]++;
  }
  // A sight has its own half at the bottom, as seat 0 has.
  const allowed = CELLS.map((cell, at) => (mayLand(card, 0, cell) ? crowds[at] : -1));
  const most = Math.max(...allowed);
  return random.pick(CELLS.filter((_, at) => allowed[at] === most));
}

export function orderFor(card: Choice, sight: Sight, random: Random): Order | null {
  return card && { card, place: mostCrowded(card, sight, random) };
}
