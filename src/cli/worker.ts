import { availableParallelism } from "node:os";
import { type Command, Option } from "commander";
import { whole } from "./flags.js";
import { interrupted } from "./open-arcade.js";

interface Flags {
  queue: string;
  threads: number;
}

async function work({ queue, threads }: Flags): Promise<void> {
  const { serveJobs } = await import("../jobs/remote/serve.js");
  const stopping = interrupted();
  const onError = (error: unknown): void => console.error("Goldstone:", error);
  const worker = await serveJobs(queue, { threads, onError });
  console.log(`Goldstone's worker is taking jobs on ${worker.threads} threads.`);
  await stopping;
  await worker.close();
}

export function addWorkerCommand(program: Command): void {
  const queue = new Option("--queue <url>", "the redis:// URL that the bot was given as its queue");
  const threads = new Option("--threads <n>", "jobs at once");
  program
    .command("worker")
    .description("think and train for bots that run elsewhere")
    .addOption(queue.env("GOLDSTONE_QUEUE").makeOptionMandatory())
    .addOption(threads.argParser(whole(1, 1024)).default(Math.max(2, availableParallelism())))
    .action(work);
}
