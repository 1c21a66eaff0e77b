import type { HeatCell, HeatMap } from "../../ai/learning/environment.js";
import type { Language } from "../../core/language.js";
import { plain } from "../../core/text.js";
import type { Brush, Picture } from "../../render/picture.js";
import { letter, THEME } from "../../render/theme.js";
import { signed } from "../matches/wording.js";
import { say } from "./messages.js";

/** A grid wider than this is drawn larger, and its text form has only signs. */
const FEW_COLUMNS = 10;
/** Up to this many, a cell has room for hundredths. */
const ROOMY_COLUMNS = 6;
const GRID_SIDE = { few: 480, many: 1040 };

/** Blue through grey to gold: it grows lighter all the way, so it reads without any colour at all. */
const RAMP = [
  [16, 52, 120],
  [110, 114, 124],
  [255, 208, 72],
] as const;
/** From this value up, dark ink is the clearer. */
const LIGHT_FROM = 0.25;
/** Nearer to zero than this, a value has no sign in text. */
const UNDECIDED = 0.3;

function colorOf(value: number): string {
  const end = RAMP[value < 0 ? 0 : 2];
  const strength = Math.min(1, Math.abs(value));
  const channels = RAMP[1].map((middle, at) => Math.round(middle + strength * (end[at] - middle)));
  return `rgb(${channels.join()})`;
}

/** Small cells have room for tenths only, without the zero before the point. */
function numberOf(value: number, roomy: boolean): string {
  return roomy
    ? signed(value, 2)
    : signed(value, 1)
        .replace(/0(?=\.)|\.0$/, "")
        .replace(/^.\.0$/, "0");
}

function drawCell(
  brush: Brush,
  cell: HeatCell,
  [x, y]: number[],
  side: number,
  roomy: boolean,
): void {
  const { value, label = "", chosen } = cell;
  const inset = side / 32;
  brush.beginPath();
  brush.roundRect(x + inset, y + inset, side - 2 * inset, side - 2 * inset, side / 8);
  brush.fillStyle = value === undefined ? THEME.panel : colorOf(value);
  brush.fill();
  if (chosen) {
    brush.lineWidth = 6;
    brush.strokeStyle = THEME.ink;
    brush.stroke();
  }
  const text = value === undefined ? label : numberOf(value, roomy);
  const size = side * (value === undefined ? 0.55 : roomy ? 0.26 : 0.42);
  const color = (value ?? 0) >= LIGHT_FROM ? THEME.background : THEME.ink;
  letter(brush, text, x + side / 2, y + side / 2, { size, color, bold: true });
}

function drawScale(
  brush: Brush,
  x: number,
  y: number,
  width: number,
  size: number,
  language?: Language,
): void {
  const [left, right] = [x + 4 * size, x + width - 4 * size];
  const gradient = brush.createLinearGradient(left, 0, right, 0);
  for (const value of [-1, 0, 1]) gradient.addColorStop((value + 1) / 2, colorOf(value));
  brush.fillStyle = gradient;
  brush.fillRect(left, y - size / 3, right - left, size / 1.5);
  letter(brush, `−1 ${plain(say("lost"), language)}`, x, y, { size, align: "left" });
  letter(brush, `+1 ${plain(say("won"), language)}`, x + width, y, { size, align: "right" });
}

export function heatMapPicture({ columns, rows, cells }: HeatMap, language?: Language): Picture {
  const few = columns.length <= FEW_COLUMNS;
  const grid = GRID_SIDE[few ? "few" : "many"];
  const side = grid / columns.length;
  const size = grid / 24;
  const [left, top] = [2.2 * size, size];
  const [width, height] = [Math.round(left + grid + size), Math.round(top + grid + 4 * size)];
  return {
    width,
    height,
    paint(brush) {
      brush.fillStyle = THEME.background;
      brush.fillRect(0, 0, width, height);
      for (const [row, inRow] of cells.entries()) {
        for (const [column, cell] of inRow.entries()) {
          drawCell(
            brush,
            cell,
            [left + column * side, top + row * side],
            side,
            columns.length <= ROOMY_COLUMNS,
          );
        }
      }
      const style = { size, color: THEME.faintInk };
      for (let at = 0; at < columns.length; at += few ? 1 : 5) {
        const along = (at + 0.5) * side;
        letter(brush, columns[at], left + along, top + grid + size, style);
        letter(brush, rows[rows.length - 1 - at], left - size, top + grid - along, style);
      }
      drawScale(brush, left, height - 1.3 * size, grid, size, language);
    },
  };
}

export function heatMapDiagram({ columns, rows, cells }: HeatMap): string {
  const few = columns.length <= FEW_COLUMNS;
  const written = ({ value, label = "" }: HeatCell): string => {
    if (value === undefined) return label;
    if (few) return signed(value, 2);
    return Math.abs(value) < UNDECIDED ? "?" : value > 0 ? "+" : ".";
  };
  const line = (head: string, items: readonly string[]): string =>
    head.padStart(2) + items.map((item) => item.padStart(few ? 6 : 2)).join("");
  const footer = columns.map((name, at) => (few || at % 5 === 0 ? name : ""));
  return [...cells.map((inRow, row) => line(rows[row], inRow.map(written))), line("", footer)].join(
    "\n",
  );
}
