/** The fixed facts of one board. Cells are numbered in reading order, from the top left. */
export interface Board {
  readonly size: number;
  /** How many in a row win. */
  readonly line: number;
  /** Every winning line, as a set of cells with one bit a cell. */
  readonly lines: readonly number[];
  /** For each cell, the winning lines through it. */
  readonly linesThrough: readonly (readonly number[])[];
}

const DIRECTIONS = [
  { right: 1, down: 0 },
  { right: 0, down: 1 },
  { right: 1, down: 1 },
  { right: -1, down: 1 },
];

const boards = new Map<string, Board>();

function layOut(size: number, line: number): Board {
  const cells = Array.from({ length: size * size }, (_, cell) => cell);
  const lines = cells.flatMap((cell) =>
    DIRECTIONS.flatMap(({ right, down }) => {
      const lastColumn = (cell % size) + right * (line - 1);
      const lastRow = Math.floor(cell / size) + down * (line - 1);
      if (lastColumn < 0 || lastColumn >= size || lastRow >= size) return [];
      let set = 0;
      for (let step = 0; step < line; step++) set |= 1 << (cell + step * (right + down * size));
      return [set];
    }),
  );
  const linesThrough = cells.map((cell) => lines.filter((set) => set & (1 << cell)));
  return { size, line, lines, linesThrough };
}

export function boardOf(size: number, line: number): Board {
  return boards.getOrInsertComputed(`${size} ${line}`, () => layOut(size, line));
}

export function firstCell(set: number): number {
  return 31 - Math.clz32(set & -set);
}

/** The members of a set of cells, in reading order. */
export function cellsIn(set: number): number[] {
  const cells = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) cells.push(firstCell(rest));
  return cells;
}
