// Has a network play itself quickly and sloppily, and a reference engine score some positions:
//   tsx scripts/evaluation/label.ts GAME NETWORK ENGINE --seed S --games N > SAMPLES
// A network's own games show up what it misjudges.
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { PieceBot } from "../../src/ai/pieces/bots.js";
import { Evaluator } from "../../src/ai/pieces/evaluator.js";
import { SKILLS } from "../../src/ai/pieces/levels.js";
import { readWeights } from "../../src/ai/pieces/weights.js";
import { seededRandom } from "../../src/core/random.js";
import { GAMES } from "./games.js";
import { playOut } from "./play.js";
import { isQuiet, Reference } from "./reference.js";
import { SCORE, sampleOf, writeSamples } from "./samples.js";

/** Positions this far apart teach over twice as much each as neighbours do. */
const PLIES_APART = 3;
/** In such positions, scores from two to five plies are no nearer to a deep search's. */
const DEPTH = 1;

const program = new Command()
  .argument("<game>", "chess or xiangqi")
  .argument("<network>", "the weights that play")
  .argument("<engine>", "Stockfish or Fairy-Stockfish")
  .option("--seed <number>", "seed of the games", Number, 1)
  .option("--games <count>", "games to play", Number, 1000)
  .parse();
const [game, network, command] = program.args;
const { seed, games } = program.opts();

const { lore, readFen, writeFen, START_FEN } = GAMES[game];
const skill = { ...SKILLS.best, maxDepth: 1, sloppiness: 0.2, tableBits: 12 };
const bot = new PieceBot(lore, new Evaluator(lore.army, readWeights(readFileSync(network))), skill);
const random = seededRandom(seed);
const reference = new Reference(game, command);

async function scored(sample: Int16Array, fen: string): Promise<Int16Array[]> {
  const opinion = await reference.judge(fen, DEPTH);
  sample[SCORE] = opinion.score;
  return isQuiet(sample, opinion) ? [sample] : [];
}

for (let played = 0; played < games; played++) {
  const position = readFen(START_FEN);
  const samples: Promise<Int16Array[]>[] = [];
  let due = 0;
  for (const { quiet } of playOut(position, bot, random)) {
    if (!quiet || position.ply < due) continue;
    samples.push(scored(sampleOf(position), writeFen(position)));
    due = position.ply + PLIES_APART;
  }
  writeSamples((await Promise.all(samples)).flat());
}
reference.quit();
