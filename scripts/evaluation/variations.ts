// Has a chess network play itself, and Stockfish score several variations from some positions:
//   tsx scripts/evaluation/variations.ts NETWORK ENGINE --seed S --games N > SAMPLES
// Most of the cost of a question is in asking it, so ten answers cost little more than one.
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { PieceBot } from "../../src/ai/pieces/bots.js";
import { Evaluator } from "../../src/ai/pieces/evaluator.js";
import { SKILLS } from "../../src/ai/pieces/levels.js";
import { readWeights } from "../../src/ai/pieces/weights.js";
import { seededRandom } from "../../src/core/random.js";
import { NAMING } from "../../src/games/chess/naming.js";
import { type Move, toOf } from "../../src/games/pieces/encoding.js";
import { exchangeAtLeast } from "../../src/games/pieces/exchange.js";
import { coordinateMove, squareNamed } from "../../src/games/pieces/naming.js";
import type { PiecePosition } from "../../src/games/pieces/position.js";
import { GAMES } from "./games.js";
import { type Player, playOut } from "./play.js";
import { Reference, type Variation } from "./reference.js";
import { SCORE, sampleOf, writeSamples } from "./samples.js";

const PLIES_APART = 3;
const BREADTH = 8;
/** Of the moves that give material away, this share is asked about. */
const SACRIFICES = 0.2;
/** A side this far ahead plays carelessly: level positions teach the most. */
const COMFORTABLE_LEAD = 150;

const program = new Command()
  .argument("<network>", "the weights that play")
  .argument("<engine>", "Stockfish")
  .option("--seed <number>", "seed of the games", Number, 1)
  .option("--games <count>", "games to play", Number, 1000)
  .parse();
const [network, command] = program.args;
const { seed, games } = program.opts();

const { lore, readFen, writeFen, START_FEN } = GAMES.chess;
const weights = readWeights(readFileSync(network));
const [careful, careless] = [0.15, 1].map(
  (sloppiness) =>
    new PieceBot(lore, new Evaluator(lore.army, weights), {
      ...SKILLS.best,
      maxDepth: 1,
      sloppiness,
      tableBits: 12,
    }),
);
const random = seededRandom(seed);
const reference = new Reference("chess", command, BREADTH);

function evenHandedPlayer(): Player {
  let lead = 0;
  return {
    choose(position, thinking) {
      const choice = (lead > COMFORTABLE_LEAD ? careless : careful).choose(position, thinking);
      lead = -(choice.score ?? 0);
      return choice;
    },
  };
}

/** At random, since the best moves would lead only to positions that are better than they look. */
function someMoves(position: PiecePosition): string[] {
  const moves = position.legalMoves();
  const chosen: string[] = [];
  while (moves.length > 0 && chosen.length < BREADTH) {
    const [move] = moves.splice(random.below(moves.length), 1);
    const wanted = exchangeAtLeast(position, move, 0) || random.float() < SACRIFICES;
    if (wanted || moves.length === 0) chosen.push(coordinateMove(NAMING, move));
  }
  return chosen;
}

function moveNamed(position: PiecePosition, name: string): Move {
  const to = squareNamed(NAMING, name.slice(2, 4));
  const move = position
    .legalMoves()
    .find((legal) => toOf(legal) === to && coordinateMove(NAMING, legal) === name);
  if (move === undefined) throw new Error(`${name} is illegal in ${writeFen(position)}`);
  return move;
}

/** The sample where the variation ends, unless that is in check. */
function endOf(position: PiecePosition, { score, moves }: Variation): Int16Array[] {
  for (const name of moves) position.play(moveNamed(position, name));
  const sample = sampleOf(position);
  sample[SCORE] = moves.length % 2 === 0 ? score : -score;
  const quiet = !position.inCheck();
  for (const _ of moves) position.undo();
  return quiet ? [sample] : [];
}

/** Stockfish fades its scores as the fifty-move draw nears, which a sample does not record. */
function withoutCounters(fen: string): string {
  return fen.replace(/\d+ \d+$/, "0 1");
}

async function samplesOfGame(): Promise<Int16Array[]> {
  const position = readFen(START_FEN);
  const questions: { ply: number; answer: Promise<Variation[]> }[] = [];
  let due = 0;
  for (const { quiet } of playOut(position, evenHandedPlayer(), random)) {
    if (!quiet || position.ply < due) continue;
    const answer = reference.variations(withoutCounters(writeFen(position)), someMoves(position));
    questions.push({ ply: position.ply, answer });
    due = position.ply + PLIES_APART;
  }
  const samples: Int16Array[] = [];
  for (const { ply, answer } of questions.toReversed()) {
    while (position.ply > ply) position.undo();
    for (const variation of await answer) samples.push(...endOf(position, variation));
  }
  return samples;
}

for (let played = 0; played < games; played++) writeSamples(await samplesOfGame());
reference.quit();
