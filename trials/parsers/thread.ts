// Feeds parsers on a thread of its own, which the trial can end if one of them hangs.
import { parentPort, workerData } from "node:worker_threads";
import { seededRandom } from "../../src/core/random.js";
import { Refusal } from "../../src/core/refusal.js";
import { Forfeit } from "../../src/engines/contestant.js";
import { PARSERS } from "./index.js";

export interface Order {
  readonly name: string;
  readonly inputs: number;
  readonly seed: number;
  readonly folder: string;
}

export interface Tally {
  values: number;
  errors: number;
  /** In processor time. */
  slowestMs: number;
  slowest: string;
  faults: string[];
}

/** The start of the input being read, for a trial that finds this thread stuck. */
const current = Buffer.from(workerData as SharedArrayBuffer);

// Most inputs end in an error, and a long stack costs more than the parsing.
Error.stackTraceLimit = 3;

/** What a message fits into, and what shows that a program's own words have leaked into one. */
const LONGEST_MESSAGE = 2000;
const LEAKS = [/\{\{\w+\}\}/, /(?<!received )undefined/, /\[object /, /NaN/];

function isClear(error: unknown, input: string): boolean {
  if (!(error instanceof Refusal || error instanceof Forfeit)) return false;
  const { message } = error;
  const leaks = LEAKS.some((leak) => leak.test(message) && !leak.test(input));
  return !leaks && message.trim() !== "" && message.length <= LONGEST_MESSAGE;
}

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function feed({ name, inputs, seed, folder }: Order): Promise<Tally> {
  const tally: Tally = { values: 0, errors: 0, slowestMs: 0, slowest: "", faults: [] };
  const next = await PARSERS[name](seededRandom(seed), folder);
  for (let index = 0; index < inputs; index++) {
    const { input, read } = await next();
    const quoted = JSON.stringify(input.slice(0, 400));
    current.fill(" ").write(`Input ${index}, ${quoted}`);
    const started = processorMs();
    try {
      await read();
      tally.values++;
    } catch (error) {
      if (isClear(error, input)) tally.errors++;
      else tally.faults.push(`${quoted}: ${`${(error as Error).stack}`.slice(0, 500)}`);
    }
    const slowestMs = processorMs() - started;
    if (slowestMs > tally.slowestMs) Object.assign(tally, { slowestMs, slowest: quoted });
  }
  return tally;
}

parentPort?.on("message", async (order: Order) => parentPort?.postMessage(await feed(order)));
