import type { Command } from "commander";
import { LEARNED_BOTS, type LearnedBot, PRESETS } from "../ai/learning/names.js";
import type { Wishes } from "../arena/learning/plan.js";
import type { Ending, Run } from "../arena/learning/trainer.js";
import { lines, plain } from "../core/text.js";
import { writeUserFile } from "../engines/user-file.js";
import { addPair, choiceFlag, type Pairs, whole } from "./flags.js";
import { type ModelFlags, modelFlags } from "./models.js";
import { interrupted } from "./stopping.js";

interface Flags extends ModelFlags, Wishes {
  bot?: LearnedBot;
  option?: Pairs;
  chart?: string;
  json?: boolean;
}

const INTERRUPTED = 130;

function summaryOf({ plan, done, elapsed, curve, report, rejected }: Ending): object {
  const status = report ? (rejected ? "rejected" : "finished") : "stopped";
  const seconds = Math.round(elapsed) / 1000;
  return { status, ...plan, done, seconds, games: report?.card.games, ...report?.grade, curve };
}

/** Shows a bar, on a terminal, until the run ends. The first Ctrl-C stops it at a checkpoint. */
async function watch(run: Run): Promise<Ending> {
  const { SingleBar } = (await import("cli-progress")).default;
  const format = "{bar} {value}/{total} games, wins {wins}% against {rival}";
  const bar = new SingleBar({ format, barsize: 24, clearOnComplete: true, linewrap: true });
  bar.start(run.progress.plan.episodes, run.progress.done, { wins: "?", rival: "?" });
  run.onProgress = ({ done, curve, rival = "random play" }) =>
    bar.update(done, { wins: Math.round(100 * (curve.at(-1)?.winRate ?? 0)), rival });
  try {
    return await Promise.race([run.ended, interrupted().then(() => run.stop())]);
  } finally {
    bar.stop();
  }
}

async function train(source: string, flags: Flags): Promise<void> {
  const { catalogEntry } = await import("../catalog.js");
  const { readSetup } = await import("../games/setup.js");
  const { Pool } = await import("../jobs/pool.js");
  const { openStore } = await import("../store/connect.js");
  const { pupilFor } = await import("../arena/learning/plan.js");
  const { Trainer } = await import("../arena/learning/trainer.js");
  const { curveFigure } = await import("../commands/learning/curve.js");
  const { earlierText, endingText, pupilText } = await import("../commands/learning/wording.js");

  const game = await catalogEntry(source).game();
  const pupil = await pupilFor(game, readSetup(game, flags.option ?? {}, 0), flags.bot);
  const [store, pool] = [await openStore(flags.store), new Pool()];
  try {
    await store.lock.take({ guildId: flags.guild });
    const run = await new Trainer(store, pool).start(flags.guild, pupil, flags);
    const earlier = earlierText(run);
    if (earlier) console.error(plain(earlier));
    const ending = await watch(run);
    const figure = ending.report && curveFigure(pool, ending.report.card, flags.guild);
    const text = lines(endingText(game, await pupilText(game, pupil), ending), figure?.diagram?.());
    console.log(flags.json ? JSON.stringify(summaryOf(ending)) : plain(text));
    if (figure && flags.chart) await writeUserFile(flags.chart, (await figure.image()).bytes);
    if (ending.report) return;
    console.error("The same command goes on from here.");
    process.exitCode = INTERRUPTED;
  } finally {
    await pool.close();
    await store.close();
  }
}

export function addTrainCommand(program: Command): void {
  modelFlags(program.command("train"))
    .description("train a server's learning bot, or go on with a run that was stopped")
    .argument("<game>", "the game, such as tictactoe")
    .addOption(choiceFlag("--bot <name>", "the bot (default: the first that suits)", LEARNED_BOTS))
    .addOption(choiceFlag("--preset <name>", `the method (default: ${PRESETS[0]})`, PRESETS))
    .option("--episodes <n>", "how many games (default: enough for the board)", whole(1))
    .option("--seed <s>", "the same seed repeats the same training", whole(0))
    .option("--option <k=v>", "an option of the game, such as size=5; repeatable", addPair)
    .option("--chart <file>", "save the learning curve as a PNG")
    .option("--json", "print the summary as JSON")
    .action(train);
}
