import { spawn } from "node:child_process";
import { EventEmitter, on, once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const PROGRAM = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const PROBE = new URL("probe.js", import.meta.url).href;
const PATIENCE_MS = 120_000;

/** Texts as they appear, to be waited for. */
export class Feed extends EventEmitter {
  /** Calls `act`, and resolves with the next text to match and with what came with it. */
  async after(act, expected) {
    const texts = on(this, "text", { signal: AbortSignal.timeout(PATIENCE_MS) });
    let last;
    const appearing = async () => {
      for await (last of texts) if (expected.test(last[0])) return last;
    };
    const [shown] = await Promise.all([appearing(), act()]).catch((cause) => {
      throw new Error(`Waiting for ${expected}, the last text was: ${last?.[0]}`, { cause });
    });
    return shown;
  }
}

/** A Node process. It has none of the caller's settings, so it reaches no real chat or store. */
export class Child {
  lines = new Feed();
  #process;
  #closed;
  #closing = false;
  #reports;

  constructor(args, cwd, env = {}) {
    const settings = { cwd, env, stdio: ["pipe", "pipe", "inherit", "pipe"] };
    const child = spawn(process.execPath, ["--import", PROBE, ...args], settings);
    const end = () => child.kill();
    process.on("exit", end);
    this.#closed = once(child, "close").then(([status]) => {
      process.off("exit", end);
      if (status !== 0 && !this.#closing) throw new Error(`${args} ended with status ${status}.`);
    });
    createInterface(child.stdout).on("line", (line) => this.lines.emit("text", line));
    this.#reports = createInterface(child.stdio[3])[Symbol.asyncIterator]();
    this.#process = child;
  }

  write(line) {
    this.#process.stdin.write(`${line}\n`);
  }

  /** Its peak memory, and its event loop's delays since the last call. */
  async usage() {
    this.#process.kill("SIGUSR2");
    return JSON.parse((await this.#reports.next()).value);
  }

  /** Its usage, once it has ended by itself. */
  async finished() {
    await this.#closed;
    return JSON.parse((await this.#reports.next()).value);
  }

  async close() {
    this.#closing = true;
    this.#process.kill();
    await this.#closed;
  }
}
