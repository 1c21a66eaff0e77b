import { setTimeout as sleep } from "node:timers/promises";
import { type Random, seededRandom } from "../src/core/random.js";
import { ApiError } from "../test/support/discord/api.js";
import type { Call } from "../test/support/discord/records.js";
import { type DiscordServer, rateLimited } from "../test/support/discord/server.js";
import { auditMoves, auditResults, readMatches } from "./support/audit.js";
import { auditBoards } from "./support/audit-boards.js";
import { Crowd } from "./support/crowd.js";
import { Discord } from "./support/discord.js";
import { EAGER, eventually, ON_DISCORD, startBot } from "./support/processes.js";
import { layTables } from "./support/tables.js";
import { atLeast, none, type Trial, timed } from "./support/trial.js";

const FAULTS = ["429", "5xx", "5xx after the deed", "10062", "slow"] as const;
type Fault = (typeof FAULTS)[number];

const SERVER_ERRORS = [500, 502, 503, 504];
const LONGEST_DELAY_MS = 2000;

/** Makes this percentage of the calls go wrong from now on, and counts the faults by kind. */
function misbehave(server: DiscordServer, percent: number, random: Random): Map<Fault, number> {
  const counts = new Map(FAULTS.map((fault) => [fault, 0]));
  const [unknown, doneAnyway] = [new Set<string>(), new WeakSet<Call>()];
  server.intercept = async (call: Call) => {
    if (unknown.has(call.path)) throw new ApiError(404, 10062);
    if (random.below(100) >= percent) return;
    const isCallback = call.path.startsWith("interactions/");
    const fault = random.pick(FAULTS.filter((each) => isCallback || each !== "10062"));
    counts.set(fault, (counts.get(fault) ?? 0) + 1);
    if (fault === "429") throw rateLimited(random.pick([0.1, 0.5, 1, 4]));
    if (fault === "5xx") throw new ApiError(random.pick(SERVER_ERRORS), 0);
    if (fault === "slow") return sleep(random.below(LONGEST_DELAY_MS));
    if (fault === "5xx after the deed") return void doneAnyway.add(call);
    unknown.add(call.path);
    throw new ApiError(404, 10062);
  };
  const answer = server.answer.bind(server);
  server.answer = (call: Call) => {
    const result = answer(call);
    if (doneAnyway.has(call)) throw new ApiError(random.pick(SERVER_ERRORS), 0);
    return result;
  };
  return counts;
}

export const faults: Trial<{
  games: number;
  rate: number;
  seconds: number;
  percent: number;
  drops: number;
}> = {
  about: "every board ends up showing the saved state, however Discord fails",
  flags: {
    games: { usual: 300, about: "games at once, in a guild for every ten" },
    rate: { usual: 30, about: "clicks a second" },
    seconds: { usual: 180, about: "how long the clicks go on" },
    percent: { usual: 30, about: "the share of calls that go wrong" },
    drops: { usual: 10, about: "how often the gateway is dropped" },
  },

  async run(flags, setting) {
    const random = seededRandom(setting.seed);
    const discord = await Discord.start(setting.afterwards);
    const { server } = discord;
    const store = `sqlite://${setting.folder}/games.sqlite`;
    const tables = layTables(
      discord,
      { ...flags, battles: 2, guilds: Math.ceil(flags.games / 10) },
      random,
    );
    const crowd = new Crowd(discord, tables, random, 0.1);
    const bot = await startBot(setting, server.api, ["--store", store, ...EAGER]).says(ON_DISCORD);
    await eventually(() => tables.every(({ game }) => server.commands.has(game)));

    const counts = misbehave(server, flags.percent, random);
    let [over, drops] = [false, 0];
    const playing = crowd.play(flags.rate, () => over, flags.rate);
    await eventually(() => crowd.acknowledged.length > 0);
    const pause = (flags.seconds * 1000) / (flags.drops + 1);
    for (let drop = 0; drop < flags.drops; drop++) {
      await sleep(pause);
      drops += Number(await eventually(() => server.connected));
      server.dropGateway({ resumable: drop % 2 === 0 });
    }
    await sleep(pause);
    over = true;
    await playing;

    // The faults go on: the boards have to come right in spite of them.
    const boards = await auditBoards(discord, store, "all");
    const crashes = bot.alive ? [] : [bot.lines.slice(-20).join("\n")];
    await bot.stop("SIGTERM");
    return [
      ...timed(
        ...[...counts].map(([fault, count]) => atLeast(`Calls that met ${fault}`, count, 1)),
      ),
      atLeast("Sessions dropped", drops, flags.drops),
      ...boards,
      ...auditMoves(crowd.acknowledged, await readMatches(store)),
      ...(await auditResults(store)),
      none("Discord's rules broken", discord.brokenRules),
      none("Crashes", crashes),
    ];
  },
};
