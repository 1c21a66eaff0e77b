import { opponentOf, type Seat } from "../../position.js";
import { CARDS, type CardId } from "./cards.js";
import {
  bankOf,
  CELL,
  COLUMNS,
  facing,
  KING,
  LANE_X,
  type Lane,
  laneOf,
  MIDDLE,
  type Point,
  RIVER,
  ROWS,
  TOWER_SITES,
  within,
} from "./field.js";
import type { Side } from "./side.js";

/**
 * The places that one tap reaches, from left to right. A troop lands before its own tower (`back`),
 * at its bridge (`front`) or in the middle of its half. A burrower's `front` is the enemy's tower. A
 * spell falls where it does most in its own half of the lane (`back`) or the enemy's (`front`), or on
 * the enemy's king (`centre`).
 */
export const SPOTS = ["left-back", "left-front", "centre", "right-front", "right-back"] as const;
export type Spot = (typeof SPOTS)[number];

/** Counted from 0 at the bottom left of the public picture. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

export interface Order {
  readonly card: CardId;
  readonly place: Spot | Cell;
}

export function spotIn(lane: Lane, depth: "back" | "front"): Spot {
  return `${lane === 0 ? "left" : "right"}-${depth}`;
}

export function middleOf({ column, row }: Cell): Point {
  return { x: column * CELL + CELL / 2, y: row * CELL + CELL / 2 };
}

/** Spells fall anywhere, burrowers come up on any land, and the rest keep to their own half. */
export function mayLand(card: CardId, seat: Seat, cell: Cell): boolean {
  const { column, row } = cell;
  if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS) return false;
  const { kind, knack } = CARDS[card];
  const bank = bankOf(facing(seat, middleOf(cell)).y);
  return kind === "spell" || (knack === "burrow" ? bank !== 0 : bank < 0);
}

const BACK_Y = 8500;
const CENTRE_Y = 10_500;
const FRONT_Y = RIVER.near - 700;
/** A burrower comes up this far to the outside of its tower. */
const BESIDE_TOWER = 1800;
/** Against what a spell would destroy, a tower that it chips counts as this much energy. */
const TOWER_WORTH = 1;

function enemyTowerIn(lane: Lane, enemy: Side): Point {
  return enemy.towers[enemy.towers[lane].fallen ? KING : lane];
}

/** The enemy in the zone around which a spell catches the most, if any can be seen there. */
function bestAim(card: CardId, inZone: (point: Point) => boolean, enemy: Side): Point | undefined {
  const seen = enemy.units.filter((unit) => !unit.hidden);
  const troops = seen.filter((unit) => unit.card && inZone(unit));
  const caught = troops.map((aim) =>
    seen
      .filter((unit) => within(aim, unit, CARDS[card].splash + unit.stats.radius))
      .reduce((sum, { stats }) => sum + (stats.cost / stats.count || TOWER_WORTH), 0),
  );
  return troops[caught.indexOf(Math.max(...caught))];
}

/** Where an order lands. It depends on nothing that the seat cannot see. */
export function landingOf({ card, place }: Order, enemy: Side): Point {
  if (typeof place !== "string") return middleOf(place);
  const seat = opponentOf(enemy.seat);
  const { kind, knack } = CARDS[card];
  if (place === "centre") {
    if (kind === "spell") return facing(enemy.seat, TOWER_SITES[KING]);
    return facing(seat, { x: MIDDLE, y: CENTRE_Y });
  }
  const lane = place.startsWith("left") ? 0 : 1;
  const front = place.endsWith("front");
  const home = facing(seat, { x: LANE_X[lane], y: front ? FRONT_Y : BACK_Y });
  const tower = enemyTowerIn(lane, enemy);
  if (kind === "spell") {
    const inZone = (point: Point): boolean =>
      laneOf(point.x) === lane && facing(seat, point).y >= RIVER.far === front;
    const { x, y } = bestAim(card, inZone, enemy) ?? (front ? tower : home);
    return { x, y };
  }
  if (knack !== "burrow" || !front) return home;
  return { x: tower.x + (lane === 0 ? -BESIDE_TOWER : BESIDE_TOWER), y: tower.y };
}
