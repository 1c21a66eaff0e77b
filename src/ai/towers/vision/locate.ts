import { opponentOf } from "../../../games/position.js";
import { groundPicture } from "../../../games/towers/art/ground.js";
import {
  ARENA,
  CLOCK,
  cardPlace,
  FAR_BAND,
  FIELD,
  HOME_BAND,
  PANEL,
  PANEL_BAND,
} from "../../../games/towers/art/layout.js";
import { GROUND } from "../../../games/towers/art/palette.js";
import type { Picture, Raster, Rectangle } from "../../../render/picture.js";
import { rasterOf } from "../../../render/raster.js";
import type { Screenshot } from "../../../render/screenshot.js";
import { colourOf, distanceAt, patchesOf, sharpened } from "../../vision/regions.js";
import { seatOfBand } from "./bands.js";

/** Below this share of its size, a frame's digits cannot be read. */
const LEAST_SCALE = 0.35;
const SEARCH = { tolerance: 36, step: 2, leastSide: LEAST_SCALE * FIELD.width };
/** Halfway from the grass's green to that of the margin, and to that of the teams' bands. */
const EDGE_LEVELS = { sides: 116, ends: 146 };
const MOST_STRETCH = 1.1;
const MOST_CANDIDATES = 8;
/** Troops and blasts never cover so much that less of the ground shows. */
const LEAST_GROUND = 0.6;
const SAMPLE_STEP = 6;
/** The clock's digits reach this far above their middle. */
const CLOCK_HEIGHT = 10;

/** Whether both halves of the field, and the river, look as the empty ground does. */
function showsGround(frame: Raster): boolean {
  const ground = rasterOf(groundPicture(0));
  const shares = [0, 0.48, 0.52, 1].map((share) => FIELD.y + Math.round(share * FIELD.height));
  return shares.slice(1).every((end, part) => {
    let [same, all] = [0, 0];
    for (let y = shares[part]; y < end; y += SAMPLE_STEP) {
      for (let x = FIELD.x; x < FIELD.x + FIELD.width; x += SAMPLE_STEP) {
        const at = 4 * (y * ground.width + x);
        const colour = [ground.data[at], ground.data[at + 1], ground.data[at + 2]] as const;
        same += Number(distanceAt(frame, x, y, colour) <= SEARCH.tolerance);
        all++;
      }
    }
    return same >= LEAST_GROUND * all;
  });
}

/** The frame around what may be its field, at the size that it was drawn. */
function frameAround(screenshot: Screenshot, field: Rectangle): Picture | undefined {
  const [across, along] = [field.width / FIELD.width, field.height / FIELD.height];
  if (Math.max(across / along, along / across) > MOST_STRETCH) return undefined;
  const [x, y] = [field.x - FIELD.x * across, field.y - FIELD.y * along];
  if (y + (CLOCK.y - CLOCK_HEIGHT) * along < 0) return undefined;
  const cut = (width: number): Picture =>
    screenshot.cut(
      { x, y, width: width * across, height: ARENA.height * along },
      width,
      ARENA.height,
    );
  const wide = cut(ARENA.width + PANEL.width);
  const pixels = rasterOf(wide);
  const bottom = seatOfBand(pixels, HOME_BAND);
  if (bottom === undefined || seatOfBand(pixels, FAR_BAND) !== opponentOf(bottom)) return undefined;
  if (!showsGround(pixels)) return undefined;
  const card = cardPlace(0);
  const fits = x + (card.x + card.width) * across <= screenshot.overview.width + 1;
  return fits && seatOfBand(pixels, PANEL_BAND) === bottom ? wide : cut(ARENA.width);
}

/** The frame in a screenshot. Of several, the largest that shows a hand, or else the largest. */
export function locateFrame(screenshot: Screenshot): Picture | undefined {
  const { overview } = screenshot;
  const frames = patchesOf(overview, Object.values(GROUND).map(colourOf), SEARCH)
    .slice(0, MOST_CANDIDATES)
    .flatMap((rough) => frameAround(screenshot, sharpened(overview, rough, EDGE_LEVELS)) ?? []);
  return frames.find(({ width }) => width > ARENA.width) ?? frames[0];
}
