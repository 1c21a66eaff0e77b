import type { Sight } from "../../../games/towers/rules/sight.js";
import { type Arrays, arrayOf } from "../../nn/archive.js";
import { convolution } from "../../nn/convolution.js";
import { dense } from "../../nn/dense.js";
import type { Layer } from "../../nn/layer.js";
import { Network, type Purpose } from "../../nn/network.js";
import { volume } from "../../nn/windows.js";
import { bestOf } from "../tactic.js";
import { ACTION_COUNT, actionOf, type Choice, choicesIn } from "./actions.js";
import { drawPlanes, PLANES } from "./planes.js";

const HIDDEN = 128;

function layers(): Layer[] {
  const first = convolution(PLANES, { filters: 16, size: 8, stride: 4, activation: "relu" });
  const second = convolution(first.shape, { filters: 32, size: 4, stride: 2, activation: "relu" });
  const third = convolution(second.shape, { filters: 32, size: 3, activation: "relu" });
  const head = [dense(third.outputs, HIDDEN, "relu"), dense(HIDDEN, ACTION_COUNT, "linear")];
  return [first, second, third, ...head];
}

/** Three convolutions and two dense layers, from the planes to the value of each action. */
export class QNetwork extends Network {
  constructor(batch: number, purpose: Purpose) {
    super(layers(), batch, purpose);
  }

  load(knowledge: Arrays): void {
    this.parameters.set(arrayOf(knowledge, "weights", this.parameters.length));
  }

  /** A row of values for each sight, valid until the next call. */
  evaluate(sights: readonly Sight[]): Float32Array {
    const length = volume(PLANES);
    for (const [row, sight] of sights.entries()) {
      drawPlanes(sight, this.input.subarray(row * length, (row + 1) * length));
    }
    return this.forward(sights.length);
  }

  favourite(sight: Sight): Choice {
    const choices = choicesIn(sight);
    if (choices.length === 1) return choices[0];
    const values = this.evaluate([sight]);
    return bestOf(choices, (choice) => values[actionOf(choice)]) ?? null;
  }
}
