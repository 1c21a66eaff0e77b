import { auditMoves, auditResults, readMatches } from "./support/audit.js";
import { auditBoards } from "./support/audit-boards.js";
import {
  answerFindings,
  fillHouse,
  HOUSE_FLAGS,
  type HouseSize,
  timesOf,
} from "./support/full-house.js";
import { ON_DISCORD } from "./support/processes.js";
import { atLeast, figure, none, percentile, type Trial, timed, under } from "./support/trial.js";

const MOST_MEGABYTES = 500;
/** Flat: the last quarter of the run is within this of the third, in percent. */
const MOST_GROWTH = 3;
const PROGRESS_SECONDS = 30;

function growth(samples: readonly number[]): number {
  const quarter = (index: number): number => {
    const [from, to] = [index, index + 1].map((edge) => Math.floor((edge * samples.length) / 4));
    return percentile(samples.slice(from, to), 0.5);
  };
  return 100 * (quarter(3) / quarter(2) - 1);
}

export const load: Trial<HouseSize & { seconds: number }> = {
  about: "one process serves many live games, quickly and in flat memory",
  flags: { ...HOUSE_FLAGS, seconds: { usual: 600, about: "how long the clicks go on" } },

  async run(flags, setting) {
    const { discord, crowd, store, seededMoves, startBot } = await fillHouse(flags, setting);
    const bot = await startBot().says(ON_DISCORD);
    const memory: number[] = [];
    const sampler = setInterval(() => {
      if (!bot.alive || memory.push(bot.memory("VmRSS")) % PROGRESS_SECONDS > 0) return;
      const p99 = percentile(timesOf(crowd.clicks.slice(-flags.rate * PROGRESS_SECONDS)), 0.99);
      setting.progress(
        `${memory.length} s: ${memory.at(-1)?.toFixed(0)} MB, p99 ${p99.toFixed(0)} ms`,
      );
    }, 1000);
    setting.afterwards(() => clearInterval(sampler));

    const since = performance.now();
    await crowd.play(flags.rate, () => performance.now() - since > flags.seconds * 1000);
    clearInterval(sampler);
    if (!bot.alive) return [none("Crashes", [bot.lines.join("\n")])];
    const coresFor = (of: "process" | "main thread"): number =>
      (100_000 * bot.processorTime(of)) / (performance.now() - bot.startedAt);
    const settled = crowd.clicks.slice(flags.rate * PROGRESS_SECONDS);
    const measured = timed(
      atLeast("Clicks", crowd.clicks.length, 0.99 * flags.rate * flags.seconds),
      ...answerFindings(crowd.clicks, since, true),
      figure("p99 after the first 30 s, ms", percentile(timesOf(settled), 0.99)),
      under("Peak memory, MB", bot.memory("VmHWM"), MOST_MEGABYTES),
      under("Memory, last quarter over the third, %", growth(memory), MOST_GROWTH),
      figure("Processor, % of a core", coresFor("process")),
      figure("Of which the main thread", coresFor("main thread")),
    );

    const boards = await auditBoards(discord, store, "all");
    await bot.stop("SIGTERM");
    const matches = await readMatches(store);
    const inTurns = matches.filter(({ realTime }) => !realTime);
    const moves = inTurns.reduce((sum, match) => sum + match.moves.length, 0);
    const beats = matches.reduce(
      (sum, match) => sum + (match.realTime ? match.moves.length / 2 : 0),
      0,
    );
    return [
      figure("Moves already played at the start", seededMoves),
      figure("Live games at the end", matches.filter(({ result }) => !result).length),
      figure("Moves by bots", moves - seededMoves - crowd.acknowledged.length),
      figure("Beats of Towers", beats),
      ...measured,
      ...auditMoves(crowd.acknowledged, matches),
      ...boards,
      ...(await auditResults(store)),
      none("Discord's rules broken", discord.brokenRules),
      none("Faults logged", bot.complaints),
    ];
  },
};
