import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { TOKEN } from "../../test/support/discord/server.js";
import type { Setting } from "./trial.js";

const CLOCK_TICKS_A_SECOND = 100;

/** Waits for a condition, and says whether it came about in time. */
export async function eventually(check: () => unknown, seconds = 120): Promise<boolean> {
  const deadline = performance.now() + seconds * 1000;
  while (!(await check())) {
    if (performance.now() > deadline) return false;
    await sleep(20);
  }
  return true;
}

/** A process of the trial's own, which ends with the trial at the latest. */
export class Child {
  readonly startedAt = performance.now();
  readonly lines: string[] = [];
  readonly #process: ChildProcess;
  readonly #ended: Promise<unknown>;

  constructor(setting: Setting, [command, ...args]: readonly string[], variables = {}) {
    // The variables of whoever runs the trial could name a real store or a real token.
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(GOLDSTONE|DISCORD|SHARD)/.test(name),
    );
    const env = { ...Object.fromEntries(inherited), ...variables };
    const child = spawn(command, args, { cwd: setting.folder, env, stdio: "pipe" });
    const end = (): boolean => child.kill("SIGKILL");
    process.on("exit", end);
    this.#process = child;
    this.#ended = once(child, "close").finally(() => process.off("exit", end));
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => this.lines.push(line));
    }
    setting.afterwards(() => this.stop("SIGKILL"));
  }

  get pid(): number | undefined {
    return this.#process.pid;
  }

  get alive(): boolean {
    return this.#process.exitCode === null && this.#process.signalCode === null;
  }

  /** What it has logged as a warning or worse, or printed outside its log. A late answer is counted apart. */
  get complaints(): string[] {
    return this.lines.filter((line) => !/^\{"level":"info"|"code":10062/.test(line));
  }

  async says(pattern: RegExp): Promise<this> {
    const said = (): boolean => this.lines.some((line) => pattern.test(line));
    await eventually(() => said() || !this.alive);
    if (!said()) throw new Error(`It never said ${pattern}:\n${this.lines.join("\n")}`);
    return this;
  }

  /** Megabytes of the whole process, with all its threads: `VmRSS` now, or `VmHWM` at its peak. */
  memory(measure: "VmRSS" | "VmHWM"): number {
    const status = readFileSync(`/proc/${this.#process.pid}/status`, "utf8");
    return (Number(new RegExp(`${measure}:\\s*(\\d+)`).exec(status)?.[1]) * 1024) / 1e6;
  }

  /** Processor seconds so far, of the whole process or of its main thread alone. */
  processorTime(of: "process" | "main thread"): number {
    const { pid } = this.#process;
    const file = of === "process" ? `/proc/${pid}/stat` : `/proc/${pid}/task/${pid}/stat`;
    const [user, system] = readFileSync(file, "utf8").split(") ")[1].split(" ").slice(11, 13);
    return (Number(user) + Number(system)) / CLOCK_TICKS_A_SECOND;
  }

  signal(signal: NodeJS.Signals): void {
    this.#process.kill(signal);
  }

  async stop(signal: NodeJS.Signals): Promise<void> {
    this.signal(signal);
    await this.#ended;
  }
}

export function goldstone(setting: Setting, args: readonly string[], variables = {}): Child {
  return new Child(setting, [process.execPath, ...setting.program, ...args], variables);
}

export const ON_DISCORD = /is on Discord/;

/** For trials that measure no time, so that on a busy machine their bots still get to think. */
export const EAGER = ["--worker-niceness", "0"];

/** `goldstone start`, pointed at the loopback Discord. */
export function startBot(setting: Setting, api: string, args: readonly string[]): Child {
  return goldstone(setting, ["start", ...args], { DISCORD_TOKEN: TOKEN, DISCORD_API: api });
}
