import { seededRandom } from "../../src/core/random.js";
import { type Click, Crowd } from "./crowd.js";
import { Discord } from "./discord.js";
import { type Child, startBot } from "./processes.js";
import { seedGames } from "./seed.js";
import { layTables } from "./tables.js";
import { type Finding, figure, none, percentile, type Setting, under } from "./trial.js";

export interface HouseSize {
  readonly games: number;
  readonly guilds: number;
  readonly battles: number;
  readonly rate: number;
}

export const HOUSE_FLAGS = {
  games: { usual: 10_000, about: "live games" },
  guilds: { usual: 1000, about: "guilds that they are spread over" },
  battles: {
    usual: 10,
    about: "how many of them are Towers in real time, begun by the first clicks",
  },
  rate: { usual: 100, about: "clicks a second" },
};

export interface FullHouse {
  readonly discord: Discord;
  readonly crowd: Crowd;
  readonly store: string;
  readonly seededMoves: number;
  startBot(): Child;
}

/** A SQLite store and a Discord with many games under way, and the crowd that plays them. */
export async function fillHouse(size: HouseSize, setting: Setting): Promise<FullHouse> {
  const random = seededRandom(setting.seed);
  const discord = await Discord.start(setting.afterwards);
  const store = `sqlite://${setting.folder}/games.sqlite`;
  const tables = layTables(discord, size, random);
  setting.progress(`Setting up ${size.games} games…`);
  const seededMoves = await seedGames(store, discord, tables, random);
  return {
    ...{ discord, store, crowd: new Crowd(discord, tables, random, 0.01) },
    seededMoves,
    startBot: () => startBot(setting, discord.server.api, ["--store", store]),
  };
}

/** An answer that never came counts as slower than any. */
export function timesOf(clicks: readonly Click[]): number[] {
  return clicks.map(({ afterMs }) => afterMs ?? Number.POSITIVE_INFINITY);
}

export function answerFindings(clicks: readonly Click[], since: number, p99: boolean): Finding[] {
  const times = timesOf(clicks);
  const at = ({ sentAt }: Click): string => `at ${((sentAt - since) / 1000).toFixed(1)} s`;
  const missed = clicks.filter(({ afterMs }) => afterMs === undefined);
  const refused = clicks.filter(({ told }) => told !== undefined);
  return [
    none("Late or missed answers", missed.map(at)),
    // A refusal is an answer too, but a cheap one: many of them would flatter the times.
    {
      ...under("Clicks that were refused", refused.length, clicks.length / 100),
      details: refused.slice(0, 3).map((click) => `${at(click)}: ${click.told}`),
    },
    figure("Median answer, ms", percentile(times, 0.5)),
    (p99 ? under : figure)("p99 answer, ms", percentile(times, 0.99), 100),
    figure("Slowest answer, ms", percentile(times, 1)),
  ];
}
