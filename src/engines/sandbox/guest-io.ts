import { writeSync } from "node:fs";
import { type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import { SANDBOX_READY } from "./limits.js";

export const STDOUT = 1;
export const STDERR = 2;

/** Standard input comes over the port, and `arrivals` counts its chunks so that one can wait. */
export interface InputLink {
  readonly input: MessagePort;
  readonly arrivals: Int32Array;
}

const NOTHING = new Uint8Array();

/** All that an engine can reach besides the clock and random numbers. */
export class GuestIo {
  readonly #never = new Int32Array(new SharedArrayBuffer(4));
  #ended = false;

  constructor(private readonly link: InputLink) {}

  /** The next bytes of input: none if `timeoutMs` passes first, and null once it has ended. */
  read(timeoutMs = Infinity): Uint8Array | null {
    const { input, arrivals } = this.link;
    while (!this.#ended) {
      const seen = Atomics.load(arrivals, 0);
      const received = receiveMessageOnPort(input);
      if (received?.message) return received.message;
      if (received) this.#ended = true;
      else if (Atomics.wait(arrivals, 0, seen, timeoutMs) === "timed-out") return NOTHING;
    }
    return null;
  }

  write(descriptor: typeof STDOUT | typeof STDERR, data: Uint8Array | string): void {
    const bytes = typeof data === "string" ? Buffer.from(data) : data;
    for (let written = 0; written < bytes.length;) {
      try {
        written += writeSync(descriptor, bytes, written);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
        this.sleep(1);
      }
    }
  }

  sleep(ms: number): void {
    Atomics.wait(this.#never, 0, 0, ms);
  }

  /** From here on, whatever goes wrong is the engine's doing. */
  handOver(): void {
    this.write(STDOUT, `${SANDBOX_READY}\n`);
  }

  fail(why: string): never {
    this.write(STDERR, `${why}\n`);
    process.exit(1);
  }
}
