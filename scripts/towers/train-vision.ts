// Trains the networks that read Towers frames, starting from nothing:
//   tsx scripts/towers/train-vision.ts FOLDER [--seed 1] [--rounds 30]
// Each round ends in a checkpoint in FOLDER, from which the same command goes on. The result is
// FOLDER/towers-vision.model, which ships in assets/networks.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { adamStep } from "../../src/ai/nn/adam.js";
import { arrayOf, readArchive, writeArchive } from "../../src/ai/nn/archive.js";
import { DISPLAY_NAMES, DISPLAYS, KINDS, SEARCHED } from "../../src/ai/towers/vision/displays.js";
import { headerSchema } from "../../src/ai/towers/vision/weights.js";
import { classifierLesson, detectorLesson, type Example } from "../../src/ai/vision/lessons.js";
import { type Random, seededRandom } from "../../src/core/random.js";
import { beatsOfAMatch, crowded, exampleOf } from "./vision-frames.js";

/** Drawing a frame costs as much as a step, so each round's frames are studied many times. */
const ROUND = { matches: 40, frames: 160, steps: 1200 };
const NOISY_SHARE = 0.7;
const WARM_UP_STEPS = 200;

const program = new Command()
  .argument("<folder>")
  .option("--seed <number>", "the random seed", Number, 1)
  .option("--rounds <number>", "how long to train", Number, 30)
  .parse();
const [folder] = program.args;
const { seed, rounds } = program.opts<{ seed: number; rounds: number }>();
const checkpoint = join(folder, "checkpoint.model");

/** A course takes `steps` steps each round. */
const courses = [
  { name: "detector", steps: ROUND.steps, rate: 0.003, ...detectorLesson(SEARCHED, KINDS.length) },
  ...DISPLAY_NAMES.map((name) => ({
    name,
    steps: { hand: 40, energy: 40, clock: 60, levels: 50, towers: 160 }[name],
    rate: 0.001,
    ...classifierLesson(name, DISPLAYS[name]),
  })),
];
const weights = Object.fromEntries(courses.map(({ name, network }) => [name, network.parameters]));
const state = { ...weights };
for (const { name, network } of courses) {
  state[`${name} means`] = network.means;
  state[`${name} squares`] = network.squares;
}

function save(path: string, arrays: typeof weights, roundsDone: number): void {
  const header = { purpose: "towers-vision", seed, rounds, roundsDone };
  writeFileSync(`${path}.part`, writeArchive({ header, arrays }));
  renameSync(`${path}.part`, path);
}

/** Gives the rounds that are done. */
function resume(): number {
  const { header, arrays } = readArchive(readFileSync(checkpoint), headerSchema);
  if (header.seed !== seed || header.rounds !== rounds) {
    program.error(`${folder} holds a run with --seed ${header.seed} --rounds ${header.rounds}.`);
  }
  for (const [name, array] of Object.entries(state)) array.set(arrayOf(arrays, name, array.length));
  return header.roundsDone;
}

async function drawExamples(random: Random): Promise<Example[]> {
  const beats = Array.from({ length: ROUND.matches }, () => beatsOfAMatch(random)).flat();
  const examples: Example[] = [];
  while (examples.length < ROUND.frames) {
    examples.push(await exampleOf(crowded(beats, random), random.float() < NOISY_SHARE, random));
  }
  return examples;
}

mkdirSync(folder, { recursive: true });
for (const { network } of courses) network.initialise(seededRandom(seed));
for (let round = existsSync(checkpoint) ? resume() : 0; round < rounds; round++) {
  // Scoring takes negative seeds, so that it never meets a match of these.
  const random = seededRandom(seed * 1000 + round);
  const examples = await drawExamples(random);
  const losses = courses.map(({ name, steps, rate, network, study }) => {
    let loss = 0;
    for (let step = round * steps + 1; step <= (round + 1) * steps; step++) {
      loss += study(examples, random) / steps;
      const cosine = (1 + Math.cos((Math.PI * step) / (rounds * steps))) / 2;
      adamStep(network, rate * cosine * Math.min(1, step / WARM_UP_STEPS), step);
    }
    return `${name} ${loss.toFixed(4)}`;
  });
  save(checkpoint, state, round + 1);
  save(join(folder, "towers-vision.model"), weights, round + 1);
  const seconds = Math.round(process.cpuUsage().user / 1e6);
  console.log(`Round ${round + 1} of ${rounds}, ${seconds} s of CPU; losses: ${losses.join(", ")}`);
}
