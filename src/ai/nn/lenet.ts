import { convolution } from "./convolution.js";
import { dense } from "./dense.js";
import type { Layer } from "./layer.js";
import { maxPool } from "./max-pool.js";

/** The side of the square pictures that LeNet reads. */
export const LENET_SIDE = 32;

/** LeNet-5's shape, with rectifiers and max pooling. It gives a logit for each class. */
export function lenet(channels: number, classes: number): Layer[] {
  const picture = { height: LENET_SIDE, width: LENET_SIDE, channels };
  const first = convolution(picture, { filters: 6, size: 5, activation: "relu" });
  const firstPool = maxPool(first.shape, 2);
  const second = convolution(firstPool.shape, { filters: 16, size: 5, activation: "relu" });
  const secondPool = maxPool(second.shape, 2);
  return [
    first,
    firstPool,
    second,
    secondPool,
    dense(secondPool.outputs, 120, "relu"),
    dense(120, 84, "relu"),
    dense(84, classes, "linear"),
  ];
}
