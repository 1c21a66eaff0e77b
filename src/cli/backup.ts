import type { Command } from "commander";
import { withStore } from "./flags.js";

interface Flags {
  store?: string;
  replace?: boolean;
  json?: boolean;
}

async function backup(file: string, { store, json }: Flags): Promise<void> {
  const { backUp } = await import("../store/backup.js");
  const records = await backUp(store, file);
  console.log(json ? JSON.stringify({ records }) : `Saved ${records} records in ${file}.`);
}

async function restore(file: string, { store, json, replace }: Flags): Promise<void> {
  const { restore } = await import("../store/backup.js");
  const records = await restore(store, file, { replace });
  console.log(json ? JSON.stringify({ records }) : `Restored ${records} records from ${file}.`);
}

export function addBackupCommands(program: Command): void {
  withStore(program.command("backup"))
    .description("save the whole store as it is at one moment; the bot may be running")
    .argument("<file>", "the file to write, such as games.jsonl.gz")
    .option("--json", "print {records}")
    .action(backup);
  withStore(program.command("restore"))
    .description("fill a store of any kind from a backup; the bot must be stopped")
    .argument("<file>", "a file that `goldstone backup` wrote")
    .option("--replace", "delete what the store holds first, instead of refusing")
    .option("--json", "print {records}")
    .action(restore);
}
