import { on } from "node:events";
import { Worker } from "node:worker_threads";
import { type Random, seededRandom } from "../../core/random.js";
import { Refusal } from "../../core/refusal.js";
import { Follower } from "../../games/follower.js";
import type { CompleteGame, Setup } from "../../games/game.js";
import { PiecePosition } from "../../games/pieces/position.js";
import type { Position } from "../../games/position.js";
import type { Answer, Question } from "../../jobs/think.js";
import { entryPoint } from "../entry-point.js";
import type { Request, Thought } from "./thinker-thread.js";

const AFTERTHOUGHT_MS = 5;

/** The bot that an engine serves. */
export interface Served extends Pick<Question, "bot" | "model"> {
  readonly source: string;
  readonly game: CompleteGame;
  readonly setup: Setup;
}

export interface Search
  extends Pick<Question, "setup" | "moves" | "movetime" | "maxDepth" | "maxNodes" | "analysing"> {
  readonly signal?: AbortSignal;
  onProgress?(progress: Answer): void;
}

/** A built-in bot on a thread of its own. It takes one search at a time. */
export class Thinker {
  readonly #thread: Worker;
  readonly #thoughts: AsyncIterator<Thought[]>;
  readonly #random: Random;
  readonly #follower = new Follower();

  constructor(readonly served: Served) {
    const { bot, model, setup } = served;
    const { url, execArgv } = entryPoint("serve/thinker-thread");
    this.#thread = new Worker(url, { execArgv, workerData: { bot, model } });
    this.#thoughts = on(this.#thread, "message");
    this.#random = seededRandom(setup.seed);
  }

  /** Where a game stands, until the next call. Refuses a move that is not legal. */
  positionOf({ setup, moves }: Pick<Search, "setup" | "moves">): Position {
    return this.#follower.after(this.served.game, setup, moves);
  }

  /** False once there is nothing to play. Whether to claim a repetition is for the host to say. */
  canMove(search: Pick<Search, "setup" | "moves">): boolean {
    const position = this.positionOf(search);
    if (position instanceof PiecePosition) return position.legalMoves().length > 0;
    return position.outcome() === null;
  }

  async think({ signal, onProgress, ...search }: Search): Promise<Answer> {
    const stop = new Int32Array(new SharedArrayBuffer(4));
    if (signal?.aborted) stop[0] = 1;
    signal?.addEventListener("abort", () => Atomics.store(stop, 0, 1));
    const question = { ...search, game: this.served.source, seed: this.#random.below(2 ** 31) };
    this.#thread.postMessage({ question, stop } satisfies Request);
    for (;;) {
      const [thought]: Thought[] = (await this.#thoughts.next()).value;
      if ("answer" in thought) return thought.answer;
      if ("refusal" in thought) throw new Refusal(thought.refusal);
      onProgress?.(thought.progress);
    }
  }

  /** For protocols in which an engine cannot resign. */
  async playOn(search: Search): Promise<Answer> {
    const answer = await this.think(search);
    if (answer.move !== null) return answer;
    return this.think({ ...search, analysing: true, movetime: AFTERTHOUGHT_MS });
  }

  async close(): Promise<void> {
    await this.#thread.terminate();
  }
}
