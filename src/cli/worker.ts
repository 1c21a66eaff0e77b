import { availableParallelism } from "node:os";
import { type Command, Option } from "commander";
import { Refusal } from "../core/refusal.js";
import { configFlag, queueFlag, whole } from "./flags.js";
import { type LogFlags, logFault, openLog, withLogFlags } from "./log.js";
import { interrupted } from "./stopping.js";

interface Flags extends LogFlags {
  threads: number;
}

async function work(flags: Flags): Promise<void> {
  const { queue, threads } = flags;
  if (queue === undefined)
    throw new Refusal("Give --queue, the redis:// URL that the bot has too.");
  const stopping = interrupted();
  const { serveJobs } = await import("../jobs/remote/serve.js");
  const log = await openLog(flags);
  const worker = await serveJobs(queue, { threads, onError: (error) => logFault(log, error) });
  log.info(`Goldstone's worker is taking jobs on ${worker.threads} threads.`);
  await stopping;
  await worker.close();
  log.info("Stopped.");
}

export function addWorkerCommand(program: Command): void {
  const threads = new Option("--threads <n>", "jobs at once");
  withLogFlags(program.command("worker"))
    .description("think and train for bots that run elsewhere")
    .addOption(queueFlag())
    .addOption(configFlag())
    .addOption(threads.argParser(whole(1, 1024)).default(Math.max(2, availableParallelism())))
    .action(work);
}
