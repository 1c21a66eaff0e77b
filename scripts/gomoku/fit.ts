import { WEIGHT_SCALE } from "../../src/ai/gomoku/knowledge.js";
import type { Random } from "../../src/core/random.js";
import type { PolicySample, ValueSample } from "./samples.js";
import { logistic } from "./self-play.js";

/** Adds a sample's gradient, and returns its loss. */
type Learner<Sample> = (sample: Sample, weights: Float64Array, gradient: Float64Array) => number;

const BATCH = 256;
/** The pull toward zero, as a loss over the whole set: rare patterns stay modest. */
const RIDGE = 20;
const SQUARE_DECAY = 0.995;
const MEAN_DECAY = 0.9;

export const learnValue: Learner<ValueSample> = ({ features, chance }, weights, gradient) => {
  let logOdds = 0;
  for (let at = 0; at < features.length; at += 2)
    logOdds += weights[features[at]] * features[at + 1];
  const error = logistic(logOdds) - chance;
  for (let at = 0; at < features.length; at += 2)
    gradient[features[at]] += error * features[at + 1];
  return error ** 2;
};

export const learnPolicy: Learner<PolicySample> = (sample, weights, gradient) => {
  const odds: number[] = [];
  for (let at = 0; at < sample.length;) {
    let logOdds = 0;
    for (let left = sample[at++]; left > 0; left--) logOdds += weights[sample[at++]];
    odds.push(Math.exp(logOdds));
  }
  const total = odds.reduce((sum, each) => sum + each);
  for (let at = 0, move = 0; at < sample.length; move++) {
    const error = odds[move] / total - Number(move === 0);
    for (let left = sample[at++]; left > 0; left--) gradient[sample[at++]] += error;
  }
  return Math.log(total / odds[0]);
};

export interface Fitting<Sample> {
  readonly learn: Learner<Sample>;
  readonly samples: readonly Sample[];
  readonly epochs: number;
  readonly rate: number;
}

/** Adam, with a rate that falls to zero. The loss is the mean over the last pass. */
export function fit<Sample>(
  from: readonly number[],
  { learn, samples, epochs, rate }: Fitting<Sample>,
  random: Random,
): { weights: number[]; loss: number } {
  const weights = Float64Array.from(from, (weight) => weight / WEIGHT_SCALE);
  const [gradient, means, squares] = [0, 0, 0].map(() => new Float64Array(from.length));
  const batchesInPass = Math.ceil(samples.length / BATCH);
  const batches = epochs * batchesInPass;
  let loss = 0;
  for (let batch = 0; batch < batches; batch++) {
    if (batch % batchesInPass === 0) loss = 0;
    for (let drawn = 0; drawn < BATCH; drawn++)
      loss += learn(random.pick(samples), weights, gradient);
    const step = rate * (1 - batch / batches) * Math.sqrt(1 - SQUARE_DECAY ** (batch + 1));
    for (let index = 0; index < weights.length; index++) {
      const slope = gradient[index] + (RIDGE * weights[index]) / batchesInPass;
      means[index] += (1 - MEAN_DECAY) * (slope - means[index]);
      squares[index] += (1 - SQUARE_DECAY) * (slope * slope - squares[index]);
      weights[index] -= (step * means[index]) / (Math.sqrt(squares[index]) + 1);
    }
    gradient.fill(0);
  }
  const rounded = Array.from(weights, (weight) => Math.round(weight * WEIGHT_SCALE));
  return { weights: rounded, loss: loss / (batchesInPass * BATCH) };
}
