import { once } from "node:events";
import { Refusal } from "../../core/refusal.js";
import { clipped } from "../../core/text.js";
import type { Setup } from "../../games/game.js";
import { readOption } from "../../games/options.js";
import { replay } from "../../games/setup.js";
import type { Answer } from "../../jobs/think.js";
import { wordsIn } from "../host/driver.js";
import { type Dialect, infoLine, isEndless, limitsOf, numberAfter } from "./go-command.js";
import { say } from "./messages.js";
import { perftLines } from "./perft.js";
import type { Server, Session } from "./server.js";

const POSITION = /^position\s+(?:startpos|fen\s+(.+?))(?:\s+moves\b(.*))?$/;
const SET_OPTION = /^setoption\s+(?:name\s+)?(\S+)\s+(?:value\s+)?(.+)$/;
const IGNORED = new Set(["ucinewgame", "debug", "register", "banmoves"]);
/** By these a host knows that it has a full UCCI engine, whose `go time` is the whole clock. */
const UCCI_OPTIONS = ["option usemillisec type check default true", "option newgame type button"];

/** UCI, UCCI and the simple protocol, which differ in a few words and in what `go time` means. */
export class UciFamilyServer implements Server {
  #usual: Setup;
  #current: { setup: Setup; moves: string[] } | undefined;
  /** One for each `go` that has been read and not yet answered, oldest first. */
  readonly #searches: { stop: AbortController; endless: boolean }[] = [];

  constructor(
    private readonly session: Session,
    private readonly dialect: Dialect,
  ) {
    this.#usual = session.thinker.served.setup;
    this.#current = { setup: this.#usual, moves: [] };
  }

  quits(line: string): boolean {
    return line === "quit";
  }

  intercept(line: string): boolean {
    const words = wordsIn(line);
    const [command] = words;
    if (command === "go" && !words.includes("perft")) {
      this.#searches.push({ stop: new AbortController(), endless: isEndless(words) });
    }
    if (command === "isready" && this.#searches.length > 0) {
      this.session.print("readyok");
      return true;
    }
    const isStop = command === "stop" || command === "ponderhit";
    if (isStop || this.quits(line)) for (const { stop } of this.#searches) stop.abort();
    return isStop;
  }

  endOfInput(): void {
    for (const { stop, endless } of this.#searches) if (endless) stop.abort();
  }

  async handle(line: string): Promise<void> {
    try {
      await this.#obey(line, wordsIn(line));
    } catch (error) {
      this.#explain(error);
    }
  }

  #explain(error: unknown): void {
    if (!(error instanceof Refusal)) throw error;
    this.session.print(`info string ${error.message}`);
  }

  #obey(line: string, words: readonly string[]): void | Promise<void> {
    const { print } = this.session;
    switch (words[0]) {
      case "uci":
      case "ucci":
        return this.#introduce(words[0]);
      case "isready":
        return print("readyok");
      case "setoption":
        return this.#setOption(line);
      case "position":
        return this.#setPosition(line);
      case "go":
        return words.includes("perft") ? this.#perft(words) : this.#search(words);
      case "quit":
        return this.dialect === "uci" ? undefined : print("bye");
    }
    if (IGNORED.has(words[0])) return;
    throw new Refusal(say("unknownCommand", { command: { code: clipped(words[0]) } }));
  }

  #introduce(greeting: string): void {
    const { print, name, version } = this.session;
    if (this.dialect !== "simple") {
      print(`id name ${name} ${version}`);
      print("id author the Goldstone project");
    }
    if (this.dialect === "ucci") for (const option of UCCI_OPTIONS) print(option);
    print(`${greeting}ok`);
  }

  /** Hosts send options such as `Hash` without asking, so those that are not the game's pass. */
  #setOption(line: string): void {
    const { game } = this.session.thinker.served;
    const [, name = "", value] = SET_OPTION.exec(line) ?? [];
    const spec = game.options.find((each) => each.name === name.toLowerCase());
    if (!spec) return;
    const { options } = this.#usual;
    this.#usual = { ...this.#usual, options: { ...options, [spec.name]: readOption(spec, value) } };
    this.#current = { setup: this.#usual, moves: [] };
  }

  #setPosition(line: string): void {
    this.#current = undefined;
    const found = POSITION.exec(line);
    if (!found) throw new Refusal(say("notAPosition"));
    const [, position = this.#usual.position, typed = ""] = found;
    const given = { setup: { ...this.#usual, position }, moves: typed.match(/\S+/g) ?? [] };
    this.session.thinker.positionOf(given);
    this.#current = given;
  }

  #perft(words: readonly string[]): void {
    const { game } = this.session.thinker.served;
    if (!this.#current) throw new Refusal(say("noPosition"));
    const position = replay(game, this.#current.setup, this.#current.moves);
    const depth = Math.floor(numberAfter(words, "perft") ?? 1);
    for (const line of perftLines(game, position, depth)) this.session.print(line);
  }

  async #search(words: readonly string[]): Promise<void> {
    const [{ stop, endless }] = this.#searches;
    // Every `go` gets its answer, even on a board that the bot cannot play.
    const move = await this.#bestMove(words, stop.signal).catch((error) => this.#explain(error));
    if (endless && !stop.signal.aborted) await once(stop.signal, "abort");
    this.#searches.shift();
    const noMove = this.dialect === "uci" ? "bestmove (none)" : "nobestmove";
    this.session.print(move ? `bestmove ${move}` : noMove);
  }

  async #bestMove(words: readonly string[], signal: AbortSignal): Promise<string | null> {
    const { dialect, session } = this;
    const { thinker, print } = session;
    const current = this.#current;
    if (!current || !thinker.canMove(current)) return null;
    const onProgress = (answer: Answer): void => {
      if (dialect !== "simple") print(infoLine(answer, dialect));
    };
    const { turn } = thinker.positionOf(current);
    const search = { ...current, ...limitsOf(words, dialect, turn), signal, onProgress };
    const answer = await (dialect === "uci" ? thinker.playOn(search) : thinker.think(search));
    onProgress(answer);
    return answer.move;
  }
}
