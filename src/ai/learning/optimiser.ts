import { adamStep } from "../nn/adam.js";
import { type Arrays, arrayOf } from "../nn/archive.js";
import type { Network } from "../nn/network.js";

/** The arrays of a run that was paused. A finished model's file has no scaffolding. */
export function pausedIn(from: Arrays | number): Arrays | undefined {
  return typeof from !== "number" && from.steps ? from : undefined;
}

/** Adam on one network, able to go on from a checkpoint. */
export class Optimiser {
  steps = 0;

  constructor(
    private readonly network: Network,
    paused?: Arrays,
  ) {
    if (!paused) return;
    [this.steps] = arrayOf(paused, "steps", 1);
    for (const name of ["means", "squares"] as const) {
      network[name].set(arrayOf(paused, name, network[name].length));
    }
  }

  step(rate: number): void {
    adamStep(this.network, rate, ++this.steps);
  }

  save(): Arrays {
    const { means, squares } = this.network;
    return { means, squares, steps: Float64Array.of(this.steps) };
  }
}
