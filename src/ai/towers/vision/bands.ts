import { SEATS, type Seat } from "../../../games/position.js";
import { TEAMS } from "../../../games/towers/art/palette.js";
import { grown } from "../../../games/towers/art/strokes.js";
import type { Raster, Rectangle } from "../../../render/picture.js";
import { colourOf, meanColour } from "../../vision/regions.js";

/** A thin band takes on much of its neighbours' colour in a small JPEG. */
const TOLERANCE = 110;

/** The seat whose colour a band of a frame has, if any. */
export function seatOfBand(frame: Raster, band: Rectangle): Seat | undefined {
  const mean = meanColour(frame, grown(band, -2));
  return SEATS.find((seat) => {
    const differences = colourOf(TEAMS[seat].team).map((value, channel) => value - mean[channel]);
    return Math.hypot(...differences) < TOLERANCE;
  });
}
