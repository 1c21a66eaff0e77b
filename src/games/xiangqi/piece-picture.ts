import type { Brush, Picture } from "../../render/picture.js";
import { disc, ring } from "../../render/theme.js";
import { sideOf, typeOf } from "../pieces/encoding.js";
import { CHESSMEN, type Figure, paintFigure } from "../pieces/figure.js";

export const BRUSH_FONT = { "Xiangqi Characters": "xiangqi-characters.woff2" };
export const SIDE_COLORS = ["#bf1f1a", "#1d2330"];
const IVORY = "#fff6df";

/** By side and type. The sides differ in every character, and so not in colour alone. */
const CHARACTERS = [" 兵仕相傌炮俥帥", " 卒士象馬砲車將"];

const SHIELD: Figure = {
  parts: ["|M0 12 Q14 23 32 23 C33 56 23 76 0 91"],
  details: "|M-11 37 L13 63 M6 64 L15 56",
};

const ELEPHANT: Figure = {
  parts: [
    "M-20 24 L20 24 C34 24 42 34 42 48 L41 80 L24 80 L23 64 L7 64 L6 80 L-11 80 L-13 56 C-18 57 -24 56 -28 52 C-27 66 -30 76 -42 76 L-43 66 C-37 65 -39 55 -41 42 C-42 26 -33 19 -20 24 Z",
    "M-18 22 C-4 14 6 24 4 38 C2 50 -8 55 -16 47",
  ],
  details: "O-28 36 1",
};

const CANNON: Figure = {
  parts: [
    "M-32 40 L24 19 L33 39 L-20 68 C-40 76 -50 48 -32 40 Z",
    "M21 17 L30 13 L41 38 L32 42 Z",
    "O-1 65 21",
  ],
  details: "O-1 65 12 M-1 53 L-1 77 M-13 65 L11 65",
};

const { pawn, knight, rook, king } = CHESSMEN;
/** In the order of their types. */
const FIGURES = [pawn, SHIELD, ELEPHANT, knight, CANNON, rook, king];

export function writeCharacters(
  brush: Brush,
  text: string,
  x: number,
  y: number,
  size: number,
  color: string,
): void {
  brush.font = `${size}px "Xiangqi Characters"`;
  brush.textAlign = "center";
  brush.textBaseline = "alphabetic";
  brush.fillStyle = brush.strokeStyle = color;
  brush.lineWidth = size / 40;
  brush.lineJoin = "round";
  brush.fillText(text, x, y + 0.35 * size);
  brush.strokeText(text, x, y + 0.35 * size);
}

/** Western figures are the same for both sides, so Black's disc is dark. */
export function piecePicture(piece: number, cell: number, western: boolean): Picture {
  function paint(brush: Brush): void {
    const color = SIDE_COLORS[sideOf(piece)];
    const [ink, ground] = western && sideOf(piece) === 1 ? [IVORY, color] : [color, IVORY];
    const radius = cell / 2 - 2.5;
    brush.translate(cell / 2, cell / 2);
    disc(brush, 0.8, 1.8, radius + 0.3, "#3a200a70");
    disc(brush, 0, 0, radius, western ? color : "#8a6230");
    disc(brush, 0, 0, radius - (western ? 2 : 1), ground);
    if (western) {
      const colors = { fill: ink, outline: ground, detail: ground };
      paintFigure(brush, FIGURES[typeOf(piece) - 1], 0.74 * cell, colors);
      return;
    }
    ring(brush, { x: 0, y: 0 }, radius - 3.2, 1.3, ink);
    writeCharacters(brush, CHARACTERS[sideOf(piece)][typeOf(piece)], 0, 0, 0.6 * cell, ink);
  }
  return { width: cell, height: cell, fonts: BRUSH_FONT, paint };
}
