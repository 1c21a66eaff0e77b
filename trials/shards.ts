import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../src/core/random.js";
import { freePort } from "../test/support/databases.js";
import { readMatches } from "./support/audit.js";
import { Discord } from "./support/discord.js";
import { JobWatch } from "./support/job-watch.js";
import { Child, EAGER, eventually, goldstone, ON_DISCORD, startBot } from "./support/processes.js";
import { RoundRobin } from "./support/round-robin.js";
import { atLeast, figure, none, type Setting, type Trial } from "./support/trial.js";

const BOTS = ["best", "easy", "medium", "hard", "random", "mcts"];
const LONGEST_SECONDS = 900;

async function startRedis(setting: Setting): Promise<string> {
  const port = await freePort();
  const command = ["redis-server", "--bind", "127.0.0.1", "--port", `${port}`, "--save", ""];
  await new Child(setting, command).says(/Ready to accept/);
  return `redis://127.0.0.1:${port}`;
}

export const shards: Trial<{ bots: number; guilds: number; game: string; movetime: number }> = {
  about: "tournaments on two shards and two workers survive the death of one of each",
  flags: {
    bots: { usual: BOTS.length, about: `entrants in each tournament, up to ${BOTS.length}` },
    guilds: { usual: 4, about: "guilds, each with a tournament, on the shards in turn" },
    game: { usual: "gomoku", about: "the game" },
    movetime: { usual: 50, about: "milliseconds a move" },
  },

  async run(flags, setting) {
    const [redis, discord] = [await startRedis(setting), await Discord.start(setting.afterwards)];
    const { server } = discord;
    const jobs = new JobWatch(redis, setting);
    const bots = BOTS.slice(0, flags.bots);
    const events = Array.from({ length: flags.guilds }, (_, index) => {
      // A guild's shard is its id without the last 22 bits, modulo the count.
      const guildId = `${BigInt(1000 + index) << 22n}`;
      server.guildIds.push(guildId);
      return new RoundRobin(discord, guildId, bots);
    });
    const startShard = (id: number): Promise<Child> => {
      const where = ["--store", redis, "--queue", redis, "--shards", `${id}`, "--shard-count", "2"];
      return startBot(setting, server.api, [...where, ...EAGER]).says(ON_DISCORD);
    };
    const startWorker = (): Promise<Child> =>
      goldstone(setting, ["worker", "--queue", redis, "--threads", "2"]).says(/taking jobs/);
    const running = await Promise.all([startShard(0), startShard(1), startWorker(), startWorker()]);
    await eventually(() => server.commands.has("tournament"));
    for (const event of events) await event.begin(flags.game, flags.movetime);

    const random = seededRandom(setting.seed);
    const [shard, worker] = [random.below(2), 2 + random.below(2)];
    const over = (): boolean => events.every((event) => event.isOver);
    await eventually(() => jobs.completed >= bots.length * flags.guilds);
    const orphans = await jobs.killAtWork(running[worker], over);
    await sleep(random.below(200));
    const interrupted = events.filter((event, index) => index % 2 === shard && !event.isOver);
    await running[shard].stop("SIGKILL");
    setting.progress(`Killed a worker that held ${orphans.length} jobs, and shard ${shard}.`);
    running.push(await startShard(shard));
    await eventually(over, LONGEST_SECONDS);
    await eventually(() => orphans.every((id) => jobs.endsOf(id) > 0), 60);

    const matches = await readMatches(redis);
    const moves = matches.reduce((sum, match) => sum + match.moves.length, 0);
    const wrong = await Promise.all(events.map((event) => event.faultsBy(matches)));
    const redone = (id: string): boolean => jobs.startsOf(id) === 2 && jobs.endsOf(id) === 1;
    return [
      figure("Games", matches.length),
      atLeast("Jobs done by the workers", jobs.completed, moves),
      atLeast("Jobs that the killed worker held", orphans.length, 1),
      none(
        "Of those, not done again exactly once",
        orphans.filter((id) => !redone(id)),
      ),
      none(
        "Other jobs started twice",
        jobs.repeated.filter((id) => !orphans.includes(id)),
      ),
      atLeast("Tournaments running on the killed shard", interrupted.length, 1),
      none("Faults in the standings", wrong.flat()),
      none("Discord's rules broken", discord.brokenRules),
      none(
        "Faults logged",
        running.flatMap((each) => each.complaints),
      ),
    ];
  },
};
