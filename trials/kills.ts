import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../src/core/random.js";
import { auditMoves, auditResults, readMatches } from "./support/audit.js";
import { auditBoards } from "./support/audit-boards.js";
import { Crowd } from "./support/crowd.js";
import { Discord } from "./support/discord.js";
import { EAGER, eventually, ON_DISCORD, startBot } from "./support/processes.js";
import { layTables } from "./support/tables.js";
import { figure, none, type Trial } from "./support/trial.js";

/** A kill comes up to this long after a life's first move, or, for one in five, after its session begins. */
const LONGEST_LIFE_MS = { answering: 1000, recovering: 300 };
/** Often enough that a kill meets a result being written. */
const RESIGNING = 0.15;
/** On a slow machine, a crowd that did not wait would leave no click answered in time. */
const MOST_UNANSWERED = 4;

export const kills: Trial<{ kills: number; games: number; rate: number }> = {
  about: "kill -9 at random moments under play loses no move and no result",
  flags: {
    kills: { usual: 200, about: "how many" },
    games: { usual: 100, about: "games at once, in a guild for every ten" },
    rate: { usual: 40, about: "clicks a second" },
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
    const crowd = new Crowd(discord, tables, random, RESIGNING);
    const start = () => startBot(setting, server.api, ["--store", store, ...EAGER]);

    // A board that goes back, or shows another past, has lost a move: a bot's, if not a member's.
    const [latest, rewritten] = [
      new Map<string, { revision: number; past: string }>(),
      [] as string[],
    ];
    discord.onShown = ({ matchId, revision }, { content }) => {
      const past = / played \*\*.*?\*\*/.exec(content)?.[0] ?? "";
      const before = latest.get(matchId);
      if (before?.revision === revision && before.past !== past) rewritten.push(matchId);
      if (revision >= (before?.revision ?? 0)) latest.set(matchId, { revision, past });
    };

    const complaints: string[] = [];
    const plays: Promise<void>[] = [];
    for (let kill = 1; kill <= flags.kills; kill++) {
      const bot = start();
      await eventually(() => server.connected || !bot.alive);
      const moves = crowd.acknowledged.length;
      plays.push(crowd.play(flags.rate, () => !bot.alive, MOST_UNANSWERED));
      const stage = kill > 1 && random.below(5) === 0 ? "recovering" : "answering";
      if (stage === "answering")
        await eventually(() => crowd.acknowledged.length > moves || !bot.alive);
      await sleep(random.below(LONGEST_LIFE_MS[stage]));
      if (!bot.alive) complaints.push(`Life ${kill} ended by itself.`);
      await bot.stop("SIGKILL");
      await eventually(() => !server.connected);
      complaints.push(...bot.complaints);
      if (kill % 10 === 0) setting.progress(`${kill} kills, ${crowd.acknowledged.length} moves`);
    }
    await Promise.all(plays);

    const last = await start().says(ON_DISCORD);
    const boards = await auditBoards(discord, store, "newest");
    await last.stop("SIGTERM");
    const matches = await readMatches(store);
    const saved = new Map(matches.map(({ id, revision }) => [id, revision]));
    const behind = [...latest].filter(([id, { revision }]) => !((saved.get(id) ?? -1) >= revision));
    return [
      figure("Kills", flags.kills),
      figure("Clicks cut off by them", crowd.clicks.filter(({ afterMs }) => !afterMs).length),
      ...auditMoves(crowd.acknowledged, matches),
      none("Boards shown and then unsaved", [...rewritten, ...behind.map(([id]) => id)]),
      ...(await auditResults(store)),
      ...boards,
      none("Discord's rules broken", discord.brokenRules),
      none("Faults logged", [...complaints, ...last.complaints]),
    ];
  },
};
