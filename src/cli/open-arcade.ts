import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import type { Arcade } from "../arcade/arcade.js";
import type { ArcadeOptions } from "../arcade/options.js";
import { Refusal } from "../core/refusal.js";
import type { Shards } from "../store/scope.js";
import type { Config } from "./config-file.js";
import { queueFlag, whole, withStore } from "./flags.js";

export interface ArcadeFlags {
  store?: string;
  ownGame?: string[];
  engines?: string;
  fullSpeed?: boolean;
  engineGames?: number;
  workers?: number;
  workerNiceness?: number;
  queue?: string;
  queueJobs?: number;
  configured?: Config;
}

/** Adds the flags of a command that runs an arcade. */
export function withArcadeFlags(command: Command): Command {
  const collect = (file: string, files: string[] = []): string[] => [...files, file];
  const workers = new Option("--workers <n>", "threads that bots think on (default: 2 to 4)");
  const jobs = new Option(
    "--queue-jobs <n>",
    "jobs with the queue's workers at once (default: 16)",
  );
  return withStore(command)
    .option("--own-game <file>", "a module whose default export is a Game; repeatable", collect)
    .addOption(
      new Option("--engines <file>", "a JSON list of trusted engines").env("GOLDSTONE_ENGINES"),
    )
    .option("--full-speed", "let members upload Node, Python and Linux programs (bubblewrap)")
    .option("--engine-games <n>", "games with engine processes at once (default: 8)", whole(1))
    .addOption(workers.env("GOLDSTONE_WORKERS").argParser(whole(1, 1024)))
    .addOption(queueFlag())
    .addOption(jobs.env("GOLDSTONE_QUEUE_JOBS").argParser(whole(1, 10_000)));
}

async function optionsOf(flags: ArcadeFlags): Promise<ArcadeOptions> {
  const { readEngineList } = await import("../arena/engines/registered.js");
  const { store, workers, workerNiceness, queue, queueJobs, configured: file = {} } = flags;
  const { games, settings, guilds, limits, messages } = file;
  const ownGames = flags.ownGame ?? file.ownGames;
  const missing = ownGames?.find(
    (path) => !existsSync(path.startsWith("file:") ? new URL(path) : path),
  );
  if (missing) throw new Refusal(`--own-game (ownGames): there is no file ${missing}.`);
  return {
    ...{ store, workers, workerNiceness, queue, queueJobs, games, settings, guilds, limits },
    messages: messages as ArcadeOptions["messages"],
    ownGames,
    engines: flags.engines ? await readEngineList(flags.engines) : file.engines,
    fullSpeedEngines: flags.fullSpeed ?? file.fullSpeedEngines,
    engineGames: flags.engineGames ?? file.engineGames,
  };
}

/** Opens an arcade as the one writer of these shards, by default all. */
export async function openArcade(
  flags: ArcadeFlags,
  { shards, onError }: { shards?: Shards; onError?(error: unknown): void } = {},
): Promise<Arcade> {
  const { createArcade } = await import("../arcade/arcade.js");
  const arcade = await createArcade({ ...(await optionsOf(flags)), onError }).catch((error) => {
    // The library tells a programmer of wrong `messages` by a TypeError.
    throw /^Wrong in `/.test(error?.message) ? new Refusal(error.message) : error;
  });
  try {
    await arcade.lock(shards);
    return arcade;
  } catch (error) {
    await arcade.close();
    throw error;
  }
}

/** Rejects if the arcade loses its lock. */
export function lockLost({ lockLost: signal }: Arcade): Promise<never> {
  return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
}
