import type { Random } from "../../core/random.js";

export type Activation = "relu" | "linear";

/** Draws a row of weights for each of `inputs`, and zeroes the row of biases after them. */
export function initialiseWeights(
  parameters: Float32Array,
  inputs: number,
  activation: Activation,
  random: Random,
): void {
  const weightCount = (parameters.length / (inputs + 1)) * inputs;
  // He's scale keeps the variance through a rectifier; other outputs start out small.
  const reach = Math.sqrt((activation === "relu" ? 6 : 1) / inputs);
  for (let at = 0; at < weightCount; at++) parameters[at] = reach * (2 * random.float() - 1);
  parameters.fill(0, weightCount);
}
