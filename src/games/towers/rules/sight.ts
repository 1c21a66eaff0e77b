import { opponentOf, type Seat } from "../../position.js";
import type { Battle } from "./battle.js";
import type { CardId } from "./cards.js";
import { facing, type Point } from "./field.js";
import type { Side } from "./side.js";
import { TICKS_PER_SECOND } from "./tempo.js";
import type { Unit } from "./unit.js";

export interface SeenUnit extends Point {
  readonly card: CardId;
  /** The share of its health that is left. */
  readonly health: number;
}

export interface SeenSide {
  readonly units: readonly SeenUnit[];
  /** The share of health left to the left guard, the right guard and the king; 0 if fallen. */
  readonly towers: readonly number[];
  readonly cardLevel: number;
  readonly towerLevel: number;
}

/**
 * All that a seat may know, and all that a bot is given, with its own half at the bottom. The
 * simulator and the reader of pictures both yield it.
 */
export interface Sight {
  readonly own: SeenSide;
  readonly enemy: SeenSide;
  readonly hand: readonly CardId[];
  /** Whole energy. */
  readonly energy: number;
  /** Since the start. */
  readonly seconds: number;
}

/** Its owner sees a cloaked or tunnelling unit. Nobody else does, so `null` stands for the public. */
export function isVisible(unit: Unit, viewer: Seat | null): boolean {
  return !unit.hidden || unit.seat === viewer;
}

function seenSide(side: Side, viewer: Seat): SeenSide {
  const units: SeenUnit[] = [];
  for (const unit of side.units) {
    if (!unit.card || !isVisible(unit, viewer)) continue;
    const { x, y } = facing(viewer, unit);
    units.push({ card: unit.card, x, y, health: unit.health / unit.fullHealth });
  }
  const { cardLevel, towerLevel } = side.muster;
  const towers = side.towers.map((tower) => tower.health / tower.fullHealth);
  return { units, towers, cardLevel, towerLevel };
}

export function sightOf({ sides, tick }: Battle, seat: Seat): Sight {
  return {
    own: seenSide(sides[seat], seat),
    enemy: seenSide(sides[opponentOf(seat)], seat),
    hand: [...sides[seat].hand],
    energy: sides[seat].energy,
    seconds: Math.floor(tick / TICKS_PER_SECOND),
  };
}
