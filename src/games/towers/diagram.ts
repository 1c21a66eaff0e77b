import type { Seat } from "../position.js";
import { towerDigits } from "./art/forces.js";
import { COLUMN_LETTERS, writeCell } from "./notation.js";
import type { Battle } from "./rules/battle.js";
import { CARDS } from "./rules/cards.js";
import { CELL, COLUMNS, inWater, KING, type Point, ROWS } from "./rules/field.js";
import { type Cell, middleOf } from "./rules/places.js";
import type { Side } from "./rules/side.js";
import { isVisible } from "./rules/sight.js";
import { MOST_ENERGY } from "./rules/tempo.js";
import type { Unit } from "./rules/unit.js";

/** Characters are tall, so a line holds two rows. Both of the river's are then on one. */
const ROWS_A_LINE = 2;
const LINES = ROWS / ROWS_A_LINE;
const RIVER_LINE = Math.floor(LINES / 2);

function cellOf({ x, y }: Point): Cell {
  return { column: Math.floor(x / CELL), row: Math.floor(y / CELL) };
}

export function percentLeft(unit: Unit): string {
  return `${towerDigits(unit).trim() || 0}%`;
}

export function troopsOf({ units }: Side, viewer: Seat | null): Unit[] {
  return units.filter((unit) => unit.card && isVisible(unit, viewer));
}

/** Blue's are in capitals. */
function cased(text: string, seat: Seat): string {
  return seat === 0 ? text.toUpperCase() : text;
}

/** Two letters that no other card has: its first and its third. */
function markOf(card: string): string {
  return card[0] + card[card === "warden" || card === "tortoise" ? 1 : 2];
}

/** A line for each kind of troop, with where the first of them stands. */
function roll(troops: readonly Unit[]): string[] {
  return [...new Set(troops.map(({ card }) => card))].map((card) => {
    const [first, ...others] = troops.filter((unit) => unit.card === card);
    const state = others.length > 0 ? `x${others.length + 1}` : percentLeft(first);
    return `${cased(`${markOf(`${card}`)} ${card}`, first.seat)} ${writeCell(cellOf(first))} ${state}`;
  });
}

/** The arena with Blue at the bottom, and beside it each side's troops. */
export function arenaDiagram({ sides }: Battle, viewer: Seat | null): string {
  const grid = Array.from({ length: LINES }, (_, line) =>
    Array.from({ length: COLUMNS }, (_, column): string => {
      if (line !== RIVER_LINE) return ". ";
      const { x, y } = middleOf({ column, row: line * ROWS_A_LINE });
      return inWater(x, y) ? "~~" : "==";
    }),
  );
  const write = (at: Point, ...marks: string[]): void => {
    const { column, row } = cellOf(at);
    const line = grid[Math.floor(row / ROWS_A_LINE)];
    line.splice(column - (marks.length >> 1), marks.length, ...marks);
  };
  for (const [index, tower] of sides.flatMap(({ towers }) => [...towers.entries()])) {
    const health = (tower.fallen ? "----" : percentLeft(tower)).padStart(4);
    const [open, close] = index === KING ? "{}" : "[]";
    write(tower, ...(`${open}${health}${close}`.match(/../g) ?? []));
  }
  const troops = sides.map((side) => troopsOf(side, viewer));
  for (const unit of troops.flat()) write(unit, cased(markOf(`${unit.card}`), unit.seat));

  const [blue, red] = troops.map((each) => roll(each).slice(0, RIVER_LINE));
  const lines = grid.map((cells, line) => {
    const beside = (line < RIVER_LINE ? blue[line] : red[LINES - 1 - line]) ?? "";
    return `${`${line * ROWS_A_LINE + 1}`.padStart(2)} ${cells.join("")} ${beside}`.trimEnd();
  });
  return [...lines.reverse(), `   ${[...COLUMN_LETTERS].join(" ")}`].join("\n");
}

/** A seat's energy, its numbered cards with the next in brackets, and its troops that nobody sees. */
export function handDiagram({ sides }: Battle, seat: Seat): string {
  const { energy, hand, queue, units } = sides[seat];
  const bar = (amount: number): string => "#".repeat(amount);
  return [
    `${`[${bar(energy).padEnd(MOST_ENERGY, ".")}]`.padStart(23)} ${energy}`,
    ...hand.map((card, slot) => {
      const { cost } = CARDS[card];
      return `${slot + 1} ${card.padEnd(10)}${bar(cost).padEnd(MOST_ENERGY + 1)} ${cost}`;
    }),
    `  (${queue[0]})`,
    ...roll(units.filter(({ hidden }) => hidden)),
  ].join("\n");
}
