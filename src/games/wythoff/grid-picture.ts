import type { Brush, Rectangle } from "../../render/picture.js";
import { disc, letter, THEME } from "../../render/theme.js";
import { losingPair } from "./golden.js";
import { shortNumber } from "./pile-picture.js";
import { after, available, type Piles, SOURCES, type Take, takeFrom } from "./position.js";

const PHI = (1 + Math.sqrt(5)) / 2;
const FEWEST_CELLS = 9n;
/** On a larger grid single cells cannot be told apart, and only the rays are drawn. */
const MOST_CELLS_DRAWN = 64n;
const PRECISION = 1_000_000n;

type Point = readonly [number, number];

/** Pile A runs to the right and pile B upward, so a move is a queen's move toward the corner. */
class Grid {
  readonly cells: bigint;
  readonly cellWidth: number;

  constructor(
    readonly area: Rectangle,
    [a, b]: Piles,
  ) {
    const larger = a > b ? a : b;
    const needed = larger + larger / 16n + 2n;
    this.cells = needed > FEWEST_CELLS ? needed : FEWEST_CELLS;
    this.cellWidth = this.cells > MOST_CELLS_DRAWN ? 0 : area.width / Number(this.cells);
  }

  centre(piles: Piles): Point {
    const { x, y, width } = this.area;
    const [right, up] = piles.map(
      (pile) => Number(((2n * pile + 1n) * PRECISION) / (2n * this.cells)) / Number(PRECISION),
    );
    return [x + right * width, y + (1 - up) * width];
  }
}

function stroke(brush: Brush, points: readonly Point[], color: string, width: number): void {
  brush.beginPath();
  for (const [x, y] of points) brush.lineTo(x, y);
  brush.strokeStyle = color;
  brush.lineWidth = width;
  brush.stroke();
}

function drawCells(brush: Brush, grid: Grid): void {
  const { cells, cellWidth, area } = grid;
  for (let index = 1; index < cells; index++) {
    brush.fillStyle = THEME.background;
    brush.fillRect(Math.round(area.x + index * cellWidth) - 1, area.y, 2, area.width);
    brush.fillRect(area.x, Math.round(area.y + index * cellWidth) - 1, area.width, 2);
  }
  brush.fillStyle = THEME.gold;
  for (let gap = 0n; losingPair(gap)[1] < cells; gap++) {
    const [lower, upper] = losingPair(gap);
    for (const [x, y] of [grid.centre([lower, upper]), grid.centre([upper, lower])]) {
      brush.fillRect(x - cellWidth / 2 + 1, y - cellWidth / 2 + 1, cellWidth - 2, cellWidth - 2);
    }
  }
}

function drawRays(brush: Brush, { area, cellWidth }: Grid): void {
  const { x, y, width } = area;
  const corner: Point = [x, y + width];
  const ends: Point[] = [
    [x + width / PHI, y],
    [x + width, y + width - width / PHI],
  ];
  stroke(brush, [ends[0], corner, ends[1]], THEME.gold, cellWidth > 0 ? 2 : 5);
}

function drawAxes(brush: Brush, grid: Grid, piles: Piles): void {
  const { area, cells, cellWidth } = grid;
  const [left, below] = [area.x - 22, area.y + area.width + 20];
  const style = { size: 20, color: THEME.faintInk };
  const step = cells <= 14n ? 1n : cells <= 36n ? 5n : 10n;
  for (let tick = 0n; cellWidth > 0 && tick < cells; tick += step) {
    const [x, y] = grid.centre([tick, tick]);
    letter(brush, `${tick}`, x, below, style);
    letter(brush, `${tick}`, left, y, style);
  }
  const [a, b] = piles.map((pile) => (cellWidth > 0 ? "" : ` = ${shortNumber(pile)}`));
  const title = { size: 22, bold: true };
  letter(brush, `A${a}`, area.x + area.width / 2, below + 28, title);
  brush.save();
  brush.translate(left - 34, area.y + area.width / 2);
  if (b !== "") brush.rotate(-Math.PI / 2);
  letter(brush, `B${b}`, 0, 0, title);
  brush.restore();
}

function drawArrow(brush: Brush, from: Point, to: Point): void {
  const angle = Math.atan2(from[1] - to[1], from[0] - to[0]);
  const barb = (turn: number): Point => [
    to[0] + 18 * Math.cos(angle + turn),
    to[1] + 18 * Math.sin(angle + turn),
  ];
  const path = [from, to, barb(0.55), to, barb(-0.55)];
  stroke(brush, path, THEME.background, 11);
  stroke(brush, path, THEME.green, 6);
}

/** The position as a queen on a square board, among the losing cells and their two rays. */
export function drawGrid(
  brush: Brush,
  piles: Piles,
  suggested: Take | undefined,
  area: Rectangle,
): void {
  const grid = new Grid(area, piles);
  brush.fillStyle = THEME.panel;
  brush.fillRect(area.x, area.y, area.width, area.width);
  brush.lineCap = "round";
  brush.lineJoin = "round";
  if (grid.cellWidth > 0) drawCells(brush, grid);
  drawRays(brush, grid);
  drawAxes(brush, grid, piles);
  const queen = grid.centre(piles);
  for (const source of SOURCES) {
    const farthest = after(piles, takeFrom(source, available(piles, source)));
    stroke(brush, [queen, grid.centre(farthest)], `${THEME.ink}55`, 4);
  }
  if (suggested) drawArrow(brush, queen, grid.centre(after(piles, suggested)));
  const radius = Math.max(7, grid.cellWidth * 0.3);
  disc(brush, ...queen, radius + 2, THEME.background);
  disc(brush, ...queen, radius, THEME.ink);
}
