import { readFileSync } from "node:fs";
import { z } from "zod";
import { assetPath } from "../../../core/assets.js";
import { type Arrays, readArchive } from "../../nn/archive.js";

export const SHIPPED_WEIGHTS = assetPath("networks/towers-vision.model");

/** How the weights were made. Their arrays are `detector` and one for each display. */
export const headerSchema = z.object({
  purpose: z.literal("towers-vision"),
  seed: z.int(),
  rounds: z.int(),
  roundsDone: z.int(),
});

export function readWeights(path: string): Arrays {
  return readArchive(readFileSync(path), headerSchema).arrays;
}
