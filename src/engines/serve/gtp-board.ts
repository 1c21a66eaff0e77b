import { Refusal } from "../../core/refusal.js";
import { Follower } from "../../games/follower.js";
import type { Setup } from "../../games/game.js";
import { go } from "../../games/go/index.js";
import { nameVertex } from "../../games/go/notation.js";
import type { GoPosition } from "../../games/go/position.js";
import { handicapStones, rulesOf } from "../../games/go/rules.js";
import type { Options } from "../../games/options.js";
import type { Seat } from "../../games/position.js";
import { readSetup, replay } from "../../games/setup.js";
import { referee } from "../../jobs/think.js";

/** A GTP command's failure. The specification fixes the words, so they are no phrases. */
export class GtpFailure extends Error {}

export function orFail<Result>(words: string, attempt: () => Result): Result {
  try {
    return attempt();
  } catch (error) {
    throw error instanceof Refusal ? new GtpFailure(words) : error;
  }
}

/** A board as GTP sees it: either colour may move at any time, and the game never ends. */
export class GtpBoard {
  readonly #follower = new Follower();
  #options: Options;
  #handicap: string[] = [];
  #plays: { seat: Seat; move: string }[] = [];

  constructor(options: Options) {
    this.#options = { komi: rulesOf(options).komi, size: options.size, counting: "referee" };
  }

  /** White's point for each handicap stone goes into the komi, since the stones may be anywhere. */
  get setup(): Setup {
    const komi = Number(this.#options.komi) + this.#handicap.length;
    return { options: { ...this.#options, komi }, seed: 0 };
  }

  /** The moves in turns, up to `next`'s. A pair of passes changes nothing and is left out. */
  movesBefore(next?: Seat): string[] {
    const moves: string[] = [];
    const add = (move: string): void => {
      if (move === "pass" && moves.at(-1) === "pass") moves.pop();
      else moves.push(move);
    };
    const stones = this.#handicap.map((move) => ({ seat: 0, move }));
    for (const { seat, move } of [...stones, ...this.#plays]) {
      if (moves.length % 2 !== seat) add("pass");
      add(move);
    }
    if (next !== undefined && moves.length % 2 !== next) add("pass");
    return moves;
  }

  position(next?: Seat): GoPosition {
    return this.#follower.after(go, this.setup, this.movesBefore(next));
  }

  configure(options: Options): void {
    this.#options = readSetup(go, { ...this.#options, ...options }, 0).options;
  }

  clear(): void {
    this.#handicap = [];
    this.#plays = [];
  }

  play(seat: Seat, vertex: string): void {
    const position = this.position(seat);
    const move = orFail("illegal move", () => go.readMove(position, vertex));
    this.#plays.push({ seat, move: go.writeMove(position, move) });
  }

  undo(): void {
    if (!this.#plays.pop()) throw new GtpFailure("cannot undo");
  }

  fixedHandicap(handicap: number): string[] {
    if (!Number.isInteger(handicap) || handicap < 2 || handicap > 9) {
      throw new GtpFailure("invalid number of stones");
    }
    const position = this.position();
    const stones = handicapStones({ size: position.rules.size, handicap });
    return stones.map((stone) => nameVertex(position, stone));
  }

  setHandicap(stones: readonly string[]): void {
    if (this.#plays.length + this.#handicap.length > 0) throw new GtpFailure("board not empty");
    const { grid } = this.position();
    const named = orFail("bad vertex list", () =>
      stones.map((stone) => grid.name(grid.read(stone))),
    );
    if (named.length < 2 || new Set(named).size < named.length)
      throw new GtpFailure("bad vertex list");
    this.#handicap = named;
  }

  /** The game as the referee would count it now. */
  async counted(): Promise<GoPosition> {
    const moves = this.movesBefore();
    while (!replay(go, this.setup, moves).negotiating()) moves.push("pass");
    moves.push(await referee({ game: go.id, setup: this.setup, moves, seed: 0 }));
    return replay(go, this.setup, moves);
  }
}
