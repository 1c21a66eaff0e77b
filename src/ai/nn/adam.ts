import type { Network } from "./network.js";

const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.999;
const EPSILON = 1e-8;

type Trainable = Pick<Network, "workspace" | "parameters" | "gradients" | "means" | "squares">;

/** Moves the parameters against their gradients, and clears those. `step` counts from 1. */
export function adamStep(network: Trainable, rate: number, step: number): void {
  const { workspace, parameters, gradients, means, squares } = network;
  if (gradients.length < parameters.length) throw new TypeError("The network is for inference.");
  const unbiased = (rate * Math.sqrt(1 - SQUARE_DECAY ** step)) / (1 - MEAN_DECAY ** step);
  const arrays = [parameters, gradients, means, squares] as const;
  workspace.adam(arrays, unbiased, MEAN_DECAY, SQUARE_DECAY, EPSILON);
}
