import { isDeepStrictEqual } from "node:util";
import { Refusal } from "../core/refusal.js";
import { clipped, plain } from "../core/text.js";
import { Follower } from "../games/follower.js";
import type { CompleteGame, Setup } from "../games/game.js";
import type { Position } from "../games/position.js";
import type { Answer } from "../jobs/think.js";
import { type Contestant, Forfeit, GRACE_MS, type Turn } from "./contestant.js";
import { beginsWith, type History, prehistory } from "./history.js";
import type { Connect, Driver, EngineOptions } from "./host/driver.js";
import { connectGomocup } from "./host/gomocup.js";
import { connectGtp } from "./host/gtp.js";
import { connectSimple, connectUcci } from "./host/ucci.js";
import { connectUci } from "./host/uci.js";
import { say } from "./messages.js";
import type { EngineProcess } from "./process/engine-process.js";
import { HostFault } from "./process/host-fault.js";
import type { Program } from "./process/program.js";
import { Transcript } from "./process/transcript.js";
import type { Protocol } from "./protocols.js";

/** Added to the grace on a process's first move, for compilers and tables that start cold. */
const WARM_UP_MS = 1000;
/** Even an engine without a clock must answer some day. */
const UNTIMED_MS = 10 * 60_000;

/** No more of an answer is read, but for games whose moves grow with their positions. */
const LONGEST_MOVE = 200;

const CONNECT: Readonly<Record<Protocol, Connect>> = {
  simple: connectSimple,
  uci: connectUci,
  ucci: connectUcci,
  gomocup: connectGomocup,
  gtp: connectGtp,
};

export interface EngineSpec {
  readonly game: CompleteGame;
  readonly program: Program;
  readonly protocol: Protocol;
  /** Answers for the engine while the players negotiate, which no protocol can ask about. */
  deputy?(turn: Turn): Promise<Answer>;
  readonly options?: EngineOptions;
  readonly graceMs?: number;
  readonly untimed?: boolean;
  readonly transcript?: Transcript;
}

/** The game that the engine was last asked about. */
interface Sitting {
  readonly setup: Setup;
  readonly before: History;
  moves: readonly string[];
}

/** A program in a seat. It starts at its first move, and afresh after a forfeit or a `close`. */
export class OutsideEngine implements Contestant {
  readonly transcript: Transcript;
  readonly #follower = new Follower();
  #closing = new AbortController();
  #closed = Promise.resolve();
  #process: EngineProcess | undefined;
  #driver: Driver | undefined;
  #sitting: Sitting | undefined;

  constructor(private readonly spec: EngineSpec) {
    if (/[\r\n]/.test(Object.entries(spec.options ?? {}).join())) {
      throw new Refusal(say("notOneLine"));
    }
    this.transcript = spec.transcript ?? new Transcript();
  }

  async move(turn: Turn): Promise<Answer> {
    const { signal } = this.#closing;
    try {
      return await this.#ask(turn);
    } catch (error) {
      const interrupted = signal.aborted;
      this.#driver = undefined;
      await this.close();
      throw interrupted ? signal.reason : error;
    }
  }

  close(): Promise<void> {
    this.#closing.abort(new HostFault("The engine was closed while it thought."));
    this.#closing = new AbortController();
    this.#closed = this.#process?.close(this.#driver?.farewell) ?? this.#closed;
    this.#process = this.#driver = this.#sitting = undefined;
    return this.#closed;
  }

  async #ask(turn: Turn): Promise<Answer> {
    const { game, deputy, untimed, graceMs = GRACE_MS } = this.spec;
    const warmUp = this.#driver ? 0 : WARM_UP_MS;
    const driver = this.#driver ?? (await this.#connect());
    const { before } = await this.#sit(driver, turn);
    const position = this.#follower.after(game, turn.setup, turn.moves);
    if (deputy && position.negotiating?.()) return deputy(turn);
    const started = performance.now();
    const { move, ...verdict } = await driver.move({
      from: before.from,
      moves: [...before.moves, ...turn.moves],
      position,
      movetime: Math.max(1, Math.round(turn.movetime)),
      graceMs: untimed ? UNTIMED_MS : graceMs + warmUp,
    });
    const elapsed = performance.now() - started;
    if (move === null) return { move, elapsed };
    const longest = LONGEST_MOVE + 2 * (before.from?.length ?? 0);
    return { ...verdict, move: this.#checked(position, clipped(move, longest)), elapsed };
  }

  async #connect(): Promise<Driver> {
    const { game, program, protocol, options = {}, untimed = false } = this.spec;
    const { signal } = this.#closing;
    this.#process = await program(this.transcript);
    signal.throwIfAborted();
    this.#driver = await CONNECT[protocol]({ engine: this.#process, game, options, untimed });
    return this.#driver;
  }

  async #sit(driver: Driver, { setup, moves }: Turn): Promise<Sitting> {
    const { game } = this.spec;
    const last = this.#sitting;
    const goesOn = last && last.moves.length < moves.length && beginsWith(moves, last.moves);
    if (goesOn && isDeepStrictEqual(last.setup, setup)) {
      last.moves = [...moves];
      return last;
    }
    await driver.newGame(setup.options);
    this.#sitting = { setup, before: prehistory(game, setup), moves: [...moves] };
    return this.#sitting;
  }

  #checked(position: Position, move: string): string {
    const { game } = this.spec;
    try {
      if (move === "") throw new Refusal(say("noMoveNamed"));
      return game.writeMove(position, game.readMove(position, move));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const blanks = { move: { code: `"${clipped(move)}"` }, cause: error.reason };
      throw new Forfeit("illegal-move", plain(say("illegal", blanks)));
    }
  }
}
