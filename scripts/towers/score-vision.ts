// Scores vision on frames of matches that it never trained on:
//   tsx scripts/towers/score-vision.ts [--frames 1000] [--seed 1] [--weights FILE]
import { Command } from "commander";
import { DISPLAY_NAMES, KINDS } from "../../src/ai/towers/vision/displays.js";
import { loadEyes } from "../../src/ai/towers/vision/index.js";
import { FrameReader, LEAST_CONFIDENCE } from "../../src/ai/towers/vision/reader.js";
import { readWeights, SHIPPED_WEIGHTS } from "../../src/ai/towers/vision/weights.js";
import { meanAveragePrecision, type Trial, verdictsOf } from "../../src/ai/vision/precision.js";
import { seededRandom } from "../../src/core/random.js";
import type { Battle } from "../../src/games/towers/rules/battle.js";
import { beatsOfAMatch, crowded, exampleOf } from "./vision-frames.js";

const FRAMES_A_MATCH = 5;
/** The curve of precision is followed down to this confidence. */
const FAINTEST = 0.05;

const { frames, seed, weights } = new Command()
  .option("--frames <number>", "for each kind of frame", Number, 1000)
  .option("--seed <number>", "chooses the matches", Number, 1)
  .option("--weights <file>", "other than the shipped ones", SHIPPED_WEIGHTS)
  .parse()
  .opts<{ frames: number; seed: number; weights: string }>();

const reader = new FrameReader(readWeights(weights));
// Training takes positive seeds.
const random = seededRandom(-seed);
const beats: Battle[] = [];
while (beats.length < frames) {
  const match = beatsOfAMatch(random);
  for (let each = 0; each < FRAMES_A_MATCH; each++) beats.push(random.pick(match));
}

function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(2)}%`;
}

function reportDetector(trials: readonly Trial[]): void {
  const { mean, byKind } = meanAveragePrecision(trials);
  const each = [...byKind].map(([kind, value]) => `${KINDS[kind]} ${value.toFixed(3)}`);
  console.log(`  mAP@0.5 ${mean.toFixed(3)} (${each.join(", ")})`);
  const used = trials.flatMap(verdictsOf).filter((v) => v.detection.confidence >= LEAST_CONFIDENCE);
  const errors = used.flatMap(({ detection, thing }) =>
    thing ? [Math.abs(thing.health - detection.health)] : [],
  );
  const units = trials.flatMap(({ things }) => things).length;
  const error = percent(
    errors.reduce((sum, value) => sum + value, 0),
    errors.length,
  );
  console.log(
    `  at confidence ${LEAST_CONFIDENCE}: precision ${percent(errors.length, used.length)},`,
    `recall ${percent(errors.length, units)} of ${units} units, mean error in health ${error}`,
  );
}

async function score(title: string, battles: readonly Battle[], noise: boolean): Promise<void> {
  const trials: Trial[] = [];
  const tallies = DISPLAY_NAMES.map((name) => ({ name, right: 0, crops: 0 }));
  for (const battle of battles) {
    const { raster, things, labels } = await exampleOf(battle, noise, random);
    trials.push({ things, detections: reader.detector.detect(raster, FAINTEST) });
    for (const tally of tallies) {
      const said = reader.classifiers[tally.name].read(raster);
      tally.right += said.filter((label, place) => label === labels[tally.name]?.[place]).length;
      tally.crops += said.length;
    }
    // The canvas frees its memory only between ticks.
    await new Promise(setImmediate);
  }
  console.log(`${title} (${battles.length})`);
  reportDetector(trials);
  const accuracies = tallies.map(
    ({ name, right, crops }) => `${name} ${percent(right, crops)} of ${crops}`,
  );
  console.log(`  classifiers: ${accuracies.join(", ")}`);
}

await score("Frames as drawn", beats, false);
await score("Scaled JPEG frames", beats, true);
await score(
  "Crowded, scaled JPEG frames",
  beats.map(() => crowded(beats, random)),
  true,
);

const see = loadEyes(reader);
const times = beats.slice(0, 200).map((battle) => {
  const start = performance.now();
  see(battle, 0);
  return performance.now() - start;
});
times.sort((a, b) => a - b);
const [median, slow] = [0.5, 0.95].map((share) =>
  times[Math.floor(share * times.length)].toFixed(1),
);
console.log(`Drawing and reading a frame: median ${median} ms, 95th percentile ${slow} ms`);
