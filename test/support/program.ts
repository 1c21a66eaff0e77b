import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** A test, or anything else that clears up after itself. */
export interface Owner {
  onTestFinished(cleanUp: () => void | Promise<void>): void;
}

interface Launching {
  readonly input?: string;
  readonly env?: NodeJS.ProcessEnv;
  readonly cwd?: string;
}

const MAIN = fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url));

/** A folder that is removed when the test ends. */
export function scratchFolder(test: Owner) {
  const folder = mkdtempSync(join(tmpdir(), "goldstone-"));
  test.onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A running program, whose output so far is in `stdout` and `stderr`. It ends with the test. */
export function launch(
  test: Owner,
  command: string,
  args: readonly string[],
  { input = "", env, cwd }: Launching = {},
) {
  // GOLDSTONE_DATA is the tests' own, and the program would warn of it.
  const inherited = { ...process.env, DISCORD_TOKEN: "", GOLDSTONE_DATA: undefined };
  const child = spawn(command, args, { cwd, env: { ...inherited, ...env } });
  const run = { child, stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream]
      .setEncoding("utf8")
      .on("data", (text) => Object.assign(run, { [stream]: run[stream] + text }));
  }
  child.stdin.on("error", () => {}).end(input);
  const finished = once(child, "close").then(([status]) => ({ ...run, status }));
  test.onTestFinished(() => void child.kill("SIGKILL"));
  return Object.assign(run, { finished });
}

/** The `goldstone` program, from its sources, in a scratch folder unless given one. */
export function goldstone(
  test: Owner,
  args: readonly string[],
  { cwd = scratchFolder(test), ...options }: Launching = {},
) {
  return launch(test, process.execPath, [...process.execArgv, MAIN, ...args], { cwd, ...options });
}

export const jsonLines = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
