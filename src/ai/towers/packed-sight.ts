import { CARD_IDS } from "../../games/towers/rules/cards.js";
import { HAND_SIZE } from "../../games/towers/rules/decks.js";
import type { SeenSide, SeenUnit, Sight } from "../../games/towers/rules/sight.js";

/** A side seldom has this many. Any more are left out. */
const MOST_UNITS = 14;
const TOWERS = 3;
/** After the towers come the two levels. */
const UNITS_AT = TOWERS + 2;
const SIDE_LENGTH = UNITS_AT + MOST_UNITS;
export const PACKED_LENGTH = 2 * SIDE_LENGTH + HAND_SIZE + 2;

/** A unit is one whole number, with a digit in this base for each of its four properties. */
const BASE = 256;
const GRAIN = 125;
const HEALTH_STEPS = BASE - 1;

function packedUnit(unit: SeenUnit | undefined): number {
  if (!unit) return 0;
  const { card, x, y, health } = unit;
  const place = Math.round(x / GRAIN) * BASE + Math.round(y / GRAIN);
  return (
    ((CARD_IDS.indexOf(card) + 1) * BASE * BASE + place) * BASE + Math.round(health * HEALTH_STEPS)
  );
}

function unpackedUnit(packed: number): SeenUnit {
  return {
    card: CARD_IDS[(packed >>> 24) - 1],
    x: ((packed >>> 16) % BASE) * GRAIN,
    y: ((packed >>> 8) % BASE) * GRAIN,
    health: (packed % BASE) / HEALTH_STEPS,
  };
}

function unpackedSide(row: readonly number[], start: number): SeenSide {
  const units: SeenUnit[] = [];
  for (let at = start + UNITS_AT; at < start + SIDE_LENGTH && row[at] !== 0; at++) {
    units.push(unpackedUnit(row[at]));
  }
  const towers = row.slice(start, start + TOWERS);
  return { units, towers, cardLevel: row[start + TOWERS], towerLevel: row[start + TOWERS + 1] };
}

/** A sight as `PACKED_LENGTH` numbers, for a replay buffer. */
export function packSight({ own, enemy, hand, energy, seconds }: Sight): number[] {
  const row: number[] = [];
  for (const { towers, units, cardLevel, towerLevel } of [own, enemy]) {
    row.push(...towers, cardLevel, towerLevel);
    for (let at = 0; at < MOST_UNITS; at++) row.push(packedUnit(units[at]));
  }
  row.push(...hand.map((card) => CARD_IDS.indexOf(card)), energy, seconds);
  return row;
}

export function unpackSight(row: readonly number[], start = 0): Sight {
  const rest = start + 2 * SIDE_LENGTH;
  return {
    own: unpackedSide(row, start),
    enemy: unpackedSide(row, start + SIDE_LENGTH),
    hand: row.slice(rest, rest + HAND_SIZE).map((index) => CARD_IDS[index]),
    energy: row[rest + HAND_SIZE],
    seconds: row[rest + HAND_SIZE + 1],
  };
}
