import type { Seat } from "../../position.js";
import { CARDS, type CardId } from "./cards.js";
import { bankOf, CELL, COLUMNS, facing, type Lane, type Point, ROWS } from "./field.js";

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
