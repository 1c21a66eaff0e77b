/** The order in which a board is painted, and the marks that both games share. */
import type { Brush, Picture, Stamp } from "../../render/picture.js";
import { disc, ring } from "../../render/theme.js";
import type { Look } from "../game.js";
import { draftedMoves } from "./controls.js";
import { EMPTY, fileOf, fromOf, type Move, NO_MOVE, rankOf, toOf } from "./encoding.js";
import type { Naming } from "./naming.js";
import type { PiecePosition } from "./position.js";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Why a square is lit: the last move's two ends, a king in check, a piece picked up. */
export type Highlight = "left" | "arrived" | "check" | "picked";

/** How one game's board and pieces look. */
export interface Skin {
  /** Names all that the board and the pieces depend on. */
  readonly key: string;
  /** Even, so that pieces are copied onto whole pixels. */
  readonly cell: number;
  /** The centre of the top left square. */
  readonly origin: Point;
  readonly board: Picture;
  /** One cell in size. */
  piece(piece: number): Picture;
  /** Painted under the pieces. */
  highlight(brush: Brush, kind: Highlight, centre: Point): void;
}

const TARGET_COLOR = "#0f7a54d0";
/** The best move, and the reply to it. */
const ARROWS = [
  { color: "#1273d4d8", width: 0.2 },
  { color: "#e2572f98", width: 0.13 },
];

function arrow(brush: Brush, from: Point, to: Point, width: number, color: string): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const neck = length - 2.1 * width;
  const half = [
    [1.2 * width, width / 2],
    [neck, width / 2],
    [neck, 1.4 * width],
  ];
  brush.save();
  brush.translate(from.x, from.y);
  brush.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  brush.beginPath();
  for (const [along, across] of half) brush.lineTo(along, across);
  brush.lineTo(length, 0);
  for (const [along, across] of half.reverse()) brush.lineTo(along, -across);
  brush.closePath();
  brush.fillStyle = color;
  brush.fill();
  brush.lineWidth = 1.5;
  brush.lineJoin = "round";
  brush.strokeStyle = "#ffffffb0";
  brush.stroke();
  brush.restore();
}

function highlightsOf(position: PiecePosition, drafted: Move[]): [Highlight, number][] {
  const last = position.lastMove();
  const highlights: [Highlight, number][] = [];
  if (last !== NO_MOVE) highlights.push(["left", fromOf(last)], ["arrived", toOf(last)]);
  if (drafted.length > 0) highlights.push(["picked", fromOf(drafted[0])]);
  if (position.inCheck()) highlights.push(["check", position.kingSquare(position.turn)]);
  return highlights;
}

/** The picture holds a copy of what it shows, so the position may move on before it is painted. */
export function boardPicture(
  naming: Naming,
  skin: Skin,
  position: PiecePosition,
  look: Look<Move>,
): Picture {
  const { key, cell, origin } = skin;
  const { files, ranks } = naming.army;
  const board = position.board.slice();
  const occupied = position.squaresOf(position.alive);
  const drafted = draftedMoves(naming, position, look.draft);
  const highlights = highlightsOf(position, drafted);
  const line = look.line?.slice(0, ARROWS.length) ?? [];

  function centre(square: number): Point {
    const column = look.bottom === 0 ? fileOf(square) : files - 1 - fileOf(square);
    const row = look.bottom === 0 ? ranks - 1 - rankOf(square) : rankOf(square);
    return { x: origin.x + column * cell, y: origin.y + row * cell };
  }

  function paint(brush: Brush, stamp: Stamp): void {
    stamp(`${key} board ${look.bottom}`, skin.board, 0, 0);
    for (const [kind, square] of highlights) skin.highlight(brush, kind, centre(square));
    for (const square of occupied) {
      const { x, y } = centre(square);
      stamp(`${key} ${board[square]}`, skin.piece(board[square]), x - cell / 2, y - cell / 2);
    }
    for (const square of new Set(drafted.map(toOf))) {
      const point = centre(square);
      if (board[square] === EMPTY) disc(brush, point.x, point.y, 0.17 * cell, TARGET_COLOR);
      else ring(brush, point, 0.46 * cell, 0.09 * cell, TARGET_COLOR);
    }
    for (const [index, move] of [...line.entries()].reverse()) {
      const { color, width } = ARROWS[index];
      arrow(brush, centre(fromOf(move)), centre(toOf(move)), width * cell, color);
    }
  }

  return { width: skin.board.width, height: skin.board.height, paint };
}
