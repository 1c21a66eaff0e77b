import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../src/core/random.js";
import { auditMoves, auditResults, readMatches } from "./support/audit.js";
import { auditBoards } from "./support/audit-boards.js";
import { Crowd } from "./support/crowd.js";
import { Discord } from "./support/discord.js";
import { EAGER, eventually, ON_DISCORD, startBot } from "./support/processes.js";
import { layTables } from "./support/tables.js";
import { figure, none, type Trial } from "./support/trial.js";

/** A life is measured in answers, so that it holds as much play on a slow machine as on a fast one. */
const MOST_ANSWERS = 40;
/** One kill in five comes up to this long after the session begins, while games are being restored. */
const RESTORING_MS = 500;
/** Often enough that a kill meets a result being written. */
const RESIGNING = 0.15;
/** On a slow machine, a crowd that did not wait would leave no click answered in time. */
const MOST_UNANSWERED = 4;

export const kills: Trial<{ kills: number; games: number; rate: number }> = {
  about: "kill -9 at random moments under play loses no move and no result",
  flags: {
    kills: { usual: 200, about: "how many" },
    games: { usual: 40, about: "games at once, in a guild for every ten" },
    rate: { usual: 100, about: "clicks a second" },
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

    const answers = (): number => crowd.clicks.filter(({ afterMs }) => afterMs).length;
    const complaints: string[] = [];
    const plays: Promise<void>[] = [];
    for (let kill = 1; kill <= flags.kills; kill++) {
      const bot = start();
      await eventually(() => server.connected || !bot.alive);
      plays.push(crowd.play(flags.rate, () => !bot.alive, MOST_UNANSWERED));
      if (kill > 1 && random.below(5) === 0) await sleep(random.below(RESTORING_MS));
      else {
        const due = answers() + 1 + random.below(MOST_ANSWERS);
        // Before the first move there is nothing to lose.
        const lived = (): boolean => answers() >= due && crowd.acknowledged.length > 0;
        await eventually(() => lived() || !bot.alive);
        await sleep(random.below(1000 / flags.rate));
      }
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
      figure("Clicks cut off by them", crowd.clicks.length - answers()),
      ...auditMoves(crowd.acknowledged, matches),
      none("Boards shown and then unsaved", [...rewritten, ...behind.map(([id]) => id)]),
      ...(await auditResults(store)),
      ...boards,
      none("Discord's rules broken", discord.brokenRules),
      none("Faults logged", [...complaints, ...last.complaints]),
    ];
  },
};
