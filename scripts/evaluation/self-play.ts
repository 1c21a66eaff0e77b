// Has a network play itself, and scores each position by how the game went on, as in TD(λ):
//   tsx scripts/evaluation/self-play.ts GAME NETWORK --seed S --nodes N --games N > SAMPLES
// This is how a network learns what its reference engine does not know.
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { PieceBot } from "../../src/ai/pieces/bots.js";
import { Evaluator } from "../../src/ai/pieces/evaluator.js";
import { SKILLS } from "../../src/ai/pieces/levels.js";
import { readWeights } from "../../src/ai/pieces/weights.js";
import { seededRandom } from "../../src/core/random.js";
import { GAMES } from "./games.js";
import { DECIDED_SCORE, playOut } from "./play.js";
import { SCORE, sampleOf, scoreOf, sigmoid, writeSamples } from "./samples.js";

/** How much the next ply's target counts beside this ply's own search. */
const LAMBDA = 0.85;

const program = new Command()
  .argument("<game>", "chess or xiangqi")
  .argument("<network>", "the weights that play")
  .option("--seed <number>", "seed of the openings", Number, 1)
  .option("--nodes <count>", "nodes searched for each move", Number, 600)
  .option("--games <count>", "games to play", Number, 1000)
  .parse();
const [game, network] = program.args;
const { seed, nodes, games } = program.opts();

const { lore, readFen, START_FEN, scale } = GAMES[game];
const weights = readWeights(readFileSync(network));
const bot = new PieceBot(lore, new Evaluator(lore.army, weights), {
  ...SKILLS.best,
  tableBits: 14,
});
const random = seededRandom(seed);

for (let played = 0; played < games; played++) {
  const position = readFen(START_FEN);
  const turns = Array.from(playOut(position, bot, random, nodes), (turn) => {
    return { ...turn, sample: sampleOf(position) };
  });
  const lead = turns.at(-1)?.score ?? 0;
  let chance = Math.abs(lead) < DECIDED_SCORE ? 0.5 : Number(lead > 0);
  for (const { score, sample } of turns.toReversed()) {
    chance = LAMBDA * chance + (1 - LAMBDA) * sigmoid(score / scale);
    sample[SCORE] = scoreOf(chance, scale);
    chance = 1 - chance;
  }
  writeSamples(turns.filter(({ quiet }) => quiet).map(({ sample }) => sample));
}
