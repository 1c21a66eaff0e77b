import { Refusal } from "../../core/refusal.js";
import { clipped } from "../../core/text.js";
import type { Setup } from "../../games/game.js";
import { SWAP2_STONES } from "../../games/gomoku/position.js";
import type { Options } from "../../games/options.js";
import { readSetup } from "../../games/setup.js";
import { wordsIn } from "../host/driver.js";
import { GOMOCUP_RULES, gomokuGrid, readGomocupPoint, writeGomocupPoint } from "../stones.js";
import { shareOfClock } from "../time-share.js";
import { say } from "./messages.js";
import { type Server, type Session, USUAL_MOVETIME, within } from "./server.js";

/** The most thoughts in one answer to SWAP2BOARD: a choice and two stones. */
const SWAP2_THOUGHTS = 3;

export class GomocupServer implements Server {
  #setup: Setup;
  #moves: string[] = [];
  readonly #info = new Map<string, number>();
  /** The lines of a `BOARD` or `SWAP2BOARD` that has not reached its `DONE`. */
  #block: { command: string; lines: string[] } | undefined;

  constructor(private readonly session: Session) {
    this.#setup = session.thinker.served.setup;
  }

  quits(line: string): boolean {
    return line.toUpperCase() === "END";
  }

  async handle(line: string): Promise<void> {
    try {
      const reply = await this.#replyTo(line);
      if (reply) this.session.print(reply);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.session.print(`ERROR ${error.message}`);
    }
  }

  #replyTo(line: string): string | undefined | Promise<string> {
    const [first, ...rest] = wordsIn(line);
    const command = first.toUpperCase();
    const block = this.#block;
    if (block && command !== "DONE") return void block.lines.push(line);
    this.#block = undefined;
    if (block)
      return block.command === "BOARD" ? this.#board(block.lines) : this.#swap2(block.lines);
    switch (command) {
      case "START":
      case "RECTSTART":
        return this.#start(rest.join("").split(","));
      case "RESTART":
        return this.#start([gomokuGrid(this.#setup.options).size]);
      case "INFO":
        return void this.#learn(rest[0]?.toLowerCase(), Number(rest[1]));
      case "BEGIN":
        return this.#answer([]);
      case "TURN":
        return this.#answer([...this.#moves, this.#read(rest.join(""))]);
      case "BOARD":
      case "SWAP2BOARD":
        this.#block = { command, lines: [] };
        return undefined;
      case "TAKEBACK":
        if (this.#read(rest.join("")) !== this.#moves.at(-1)) throw new Refusal(say("notLastMove"));
        this.#moves.pop();
        return "OK";
      case "ABOUT":
        return `name="${this.session.name}", version="${this.session.version}"`;
      case "END":
        return undefined;
      default:
        return `UNKNOWN ${clipped(first)}`;
    }
  }

  #configure(options: Options): void {
    const { game } = this.session.thinker.served;
    this.#setup = readSetup(game, { ...this.#setup.options, ...options }, this.#setup.seed);
  }

  #start([size, height = size]: readonly (string | number)[]): string {
    if (size !== height) throw new Refusal(say("notSquare"));
    this.#configure({ size, swap2: false });
    this.#moves = [];
    return "OK";
  }

  #learn(key: string, value: number): void {
    if (Number.isFinite(value)) this.#info.set(key, value);
    if (key !== "rule") return;
    const { renju, exact } = GOMOCUP_RULES;
    this.#configure({ rule: value & renju ? "renju" : value & exact ? "exact" : "freestyle" });
  }

  #movetime(): number {
    const turn = this.#info.get("timeout_turn");
    const match = this.#info.get("timeout_match");
    const left = match === 0 ? undefined : (this.#info.get("time_left") ?? match);
    if (left === undefined) return within(turn ?? USUAL_MOVETIME);
    return Math.min(within(turn ?? Infinity), shareOfClock(left, 0));
  }

  #read(text: string): string {
    const move = readGomocupPoint(gomokuGrid(this.#setup.options), text);
    if (!move) throw new Refusal(say("notAPoint", { point: { code: clipped(text) } }));
    return move;
  }

  #write(move: string): string {
    return writeGomocupPoint(gomokuGrid(this.#setup.options), move);
  }

  async #think(setup: Setup, moves: readonly string[], movetime: number): Promise<string> {
    const { thinker } = this.session;
    const maxDepth = this.#info.get("max_depth") || undefined;
    const maxNodes = this.#info.get("max_node") || undefined;
    const search = { setup, moves, movetime, maxDepth, maxNodes };
    const move = thinker.canMove(search) && (await thinker.playOn(search)).move;
    if (!move) throw new Refusal(say("gameOver"));
    return move;
  }

  async #answer(moves: readonly string[]): Promise<string> {
    const move = await this.#think(this.#setup, moves, this.#movetime());
    this.#moves = [...moves, move];
    return this.#write(move);
  }

  /** The stones may come in any order, so they are dealt out in turns again. */
  #board(lines: readonly string[]): Promise<string> {
    const [own, theirs] = [/,\s*1$/, /,\s*2$/].map((mark) =>
      lines
        .filter((line) => mark.test(line))
        .map((line) => this.#read(line.replace(mark, "").trim())),
    );
    const lead = theirs.length - own.length;
    if ((lead !== 0 && lead !== 1) || own.length + theirs.length < lines.length) {
      throw new Refusal(say("unevenStones"));
    }
    const [black, white] = lead === 0 ? [own, theirs] : [theirs, own];
    return this.#answer(black.flatMap((stone, turn) => [stone, ...white.slice(turn, turn + 1)]));
  }

  async #swap2(lines: readonly string[]): Promise<string> {
    const [three, five] = SWAP2_STONES;
    if (![0, three, five].includes(lines.length)) throw new Refusal(say("notSwap2"));
    const stones = lines.map((line) => this.#read(line));
    const moves = stones.length === five ? stones.toSpliced(three, 0, "two") : [...stones];
    const setup = { ...this.#setup, options: { ...this.#setup.options, swap2: true } };
    const next = async (): Promise<string> => {
      const move = await this.#think(setup, moves, this.#movetime() / SWAP2_THOUGHTS);
      moves.push(move);
      return move;
    };
    const choice = stones.length > 0 ? await next() : "open";
    const placed: string[] = [];
    const count = { open: three, two: five - three, white: 1 }[choice] ?? 0;
    while (placed.length < count) placed.push(await next());
    this.#moves = [...stones, ...placed];
    return count === 0 ? "SWAP" : placed.map((move) => this.#write(move)).join(" ");
  }
}
