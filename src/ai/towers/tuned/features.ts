import { CARD_IDS, CARDS, type CardId } from "../../../games/towers/rules/cards.js";
import { CELL, LANE_X, WIDTH } from "../../../games/towers/rules/field.js";
import type { SeenSide, Sight } from "../../../games/towers/rules/sight.js";
import { MOST_ENERGY, REGULAR_TICKS, TICKS_PER_SECOND } from "../../../games/towers/rules/tempo.js";

/** A unit is shared between the two nearest of these rows, and between the lanes. */
const KNOTS = [4, 9, 13, 17, 21, 26].map((row) => row * CELL);
const FIELDED = CARD_IDS.filter((card) => CARDS[card].kind !== "spell");
const PLANE = 2 * KNOTS.length;
const TOWERS_AT = FIELDED.length * PLANE;
/** Each tower's health, whether it is nearly down, and whether it has fallen. */
const SIDE = TOWERS_AT + 9;
const HAND_AT = 2 * SIDE;
const ENERGY_AT = HAND_AT + CARD_IDS.length;
const CLOCK_AT = ENERGY_AT + MOST_ENERGY;
const LEVELS_AT = CLOCK_AT + 3;
export const FEATURES = LEVELS_AT + 2;

/** The widest gap in levels that it trains on, either way. */
export const WIDEST_GAP = 3;

const NEARLY_DOWN = 0.3;
const REGULAR_SECONDS = REGULAR_TICKS / TICKS_PER_SECOND;
const CLOSING_SECONDS = 45;

const PLANE_AT = new Map<CardId, number>(FIELDED.map((card, index) => [card, index * PLANE]));

function share(value: number, from: number, to: number): number {
  return Math.min(1, Math.max(0, (value - from) / (to - from)));
}

function writeSide({ units, towers }: SeenSide, into: Float32Array, start: number): void {
  for (const { card, x, y, health } of units) {
    let knot = 0;
    while (knot < KNOTS.length - 2 && y > KNOTS[knot + 1]) knot++;
    const up = share(y, KNOTS[knot], KNOTS[knot + 1]);
    const right = share(x, LANE_X[0], LANE_X[1]);
    const weight = (0.5 + 1.5 * health) / CARDS[card].count;
    const at = start + (PLANE_AT.get(card) as number) + 2 * knot;
    into[at] += weight * (1 - up) * (1 - right);
    into[at + 1] += weight * (1 - up) * right;
    into[at + 2] += weight * up * (1 - right);
    into[at + 3] += weight * up * right;
  }
  for (const [index, health] of towers.entries()) {
    const at = start + TOWERS_AT + 3 * index;
    into[at] = 1 - health;
    into[at + 1] = health > 0 ? share(health, NEARLY_DOWN, 0) : 0;
    into[at + 2] = health > 0 ? 0 : 1;
  }
}

/** Sets `FEATURES` numbers in `into`, from `start` on. */
export function writeFeatures(sight: Sight, into: Float32Array, start: number): void {
  const { own, enemy, hand, energy, seconds } = sight;
  into.fill(0, start, start + FEATURES);
  writeSide(own, into, start);
  writeSide(enemy, into, start + SIDE);
  for (const card of hand) into[start + HAND_AT + CARD_IDS.indexOf(card)] = 0.5;
  into.fill(0.5, start + ENERGY_AT, start + ENERGY_AT + energy);
  const inPeriod = seconds % REGULAR_SECONDS;
  into[start + CLOCK_AT] = inPeriod / REGULAR_SECONDS;
  into[start + CLOCK_AT + 1] = share(inPeriod, REGULAR_SECONDS - CLOSING_SECONDS, REGULAR_SECONDS);
  into[start + CLOCK_AT + 2] = seconds >= REGULAR_SECONDS ? 1 : 0;
  into[start + LEVELS_AT] = 2 * share(enemy.cardLevel - own.cardLevel, -WIDEST_GAP, WIDEST_GAP) - 1;
  into[start + LEVELS_AT + 1] =
    2 * share(enemy.towerLevel - own.towerLevel, -WIDEST_GAP, WIDEST_GAP) - 1;
}

function mirroredSide({
  units,
  towers: [left, right, king],
  cardLevel,
  towerLevel,
}: SeenSide): SeenSide {
  return {
    units: units.map(({ card, x, y, health }) => ({ card, x: WIDTH - x, y, health })),
    towers: [right, left, king],
    cardLevel,
    towerLevel,
  };
}

/** The same sight with its lanes swapped. */
export function mirrored({ own, enemy, hand, energy, seconds }: Sight): Sight {
  return { own: mirroredSide(own), enemy: mirroredSide(enemy), hand, energy, seconds };
}
