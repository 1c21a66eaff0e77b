import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Writable } from "node:stream";
import { squareAt } from "../../src/games/pieces/encoding.js";
import { SLOTS } from "./samples.js";

const MATE_SCORE = 10_000;

export interface Opinion {
  readonly fen: string;
  readonly score: number;
  readonly move: string;
}

/** Moves, and the score where they end, as the side that makes the first sees it. */
export interface Variation {
  readonly score: number;
  readonly moves: readonly string[];
}

/** Stockfish or Fairy-Stockfish. Questions are sent at once, and answered in order. */
export class Reference {
  readonly #input: Writable;
  readonly #waiting: { lastLine: string; resolve(lines: string[]): void }[] = [];

  /** `breadth` is the most variations that it is asked for at once. */
  constructor(game: string, command: string, breadth = 1) {
    const engine = spawn(command, { stdio: ["pipe", "pipe", "inherit"] });
    const lines: string[] = [];
    createInterface({ input: engine.stdout }).on("line", (line) => {
      lines.push(line);
      if (!this.#waiting[0] || !line.startsWith(this.#waiting[0].lastLine)) return;
      this.#waiting.shift()?.resolve(lines.splice(0));
    });
    const variant = game === "xiangqi" ? ["UCI_Variant value xiangqi", "Contempt value 0"] : [];
    const settings = ["Hash value 2", `MultiPV value ${breadth}`, ...variant];
    const options = settings.map((option) => `setoption name ${option}\n`);
    this.#input = engine.stdin;
    this.#input.write(`uci\n${options.join("")}`);
  }

  async judge(fen: string, depth: number): Promise<Opinion> {
    const lines = await this.#ask(`position fen ${fen}\ngo depth ${depth}`, "bestmove");
    const info = lines.findLast((line) => line.includes(" score ")) ?? "";
    const [, unit, amount] = /score (cp|mate) (-?\d+)/.exec(info) ?? [];
    const mateScore = Number(amount) > 0 ? MATE_SCORE : -MATE_SCORE;
    const move = lines[lines.length - 1].split(" ")[1];
    return { fen, score: unit === "cp" ? Number(amount) : mateScore, move };
  }

  /** Each of these moves with the exchanges that follow it. Those that end in mate are left out. */
  async variations(fen: string, moves: readonly string[]): Promise<Variation[]> {
    const question = `position fen ${fen}\ngo depth 1 searchmoves ${moves.join(" ")}`;
    return (await this.#ask(question, "bestmove")).flatMap((line) => {
      const [, score, played] = /score cp (-?\d+) nodes .* pv (.+)/.exec(line) ?? [];
      return played ? [{ score: Number(score), moves: played.split(" ") }] : [];
    });
  }

  /** In the position last judged. */
  async legalMoves(): Promise<string[]> {
    const lines = await this.#ask("go perft 1", "Nodes searched");
    return lines.filter((line) => /^\w+: 1$/.test(line)).map((line) => line.split(":")[0]);
  }

  async fenAfter(fen: string, move: string): Promise<string> {
    const lines = await this.#ask(`position fen ${fen} moves ${move}\nd`, "Fen: ");
    return lines[lines.length - 1].slice("Fen: ".length);
  }

  quit(): void {
    this.#input.end("quit\n");
  }

  #ask(commands: string, lastLine: string): Promise<string[]> {
    // Questions asked together go in one write.
    this.#input.cork();
    this.#input.write(`${commands}\n`);
    process.nextTick(() => this.#input.uncork());
    return new Promise((resolve) => this.#waiting.push({ lastLine, resolve }));
  }
}

/** False if the engine would mate, capture or promote: a search would not stop there. */
export function isQuiet(sample: Int16Array, { score, move }: Opinion): boolean {
  const [, file, rank, promotion] = /^.\d+(.)(\d+)(.?)$/.exec(move) ?? [];
  const target = squareAt("abcdefghi".indexOf(file), Number(rank) - 1);
  const captures = sample.subarray(SLOTS).some((word) => (word & 255) === target);
  return Math.abs(score) < MATE_SCORE && !captures && !promotion;
}
