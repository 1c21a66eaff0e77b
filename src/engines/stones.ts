import { SIZES } from "../games/gomoku/board.js";
import type { Rule } from "../games/gomoku/rule.js";
import type { Options } from "../games/options.js";
import { GOMOKU_COLUMNS, Grid } from "../games/stones/grid.js";

/** The bits of Gomocup's `INFO rule`. */
export const GOMOCUP_RULES: Readonly<Record<Rule, number>> = { freestyle: 0, exact: 1, renju: 4 };

export function gomokuGrid({ size = SIZES.usual }: Options): Grid {
  return new Grid(Number(size), GOMOKU_COLUMNS);
}

/** Gomocup counts `x,y` from zero at the top left. */
export function writeGomocupPoint(grid: Grid, move: string): string {
  const point = grid.read(move);
  return `${grid.x(point)},${grid.y(point)}`;
}

export function readGomocupPoint(grid: Grid, text: string): string | undefined {
  const [x, y] = /^(\d+) *, *(\d+)$/.exec(text)?.slice(1).map(Number) ?? [Infinity, Infinity];
  return x < grid.size && y < grid.size ? grid.name(grid.point(x, y)) : undefined;
}
