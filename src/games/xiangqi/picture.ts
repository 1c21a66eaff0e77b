import type { Brush, Picture } from "../../render/picture.js";
import { disc, ring } from "../../render/theme.js";
import type { Look } from "../game.js";
import type { Move } from "../pieces/encoding.js";
import { boardPicture, type Highlight, type Point, type Skin } from "../pieces/picture.js";
import { CELL, emptyBoard, ORIGIN } from "./board-picture.js";
import { NAMING } from "./naming.js";
import { piecePicture } from "./piece-picture.js";
import type { XiangqiPosition } from "./position.js";

const HALOS = { arrived: "#1f7fe0", picked: "#12a06c", check: "#f0281c" };

function highlight(brush: Brush, kind: Highlight, centre: Point): void {
  const { x, y } = centre;
  if (kind === "left") {
    disc(brush, x, y, 0.2 * CELL, "#ffffffc0");
    ring(brush, centre, 0.2 * CELL, 4, HALOS.arrived);
    return;
  }
  if (kind !== "arrived") disc(brush, x, y, 0.7 * CELL, `${HALOS[kind]}60`);
  disc(brush, x, y, 0.57 * CELL, HALOS[kind]);
}

export function picture(position: XiangqiPosition, look: Look<Move>): Picture {
  const western = look.options.pieces === "western";
  const skin: Skin = {
    key: western ? "xiangqi western" : "xiangqi",
    cell: CELL,
    origin: ORIGIN,
    board: emptyBoard(look.bottom, western),
    piece: (piece) => piecePicture(piece, CELL, western),
    highlight,
  };
  return boardPicture(NAMING, skin, position, look);
}
