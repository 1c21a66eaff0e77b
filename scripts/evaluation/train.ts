// Trains a chess or xiangqi network on samples. With `--steps 0` it only counts material.
//   tsx scripts/evaluation/train.ts GAME OUTPUT SAMPLES... [options]
import { readFileSync, writeFileSync } from "node:fs";
import { Command } from "commander";
import { adamStep } from "../../src/ai/nn/adam.js";
import { writeArchive } from "../../src/ai/nn/archive.js";
import { readWeights } from "../../src/ai/pieces/weights.js";
import { seededRandom } from "../../src/core/random.js";
import { GAMES } from "./games.js";
import { SAMPLE_WORDS, SCORE, sigmoid } from "./samples.js";
import { Trainer } from "./trainer.js";

const BATCH = 2048;
/** The last samples, which are whole games, are kept back to measure the loss on. */
const HELD_OUT = 20_000;
const STEPS_PER_PULL = 8;
const REPORTS = 5;
/** Weights are rounded to this grid, so that sums are exact in any order and the file is small. */
const GRID = 1024;

const program = new Command()
  .argument("<game>", "chess or xiangqi")
  .argument("<output>", "where to write the network")
  .argument("[samples...]", "files that the other scripts here wrote")
  .option("--from <network>", "go on from these weights, which may be narrower")
  .option("--width <count>", "numbers in each side's sum, a multiple of 16", Number, 96)
  .option("--steps <count>", `batches of ${BATCH}`, Number, 10_000)
  .option("--rate <number>", "the first learning rate, which falls to zero", Number, 0.004)
  .option("--decay <number>", "how hard weights are pulled together", Number, 1)
  .option("--seed <number>", "seed of the first weights and the batches", Number, 1)
  .parse();
const [game, output, ...files] = program.args;
const { from, width, steps, rate, decay, seed } = program.opts();
const { lore, scale } = GAMES[game];

const { buffer, byteOffset, length } = Buffer.concat(files.map((file) => readFileSync(file)));
const samples = new Int16Array(buffer, byteOffset, length / 2);
const trainable = Math.floor(samples.length / SAMPLE_WORDS) - HELD_OUT;
if (steps > 0 && trainable <= 0) program.error(`Training needs over ${HELD_OUT} samples.`);
const random = seededRandom(seed);
const trainer = new Trainer(lore.army, width);

/** The squared error in the chance of winning. With `learn`, its gradient is added too. */
function visit(index: number, learn: boolean): number {
  const start = index * SAMPLE_WORDS;
  const target = sigmoid(samples[start + SCORE] / scale);
  const chance = sigmoid(trainer.forward(samples, start, learn && random.float() < 0.5));
  if (learn) trainer.backward((chance - target) * chance * (1 - chance));
  return (chance - target) ** 2;
}

function meanLoss(indexAt: (count: number) => number): string {
  let loss = 0;
  for (let count = 0; count < HELD_OUT; count++) loss += visit(indexAt(count), false);
  return (loss / HELD_OUT).toFixed(6);
}

trainer.initialise(random, scale);
if (from) trainer.inherit(readWeights(readFileSync(from)));
for (let step = 1; step <= steps; step++) {
  for (let count = 0; count < BATCH; count++) visit(random.below(trainable), true);
  const stepRate = rate * (1 - (step - 1) / steps);
  adamStep(trainer, stepRate, step);
  if (step % STEPS_PER_PULL === 0) trainer.generalise(STEPS_PER_PULL * stepRate * decay);
  if ((step * REPORTS) % steps !== 0) continue;
  const trained = meanLoss((count) => Math.floor((count * trainable) / HELD_OUT));
  console.log(`step ${step}: loss ${trained}, held out ${meanLoss((count) => trainable + count)}`);
}

const rows = trainer.parameters.map((weight) => Math.round(weight * GRID) / GRID);
const header = { width, scale, samples: Math.max(trainable, 0), steps, rate, decay, seed };
writeFileSync(output, writeArchive({ header, arrays: { rows } }));
