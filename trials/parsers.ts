import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { PARSERS } from "./parsers/index.js";
import type { Order, Tally } from "./parsers/thread.js";
import { atLeast, type Finding, type Trial } from "./support/trial.js";

/** One input that holds the processor this long would cost other members their answers. */
const LONGEST_MS = 1500;

/** A thread that feeds parsers, and is given up on if one input takes it `patience` seconds. */
class Feeder {
  readonly #current = Buffer.from(new SharedArrayBuffer(512));
  readonly #thread = new Worker(new URL("./parsers/thread.ts", import.meta.url), {
    execArgv: ["--import", import.meta.resolve("tsx/esm")],
    workerData: this.#current.buffer,
  });

  /** Rejects at a hang or a crash, after which the thread is of no more use. */
  async feed(order: Order, patience: number): Promise<Tally> {
    const done = new AbortController();
    this.#current.fill(" ");
    this.#thread.postMessage(order);
    try {
      const [tally] = await Promise.race([
        once(this.#thread, "message"),
        this.#hang(patience, done.signal),
      ]);
      return tally;
    } catch (error) {
      throw new Error(`${this.#current.toString().trim()}: ${error}`);
    } finally {
      done.abort();
    }
  }

  close(): Promise<unknown> {
    return this.#thread.terminate();
  }

  async #hang(seconds: number, signal: AbortSignal): Promise<never> {
    for (
      let last = "";
      last !== this.#current.toString();
      await sleep(seconds * 1000, 0, { signal })
    ) {
      last = this.#current.toString();
    }
    throw new Error("It hangs.");
  }
}

function findingOf(name: string, { values, errors, slowestMs, slowest, faults }: Tally): Finding {
  const details = [
    ...new Map(faults.map((fault) => [fault.split("\n")[1], fault])).values(),
    ...(slowestMs < LONGEST_MS ? [] : [`Slow: ${slowest}`]),
  ].slice(0, 5);
  const counts = `${values} values, ${errors} clear errors, ${faults.length} faults`;
  const found = `${counts}, slowest ${slowestMs.toFixed(0)} ms`;
  const met = details.length === 0 && values > 0 && errors > 0;
  return { what: name, found, aim: "both kinds and no fault", met, details };
}

export const parsers: Trial<{ inputs: number; only: string; patience: number }> = {
  about: "generated input gets a value or a clear error from every parser",
  flags: {
    inputs: { usual: 100_000, about: "inputs for each parser" },
    only: { usual: "", about: "a pattern that picks parsers by name" },
    patience: { usual: 120, about: "seconds on one input that count as a hang" },
  },

  async run({ inputs, only, patience }, { seed, folder, afterwards, progress }) {
    const names = Object.keys(PARSERS).filter((name) => new RegExp(only).test(name));
    const findings = [atLeast("Parsers", names.length, 1)];
    let feeder = new Feeder();
    afterwards(() => feeder.close());
    for (const name of names) {
      try {
        findings.push(findingOf(name, await feeder.feed({ name, inputs, seed, folder }, patience)));
      } catch (error) {
        findings.push({
          what: name,
          found: "stopped",
          aim: "no crash or hang",
          met: false,
          details: [`${error}`],
        });
        await feeder.close();
        feeder = new Feeder();
      }
      const [{ met, found, details = [] }] = findings.slice(-1);
      progress([`${name}: ${met ? "met" : "MISSED"}, ${found}`, ...details].join("\n"));
    }
    return findings;
  },
};
