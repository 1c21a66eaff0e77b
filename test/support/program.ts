import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url));

/** A folder that is removed when the test ends. */
export function scratchFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "goldstone-"));
  test.onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A running program, whose output so far is in `stdout` and `stderr`. It ends with the test. */
export function launch(test, command, args, { input = "", env, cwd } = {}) {
  // GOLDSTONE_DATA is the tests' own, and the program would warn of it.
  const inherited = { ...process.env, DISCORD_TOKEN: "", GOLDSTONE_DATA: undefined };
  const child = spawn(command, args, { cwd, env: { ...inherited, ...env } });
  const run = { child, stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream]
      .setEncoding("utf8")
      .on("data", (text) => Object.assign(run, { [stream]: run[stream] + text }));
  }
  child.stdin.on("error", () => {}).end(input);
  run.finished = once(child, "close").then(([status]) => ({ ...run, status }));
  test.onTestFinished(() => void child.kill("SIGKILL"));
  return run;
}

/** The `goldstone` program, from its sources, in a scratch folder unless given one. */
export function goldstone(test, args, { cwd = scratchFolder(test), ...options } = {}) {
  return launch(test, process.execPath, [...process.execArgv, MAIN, ...args], { cwd, ...options });
}

export const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
