import type { Network } from "./network.js";

/**
 * The cross-entropy of the softmax of `logits` against the class `label`. Sets `slopes` to the
 * loss's slope at each logit, times `weight`.
 */
export function softmaxCrossEntropy(
  logits: Float32Array,
  label: number,
  slopes: Float32Array,
  weight = 1,
): number {
  if (logits[label] === undefined) throw new RangeError(`There is no class ${label}.`);
  const most = logits.reduce((a, b) => Math.max(a, b));
  const logTotal = Math.log(logits.reduce((sum, logit) => sum + Math.exp(logit - most), 0));
  for (let at = 0; at < logits.length; at++) {
    slopes[at] = weight * (Math.exp(logits[at] - most - logTotal) - Number(at === label));
  }
  return logTotal - (logits[label] - most);
}

/** The mean loss of a classifier's last `forward`, a label a row. Readies it for `backward`. */
export function classificationLoss(network: Network, labels: ArrayLike<number>): number {
  const { output, outputGradient, batch } = network;
  const classes = output.length / batch;
  let total = 0;
  for (let row = 0; row < labels.length; row++) {
    const span = [row * classes, (row + 1) * classes];
    const slopes = outputGradient.subarray(...span);
    total += softmaxCrossEntropy(output.subarray(...span), labels[row], slopes, 1 / labels.length);
  }
  return total / labels.length;
}
