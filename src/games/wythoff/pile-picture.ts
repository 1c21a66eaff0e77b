import type { Brush, Picture, Rectangle, Stamp } from "../../render/picture.js";
import { disc, letter, THEME } from "../../render/theme.js";

/** One pile, with the stones that the last move took and those that a suggested one would. */
export interface Pile {
  readonly name: string;
  readonly color: string;
  readonly stones: bigint;
  readonly taken: bigint;
  readonly suggested: bigint;
}

const PADDING = 16;
const HEADING = 72;
const MOST_STONES_DRAWN = 150n;
const WIDEST_STONE = 52;
const HEAP_ROWS = 7;

/** At most nine characters: the number, or its two ends. */
export function shortNumber(stones: bigint): string {
  const digits = String(stones);
  return digits.length <= 9 ? digits : `${digits.slice(0, 4)}…${digits.slice(-4)}`;
}

function stone(color: string, width: number): Picture {
  const centre = width / 2;
  return {
    width,
    height: width,
    paint(brush) {
      disc(brush, centre, centre, width * 0.43, color);
      brush.clip();
      disc(brush, centre, centre, width, "#00000030");
      disc(brush, width * 0.45, width * 0.43, width * 0.41, color);
      disc(brush, width * 0.36, width * 0.33, width * 0.09, "#ffffff90");
    },
  };
}

function ring(color: string, width: number, dashed: boolean): Picture {
  const radius = width * 0.4;
  return {
    width,
    height: width,
    paint(brush) {
      if (dashed) brush.setLineDash([(radius * Math.PI) / 8]);
      else disc(brush, width / 2, width / 2, width * 0.26, color);
      brush.beginPath();
      brush.arc(width / 2, width / 2, radius, 0, 2 * Math.PI);
      brush.lineWidth = width * (dashed ? 0.06 : 0.11);
      brush.strokeStyle = dashed ? color : THEME.green;
      brush.stroke();
    },
  };
}

/** Rows of five, ten or fifteen from the bottom up, so that the stones can be counted at a glance. */
function drawStones(stamp: Stamp, pile: Pile, area: Rectangle, capacity: number): void {
  const widthIn = (columns: number): number =>
    Math.floor(
      Math.min(WIDEST_STONE, area.width / columns, area.height / Math.ceil(capacity / columns)),
    );
  const [columns] = [5, 10, 15].sort((few, many) => widthIn(many) - widthIn(few));
  const width = widthIn(columns);
  const left = area.x + Math.round((area.width - columns * width) / 2);
  const { color, stones, taken, suggested } = pile;
  for (let index = 0; index < stones + taken; index++) {
    const x = left + (index % columns) * width;
    const y = area.y + area.height - (Math.floor(index / columns) + 1) * width;
    const key = `${color} ${width}`;
    if (index >= stones) stamp(`wythoff taken ${key}`, ring(color, width, true), x, y);
    else if (index < stones - suggested) stamp(`wythoff stone ${key}`, stone(color, width), x, y);
    else stamp(`wythoff suggested ${key}`, ring(color, width, false), x, y);
  }
}

/** Stands for a pile too large to count. */
function drawHeap(brush: Brush, stamp: Stamp, { color, stones }: Pile, area: Rectangle): void {
  const width = Math.floor(Math.min(area.width, area.height) / HEAP_ROWS);
  for (let row = 0; row < HEAP_ROWS; row++) {
    const y = Math.round(area.y + area.height - (1 + row * 0.8) * width);
    for (let index = 0; index < HEAP_ROWS - row; index++) {
      const x = area.x + area.width / 2 + (index - (HEAP_ROWS - row) / 2) * width * 0.92;
      stamp(`wythoff stone ${color} ${width}`, stone(color, width), Math.round(x), y);
    }
  }
  const { length } = String(stones);
  if (shortNumber(stones).length === length) return;
  const style = { size: 22, color: THEME.faintInk, align: "left" } as const;
  letter(brush, `${length} digits`, area.x + 4, area.y + 8, style);
}

function drawHeading(brush: Brush, pile: Pile, { x, y, width }: Rectangle): void {
  const middle = y + HEADING / 2 + 2;
  const count = shortNumber(pile.stones);
  const taken = pile.taken > 0n ? `−${shortNumber(pile.taken)}` : "";
  const scale = Math.min(1, 205 / (count.length * 29 + taken.length * 22));
  disc(brush, x + 40, middle, 21, THEME.background);
  letter(brush, pile.name, x + 40, middle, { size: 26, bold: true, color: pile.color });
  letter(brush, count, x + 72, middle, { size: 46 * scale, bold: true, align: "left" });
  const style = { size: 30 * scale, bold: true, color: THEME.faintInk, align: "right" } as const;
  letter(brush, taken, x + width - PADDING - 4, middle, style);
}

/** Draws the piles side by side, with stones of one size. */
export function drawPiles(
  brush: Brush,
  stamp: Stamp,
  piles: readonly Pile[],
  area: Rectangle,
): void {
  const countable = (pile: Pile): boolean => pile.stones + pile.taken <= MOST_STONES_DRAWN;
  const capacity = Math.max(...piles.filter(countable).map((p) => Number(p.stones + p.taken)));
  const width = (area.width - PADDING) / 2;
  for (const [index, pile] of piles.entries()) {
    const panel = { ...area, x: area.x + index * (width + PADDING), width };
    brush.beginPath();
    brush.roundRect(panel.x, panel.y, width, panel.height, 18);
    brush.fillStyle = THEME.panel;
    brush.fill();
    drawHeading(brush, pile, panel);
    const floor = {
      x: panel.x + PADDING,
      y: panel.y + HEADING,
      width: width - 2 * PADDING,
      height: panel.height - HEADING - PADDING,
    };
    if (countable(pile)) drawStones(stamp, pile, floor, capacity);
    else if (pile.stones > MOST_STONES_DRAWN) drawHeap(brush, stamp, pile, floor);
    else drawStones(stamp, { ...pile, taken: 0n }, floor, Math.max(capacity, Number(pile.stones)));
  }
}
