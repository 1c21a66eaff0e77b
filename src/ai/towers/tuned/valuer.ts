import type { Sight } from "../../../games/towers/rules/sight.js";
import { type Arrays, arrayOf } from "../../nn/archive.js";
import { Network } from "../../nn/network.js";
import { FEATURES, mirrored, writeFeatures } from "./features.js";
import { LAYERS, mirroredAction, OUTPUTS, valueIn } from "./q-network.js";

/** The value of every action in a sight, whether or not it can be taken now. */
export type Valuer = (sight: Sight) => (action: number) => number;

/** It averages a sight with its mirror image, which halves the network's noise. */
export function valuerOf(knowledge: Arrays): Valuer {
  const network = new Network(LAYERS, 2, "inference");
  network.parameters.set(arrayOf(knowledge, "weights", network.parameters.length));
  return (sight) => {
    writeFeatures(sight, network.input, 0);
    writeFeatures(mirrored(sight), network.input, FEATURES);
    const output = network.forward(2).slice();
    return (action) =>
      (valueIn(output, action) + valueIn(output, mirroredAction(action), OUTPUTS)) / 2;
  };
}
