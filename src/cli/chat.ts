import { createInterface } from "node:readline";
import type { Command } from "commander";
import type { Shown } from "../chat/terminal/transcript.js";
import { linesOf } from "../core/lines.js";
import { type ArcadeFlags, lockLost, openArcade, withArcadeFlags } from "./open-arcade.js";
import { interrupted } from "./stopping.js";

interface Flags extends ArcadeFlags {
  json?: boolean;
}

function printJson(value: object): void {
  console.log(JSON.stringify(value));
}

function printMessage({ text, private: isPrivate, buttons }: Shown): void {
  const controls = buttons.map((label) => `[${label}]`).join(" ");
  console.log(`${[isPrivate ? `(private) ${text}` : text, controls].filter(Boolean).join("\n")}\n`);
}

async function chat(flags: Flags): Promise<void> {
  const { Terminal } = await import("../chat/terminal/index.js");
  const arcade = await openArcade(flags);
  if (flags.json) {
    for (const event of ["start", "move", "end", "void"] as const) {
      arcade.on(event, (details) => printJson({ event, ...details }));
    }
  }
  const terminal = new Terminal(arcade, flags.json ? printJson : printMessage);
  const atKeyboard = process.stdin.isTTY && !flags.json;

  async function converse(): Promise<void> {
    await terminal.resume();
    if (atKeyboard)
      console.log("Try `/tictactoe`, then `press b2`. `player2: …` speaks as another.\n");
    const keyboard = atKeyboard ? createInterface(process.stdin, process.stdout) : undefined;
    keyboard?.prompt();
    for await (const line of keyboard ?? linesOf(process.stdin)) {
      await terminal.enter(line);
      keyboard?.prompt();
    }
  }

  try {
    await Promise.race([converse(), interrupted(), lockLost(arcade)]);
  } finally {
    process.stdin.destroy();
    await arcade.close();
  }
}

export function addChatCommand(program: Command): void {
  withArcadeFlags(program.command("chat"))
    .description(
      "the slash commands in a terminal: NAME: /command option:value, or NAME: press LABEL",
    )
    .option("--json", "print each message and each event as a line of JSON")
    .action(chat);
}
