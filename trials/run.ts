// npm run trial -- NAME [flags]. The trials are described in docs/trials.md.
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { whole } from "../src/cli/flags.js";
import { faults } from "./faults.js";
import { kills } from "./kills.js";
import { load } from "./load.js";
import { parsers } from "./parsers.js";
import { restart } from "./restart.js";
import { shards } from "./shards.js";
import { conduct } from "./support/conduct.js";
import type { Finding, Flag, Trial } from "./support/trial.js";
import { writes } from "./writes.js";

const BUILT_PROGRAM = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));

function print(findings: readonly Finding[]): void {
  const width = Math.max(...findings.map(({ what }) => what.length));
  for (const { what, found, aim, met, details = [] } of findings) {
    const verdict = aim === undefined ? "" : `${met ? "met" : "MISSED"}: ${aim}`;
    console.log(`${what.padEnd(width)}  ${`${found}`.padStart(9)}  ${verdict}`.trimEnd());
    for (const detail of details) console.log(`    ${detail}`);
  }
}

function commandFor(name: string, trial: Trial<object>): Command {
  const command = new Command(name).description(trial.about);
  for (const [flag, { usual, about }] of Object.entries<Flag<number | string>>({
    ...trial.flags,
  })) {
    if (typeof usual === "string") command.option(`--${flag} <text>`, about, usual);
    else command.option(`--${flag} <n>`, about, whole(0), usual);
  }
  command.option("--seed <n>", "seeds the trial's own choices", whole(0), 1);
  return command.action(async ({ seed, ...flags }) => {
    const setting = { seed, program: [BUILT_PROGRAM], progress: console.error };
    const findings = await conduct(trial, flags, setting);
    print(findings);
    process.exitCode = findings.every(({ met }) => met) ? 0 : 1;
  });
}

const program = new Command("npm run trial --");
const trials = { writes, kills, load, restart, faults, shards, parsers };
for (const [name, trial] of Object.entries(trials)) program.addCommand(commandFor(name, trial));
// Exiting, unlike dying of the signal, also ends the processes that a trial has started.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
await program.parseAsync();
