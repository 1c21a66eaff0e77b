import { seededRandom } from "../../../core/random.js";
import type { Brush, Picture } from "../../../render/picture.js";
import { letter, THEME } from "../../../render/theme.js";
import { opponentOf, type Seat } from "../../position.js";
import { BRIDGE_HALF_WIDTH, COLUMNS, LANE_X, RIVER, ROWS, TOWER_SITES } from "../rules/field.js";
import { middleOf } from "../rules/places.js";
import { ARENA, CELL_PIXELS, FAR_BAND, FIELD, HOME_BAND, pixelOf, toPixels } from "./layout.js";
import { GROUND, PAINTS, TEAMS } from "./palette.js";
import { boxAround, fillBox, grown } from "./strokes.js";

const TUFTS = 46;
const COORDINATE = { size: 13, color: THEME.faintInk };
const WATER = {
  ...FIELD,
  y: pixelOf({ x: 0, y: RIVER.far }, 0).y,
  height: toPixels(RIVER.far - RIVER.near),
};

function paintMeadow(brush: Brush): void {
  fillBox(brush, FIELD, GROUND.grass);
  for (let row = 0; row < ROWS; row++) {
    for (let column = row % 2; column < COLUMNS; column += 2) {
      fillBox(brush, boxAround(pixelOf(middleOf({ column, row }), 0), CELL_PIXELS), GROUND.mown);
    }
  }
  const random = seededRandom(1);
  brush.fillStyle = GROUND.tuft;
  for (let tuft = 0; tuft < TUFTS; tuft++) {
    const x = FIELD.x + 8 + random.below(FIELD.width - 24);
    const y = FIELD.y + 12 + random.below(FIELD.height - 20);
    for (const [blade, height] of [4, 7, 5].entries()) brush.fillRect(x + 3 * blade, y, 2, -height);
  }
}

/** One road: from a king, past its guard, over a bridge to the other king, and back by the other. */
function paintRoad(brush: Brush): void {
  const [left, right, king] = TOWER_SITES.map((site) => pixelOf(site, 0));
  const top = pixelOf(TOWER_SITES[2], 1).y;
  brush.beginPath();
  brush.roundRect(left.x, top, right.x - left.x, king.y - top, 3 * CELL_PIXELS);
  brush.strokeStyle = GROUND.path;
  brush.lineWidth = 36;
  brush.stroke();
}

function paintRiver(brush: Brush): void {
  fillBox(brush, { ...WATER, y: WATER.y - 3, height: WATER.height + 6 }, GROUND.bank);
  fillBox(brush, WATER, GROUND.water);
  for (let ripple = 0; ripple < 14; ripple++) {
    const at = { x: WATER.x + 16 + ripple * 31, y: WATER.y + 11 + ((ripple * 2) % 3) * 13 };
    fillBox(brush, boxAround(at, 18, 2), GROUND.ripple);
  }
  for (const x of LANE_X) {
    const middle = pixelOf({ x, y: (RIVER.near + RIVER.far) / 2 }, 0);
    const deck = boxAround(middle, 2 * toPixels(BRIDGE_HALF_WIDTH), WATER.height + 12);
    fillBox(brush, grown(deck, 1), PAINTS.wood);
    for (let y = deck.y; y < deck.y + deck.height; y += 10) {
      fillBox(brush, { ...deck, y: y + 1, height: 8 }, GROUND.plank);
    }
    for (const side of [-1, 1]) {
      const rail = { x: middle.x + (side * deck.width) / 2, y: middle.y };
      fillBox(brush, boxAround(rail, 6, deck.height + 8), PAINTS.earth, 3);
    }
  }
}

/** A cell keeps its name in every frame, so the rows count downward when seat 1 is at the bottom. */
function paintCoordinates(brush: Brush, bottom: Seat): void {
  for (let column = 0; column < COLUMNS; column++) {
    const { x } = pixelOf(middleOf({ column, row: 0 }), bottom);
    letter(brush, String.fromCharCode(97 + column), x, ARENA.height - 10, COORDINATE);
  }
  for (let row = 0; row < ROWS; row++) {
    const { y } = pixelOf(middleOf({ column: 0, row }), bottom);
    for (const x of [FIELD.x / 2, ARENA.width - FIELD.x / 2]) {
      letter(brush, String(row + 1), x, y, COORDINATE);
    }
  }
}

/** All of the arena that never changes. */
export function groundPicture(bottom: Seat): Picture {
  return {
    width: ARENA.width,
    height: ARENA.height,
    paint(brush) {
      fillBox(brush, ARENA, THEME.background);
      paintMeadow(brush);
      paintRoad(brush);
      paintRiver(brush);
      fillBox(brush, HOME_BAND, TEAMS[bottom].team);
      fillBox(brush, FAR_BAND, TEAMS[opponentOf(bottom)].team);
      paintCoordinates(brush, bottom);
    },
  };
}
