import { readFileSync } from "node:fs";
import { assetPath } from "../../core/assets.js";
import type { Preset } from "../learning/names.js";
import { enrolmentOf } from "../learning/student.js";
import type { Arrays } from "../nn/archive.js";
import type { Method } from "./learner.js";
import { METHODS } from "./methods.js";
import { school } from "./school.js";

export function shippedFile(preset: Preset): Uint8Array {
  return readFileSync(assetPath(`models/towers-${preset}.model`));
}

/** A model file's numbers, and the method that plays from them. */
export function opened(file: Uint8Array): { method: Method; knowledge: Arrays } {
  const { card, from } = enrolmentOf(school, file);
  return { method: METHODS[card.preset], knowledge: from as Arrays };
}
