// Trains the networks in assets/models and records how each was made and how it plays.
// Usage: npx tsx scripts/train-models.ts [START_OF_FILE_NAME]
import { readFileSync, writeFileSync } from "node:fs";
import type { Preset } from "../src/ai/learning/names.js";
import { assetPath } from "../src/core/assets.js";
import { train } from "../src/jobs/train.js";

const SEED = 1;
const RECORDS = assetPath("models/models.json");

interface Shipped {
  readonly file: string;
  readonly game: string;
  readonly variant: string;
  readonly preset: Preset;
  /** What picks it in `goldstone train`. */
  readonly flags: string;
  readonly episodes: number;
}

function ticTacToe(size: number, line: number, episodes: number): Shipped {
  const [game, variant] = ["tictactoe", `${size}x${size}-${line}`];
  const flags = `--bot dqn --option size=${size} --option line=${line}`;
  return { file: `${game}-${variant}.model`, game, variant, preset: "tuned", flags, episodes };
}

function towers(preset: Preset, episodes: number): Shipped {
  const [file, flags] = [`towers-${preset}.model`, `--preset ${preset}`];
  return { file, game: "towers", variant: "standard", preset, flags, episodes };
}

const SHIPPED = [
  ticTacToe(3, 3, 30_000),
  ticTacToe(4, 3, 30_000),
  ticTacToe(4, 4, 150_000),
  ticTacToe(5, 3, 30_000),
  ticTacToe(5, 4, 100_000),
  ticTacToe(5, 5, 200_000),
  towers("classic", 2300),
  towers("tuned", 400_000),
];

const records: Record<string, object> = JSON.parse(readFileSync(RECORDS, "utf8"));
for (const { file, game, variant, preset, flags, episodes } of SHIPPED) {
  if (!file.startsWith(process.argv[2] ?? "")) continue;
  const { bytes, grade, elapsed } = await train({
    game,
    model: { variant, bot: "dqn", preset, seed: SEED },
    begin: { episodes, seed: SEED },
    milliseconds: Number.POSITIVE_INFINITY,
  });
  writeFileSync(assetPath(`models/${file}`), bytes);
  const command = `goldstone train ${game} ${flags} --episodes ${episodes} --seed ${SEED}`;
  records[file] = { command, seed: SEED, episodes, evaluation: grade };
  writeFileSync(RECORDS, `${JSON.stringify(records, null, 2)}\n`);
  console.log(file, `${Math.round(elapsed / 1000)} s`, JSON.stringify(grade));
}
