// Prints freestyle openings that a Gomocup engine finds balanced, for `goldstone match --openings`:
//   tsx scripts/gomoku/openings.ts ENGINE > bench/gomoku-openings.txt
// The engine must report its score in a MESSAGE line, as "Eval 12" or "ev 12".
import { Command } from "commander";
import { seededRandom } from "../../src/core/random.js";
import { bareProgram } from "../../src/engines/process/program.js";
import { Transcript } from "../../src/engines/process/transcript.js";
import { gomokuGrid } from "../../src/engines/stones.js";
import type { Point } from "../../src/games/stones/grid.js";
import { scatteredStones } from "./scattered-stones.js";

const SCORE = /^MESSAGE\b.*\b(?:eval|ev)[ =:]+(\S+)/i;
const MOVE = /^\d+ *, *\d+$/;
const PATIENCE_MS = 10_000;
/** Most openings are plainly lopsided, and a glance at them is enough. */
const GLANCE = { share: 0.15, slack: 2 };

const program = new Command()
  .argument("<engine>", "the command that starts it")
  .option("--count <number>", "openings to find", Number, 50)
  .option("--movetime <ms>", "time to judge an opening", Number, 300)
  .option("--within <score>", "how far from zero a balanced score may be", Number, 50)
  .option("--seed <number>", "seed of the random stones", Number, 1)
  .parse();
const { count, movetime, within, seed } = program.opts();
const grid = gomokuGrid({});
const engine = await bareProgram(program.args[0])(new Transcript());

/** A forced win, which is not written as a number, is as far from balance as can be. */
async function imbalance(stones: readonly Point[], ms: number): Promise<number> {
  const owner = (ply: number): number => 1 + ((stones.length - ply) % 2);
  const board = stones.map((point, ply) => `${grid.x(point)},${grid.y(point)},${owner(ply)}`);
  engine.send(`START ${grid.size}`, "INFO rule 0", "INFO timeout_match 0");
  engine.send(`INFO timeout_turn ${Math.ceil(ms)}`, "BOARD", ...board, "DONE");
  let score: string | undefined;
  await engine.expect("a move", ms + PATIENCE_MS, (line) => {
    score = SCORE.exec(line)?.[1] ?? score;
    return MOVE.test(line) || undefined;
  });
  if (score === undefined) program.error("The engine reported no score.");
  return Number.isNaN(Number(score)) ? Number.POSITIVE_INFINITY : Math.abs(Number(score));
}

const random = seededRandom(seed);
for (let found = 0; found < count;) {
  const stones = scatteredStones(grid, 4 + random.below(3), random);
  if ((await imbalance(stones, GLANCE.share * movetime)) > GLANCE.slack * within) continue;
  if ((await imbalance(stones, movetime)) > within) continue;
  console.log(stones.map((point) => grid.name(point)).join(" "));
  found++;
}
await engine.close("END");
