// One LeNet-5 training step at batch 32: pictures in, forward, cross-entropy, backward and Adam. To
// compare with the npm package @jax-js/jax, give the path of its dist/index.js as an argument or in
// JAX_JS. Both start from the same weights and see the same batches, so their losses must agree.
import { pathToFileURL } from "node:url";
import { adamStep } from "../dist/ai/nn/adam.js";
import { LENET_SIDE, lenet } from "../dist/ai/nn/lenet.js";
import { Network } from "../dist/ai/nn/network.js";
import { classificationLoss } from "../dist/ai/nn/softmax.js";
import { seededRandom } from "../dist/core/random.js";
import { jaxTrainers } from "./lenet-jax.js";

const BATCH = 32;
const CLASSES = 10;
const RATE = 0.001;
const WARM_UP = 5;
const STEPS = 30;
const TARGET = 5;
/** Rounding differs, and Adam magnifies that wherever a gradient is near zero. */
const LOSS_TOLERANCE = 0.01;

const peerPath = process.argv[2] ?? process.env.JAX_JS;
const jax = peerPath && (await import(pathToFileURL(peerPath).href));

/** Noise, with a bright band whose height tells the class. */
function drawBatch(channels, random) {
  const line = LENET_SIDE * channels;
  const pictures = Float32Array.from({ length: BATCH * LENET_SIDE * line }, () => random.float());
  const labels = Int32Array.from({ length: BATCH }, () => random.below(CLASSES));
  for (const [row, label] of labels.entries()) {
    const start = (row * LENET_SIDE + 3 * label) * line;
    pictures.fill(1, start, start + 3 * line);
  }
  return { pictures, labels };
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

for (const channels of [1, 3]) {
  const random = seededRandom(1);
  const network = new Network(lenet(channels, CLASSES), BATCH);
  network.initialise(random);
  const setting = { batch: BATCH, side: LENET_SIDE, channels, classes: CLASSES, rate: RATE };
  const trainers = {
    Goldstone({ pictures, labels }, step) {
      network.input.set(pictures);
      network.forward(BATCH);
      const loss = classificationLoss(network, labels);
      network.backward(BATCH);
      adamStep(network, RATE, step);
      return loss;
    },
    ...(jax && (await jaxTrainers(jax, network.parameters, setting))),
  };

  // The trainers take turns, so that a busy moment slows them all.
  const runs = Object.entries(trainers).map(([name, train]) => ({ name, train, times: [] }));
  for (let step = 1; step <= WARM_UP + STEPS; step++) {
    const batch = drawBatch(channels, random);
    for (const run of runs) {
      const started = performance.now();
      run.loss = await run.train(batch, step);
      if (step > WARM_UP) run.times.push(performance.now() - started);
      if (step <= WARM_UP && !(Math.abs(run.loss - runs[0].loss) < LOSS_TOLERANCE)) {
        throw new Error(`At step ${step}, ${run.name} has loss ${run.loss}, not ${runs[0].loss}.`);
      }
    }
  }

  const [ours, ...theirs] = runs.map(({ times }) => median(times));
  console.log(`${LENET_SIDE}×${LENET_SIDE}×${channels} pictures, medians of ${STEPS} steps:`);
  console.table(
    runs.map(({ name, times, loss }) => ({
      name,
      "ms a step": Number(median(times).toFixed(1)),
      "last loss": Number(loss.toFixed(3)),
    })),
  );
  if (!jax) continue;
  const lead = Math.min(...theirs) / ours;
  console.log(`${lead.toFixed(1)} times as fast as jax-js's best; the aim is ${TARGET}.`);
  if (lead < TARGET) process.exitCode = 1;
}
