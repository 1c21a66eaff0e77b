#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { Refusal } from "../core/refusal.js";
import { addAnalyzeCommand } from "./analyze.js";
import { addBackupCommands } from "./backup.js";
import { addChatCommand } from "./chat.js";
import { configure } from "./configure.js";
import { addEngineCommand } from "./engine.js";
import { addMatchCommand } from "./match.js";
import { addReplayCommand } from "./replay.js";
import { masker } from "./secrets.js";
import { addStartCommand } from "./start.js";
import { addTrainCommand } from "./train.js";
import { addWorkerCommand } from "./worker.js";

let mask = masker([]);

function oneLine(message: string): string {
  return `goldstone: ${mask(message)
    .replace(/^error: /, "")
    .replace(/\p{Cc}+/gu, " ")
    .trim()}\n`;
}

const { version } = createRequire(import.meta.url)("../../package.json");
const program = new Command("goldstone")
  .description("A game bot for Discord and other chats")
  .version(version)
  .configureOutput({ outputError: (message, write) => write(oneLine(message)) })
  .hook("preAction", async (_, command) => {
    await configure(command);
    const { store, queue } = command.opts();
    mask = masker([store, queue]);
  });

addStartCommand(program);
addChatCommand(program);
addAnalyzeCommand(program);
addMatchCommand(program);
addEngineCommand(program);
addTrainCommand(program);
addReplayCommand(program);
addWorkerCommand(program);
addBackupCommands(program);

// A reader such as `head` may stop listening, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  // A system error, such as a missing file or a port in use, explains itself.
  if (!(error instanceof Refusal) && !(error instanceof Error && "syscall" in error)) throw error;
  process.stderr.write(oneLine(error.message));
  process.exitCode = 1;
}
