import { toPng } from "./canvas.js";
import type { Brush, Picture } from "./picture.js";
import { fontOf, letter, THEME } from "./theme.js";

/** What one meeting brought a player. The caption says whom it was against. */
export interface Cell {
  readonly tone: "won" | "level" | "lost" | "none";
  readonly text: string;
  readonly caption?: string;
}

interface Line {
  readonly number: number;
  readonly name: string;
  /** Null where there was no meeting. */
  readonly cells: readonly (Cell | null)[];
  readonly total: number;
  readonly faded?: boolean;
}

/** Part of a tournament's table, as plain data that a worker can be sent. */
export interface Crosstable {
  readonly columns: readonly string[];
  /** The heading of the last column. */
  readonly total: string;
  readonly lines: readonly Line[];
}

const MARGIN = 14;
const HEADING = 44;
const LINE = 60;
const GAP = 3;
const WIDTH = { number: 58, captioned: 72, plain: 52, total: 72 };
/** The column grows with the longest name, since a class's names often differ only at the end. */
const NAME_WIDTH = { least: 200, most: 400, aLetter: 16 };
const NAME_SIZE = 26;
/** Light for a win and dark for a loss, so that they differ without colour too. */
const TONES = {
  won: { fill: THEME.green, ink: THEME.background },
  level: { fill: "#566077", ink: THEME.ink },
  lost: { fill: "#54302f", ink: THEME.ink },
  none: { fill: THEME.panel, ink: THEME.faintInk },
} as const;

/** A code point that no font has, so it is drawn as the box that stands for any missing character. */
const NO_CHARACTER = "\u{10FFFF}";

/**
 * The canvas borrows from the host's fonts whatever Inter lacks. What they lack too loses its accents,
 * or becomes an ellipsis: the message beside the picture has every name in full.
 */
function drawable(brush: Brush, name: string): string {
  const outline = (character: string): string => {
    const { width, actualBoundingBoxAscent, actualBoundingBoxRight } = brush.measureText(character);
    return [width, actualBoundingBoxAscent, actualBoundingBoxRight].join();
  };
  const box = outline(NO_CHARACTER);
  const has = (character: string): boolean => outline(character) !== box;
  return [...name.replace(/\p{Cc}/gu, " ")]
    .flatMap((each) => (has(each) ? each : [...each.normalize("NFKD").replace(/\p{M}/gu, "")]))
    .map((each) => (has(each) ? each : "…"))
    .join("")
    .replace(/…+/g, "…");
}

function fitted(brush: Brush, name: string, width: number): string {
  brush.font = fontOf({ size: NAME_SIZE });
  let text = drawable(brush, name);
  while (brush.measureText(text).width > width - MARGIN) text = text.replace(/[^…]…*$/u, "…");
  return text;
}

function paintCell(
  brush: Brush,
  { tone, text, caption }: Cell,
  x: number,
  y: number,
  width: number,
): void {
  const { fill, ink: color } = TONES[tone];
  brush.fillStyle = fill;
  brush.beginPath();
  brush.roundRect(x - width / 2 + GAP, y - LINE / 2 + GAP, width - 2 * GAP, LINE - 2 * GAP, 7);
  brush.fill();
  letter(brush, text, x, caption ? y - 11 : y, { size: 27, color, bold: true });
  if (caption) letter(brush, caption, x, text ? y + 14 : y, { size: 20, color });
}

function crosstablePicture({ columns, total, lines }: Crosstable): Picture {
  const captioned = lines.some(({ cells }) => cells.some((cell) => cell?.caption));
  const cellWidth = captioned ? WIDTH.captioned : WIDTH.plain;
  const wanted = lines.map(({ name }) => MARGIN + NAME_WIDTH.aLetter * name.length);
  const nameWidth = Math.min(NAME_WIDTH.most, Math.max(NAME_WIDTH.least, ...wanted));
  const nameAt = MARGIN + WIDTH.number;
  const columnAt = (column: number): number => nameAt + nameWidth + (column + 0.5) * cellWidth;
  const totalAt = columnAt(columns.length - 0.5) + WIDTH.total / 2;
  const width = totalAt + WIDTH.total / 2 + MARGIN;
  const height = 2 * MARGIN + HEADING + lines.length * LINE;

  function paintLine(brush: Brush, line: Line, y: number): void {
    const color = line.faded ? THEME.faintInk : THEME.ink;
    letter(brush, `${line.number}`, nameAt - MARGIN, y, {
      size: 24,
      color: THEME.faintInk,
      bold: true,
      align: "right",
    });
    letter(brush, fitted(brush, line.name, nameWidth), nameAt, y, {
      size: NAME_SIZE,
      color,
      align: "left",
    });
    for (const [column, cell] of line.cells.entries()) {
      if (cell) paintCell(brush, cell, columnAt(column), y, cellWidth);
    }
    letter(brush, `${line.total}`, totalAt, y, { size: 30, color: THEME.gold, bold: true });
  }

  return {
    width,
    height,
    paint(brush) {
      brush.fillStyle = THEME.background;
      brush.fillRect(0, 0, width, height);
      const heading = (text: string, x: number): void =>
        letter(brush, text, x, MARGIN + HEADING / 2, {
          size: 24,
          color: THEME.faintInk,
          bold: true,
        });
      for (const [column, text] of columns.entries()) heading(text, columnAt(column));
      heading(total, totalAt);
      for (const [index, line] of lines.entries())
        paintLine(brush, line, MARGIN + HEADING + (index + 0.5) * LINE);
    },
  };
}

export function crosstablePng(table: Crosstable): Uint8Array {
  return toPng(crosstablePicture(table));
}
