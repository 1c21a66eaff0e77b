import type { Seat } from "../../../games/position.js";
import { battlePicture } from "../../../games/towers/art/frame.js";
import type { Battle } from "../../../games/towers/rules/battle.js";
import type { Sight } from "../../../games/towers/rules/sight.js";
import { rasterOf } from "../../../render/raster.js";
import { FrameReader, sightFrom } from "./reader.js";
import { readWeights, SHIPPED_WEIGHTS } from "./weights.js";

let shipped: FrameReader | undefined;

export function shippedReader(): FrameReader {
  shipped ??= new FrameReader(readWeights(SHIPPED_WEIGHTS));
  return shipped;
}

/** Gives `see`, which stands in for `sightOf`: it draws the seat's frame and reads the pixels. */
export function loadEyes(reader = shippedReader()): (battle: Battle, seat: Seat) => Sight {
  return (battle, seat) => {
    const reading = reader.read(rasterOf(battlePicture(battle, seat)));
    if (!reading.own) throw new Error("A seat's frame shows its hand.");
    return sightFrom(reading, reading.bottom, reading.own);
  };
}
