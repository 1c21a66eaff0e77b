import type { Choice, Thinking, Verdict } from "../bot.js";
import { AlphaBeta } from "./alpha-beta.js";
import { Budget, type Limits } from "./budget.js";
import { flip, INFINITE, isProven, MAX_PLY, pliesToEnd, SURE } from "./score.js";
import type { SearchGame, SearchShape } from "./search-game.js";

const MAX_DEPTH = MAX_PLY - 20;
const ASPIRATION_DEPTH = 4;
/** A proof is searched this much past its own length, in case pruning hid a shorter one. */
const PROOF_SPARE_DEPTH = 4;

export interface Request extends Limits, Pick<Thinking, "analysing" | "maxDepth"> {
  report?(found: Found): void;
}

export interface RootOptions {
  /** The legal moves to choose from, if not all that the game generates. No loss is then proven. */
  readonly moves?: readonly number[];
  /** Added to a move's score unless that is proven: how a weaker level misjudges. */
  bias?(move: number): number;
}

export interface Found extends Choice<number> {
  readonly move: number;
  readonly line: readonly number[];
}

interface Candidate {
  readonly move: number;
  readonly bias: number;
  /** With its bias. */
  score: number;
  line: readonly number[];
}

function shifted(score: number, bias: number): number {
  return isProven(score) ? score : Math.max(-SURE, Math.min(score + bias, SURE));
}

function verdictOf(score: number, solved: boolean, lossProvable: boolean): Verdict {
  if (score > SURE) return { outcome: "win", distance: pliesToEnd(score) };
  if (score >= -SURE) return solved ? { outcome: "draw", score } : { score };
  return lossProvable ? { outcome: "loss", distance: pliesToEnd(score) } : { score: -SURE };
}

/**
 * The alpha-beta search that every game shares: iterative deepening with aspiration windows. It
 * remembers positions from one search to the next, so keys must tell different rules apart.
 */
export class Searcher {
  readonly #shape: SearchShape;
  readonly #tree: AlphaBeta;

  constructor(shape: SearchShape) {
    this.#shape = shape;
    this.#tree = new AlphaBeta(shape);
  }

  /** Forgets earlier searches, so that the next depends on its position alone. */
  clear(): void {
    this.#tree.clear();
  }

  /** The best move of a position that has one. The game is left as it was. */
  search(game: SearchGame, request: Request, options: RootOptions = {}): Found {
    const budget = new Budget(request);
    const moves = options.moves ?? this.#legalMoves(game);
    const complete = !options.moves && game.generatedEveryDefence();
    const candidates = moves.map((move): Candidate => {
      return { move, bias: Math.round(options.bias?.(move) ?? 0), score: 0, line: [move] };
    });
    const exact = complete && !this.#shape.hints && !options.bias;
    const forced = candidates.length === 1 && !request.analysing;
    const lastDepth = Math.min(
      request.maxDepth ?? MAX_DEPTH,
      forced ? ASPIRATION_DEPTH : MAX_DEPTH,
    );
    this.#tree.table.age();

    let found: Found = { move: moves[0], line: [moves[0]], depth: 0 };
    for (let depth = 1; depth <= lastDepth; depth++) {
      this.#tree.prepare(game, budget, depth);
      const finished = this.#aspire(budget, candidates, depth);
      const { move, line, score, bias } = candidates[0];
      if (!finished && move === found.move) break;
      const solved = finished && exact && depth >= game.pliesLeft();
      const verdict = verdictOf(shifted(score, flip(bias)), solved, finished && complete);
      found = { move, line, depth, nodes: budget.nodes, ...verdict };
      request.report?.(found);
      if (!finished || solved) break;
      if (isProven(score) && depth >= pliesToEnd(score) + PROOF_SPARE_DEPTH) break;
    }
    return { ...found, nodes: budget.nodes };
  }

  #legalMoves(game: SearchGame): number[] {
    const buffer = new Int32Array(this.#shape.maxMoves);
    const generated = Array.from(buffer.subarray(0, game.generate(buffer)));
    const legal = generated.filter((move) => {
      if (!game.make(move)) return false;
      game.unmake(move);
      return true;
    });
    return legal.sort((one, other) => game.priority(other) - game.priority(one));
  }

  /** One iteration, in a window that widens until the score falls inside. False if cut short. */
  #aspire(budget: Budget, candidates: Candidate[], depth: number): boolean {
    const margin = this.#shape.hints?.margin ?? 0;
    const expected = candidates[0].score;
    const narrow = margin > 0 && depth >= ASPIRATION_DEPTH && !isProven(expected);
    let width = narrow ? 1 + (margin >> 2) : 2 * INFINITE;
    let alpha = Math.max(expected - width, -INFINITE);
    let beta = Math.min(expected + width, INFINITE);
    for (;;) {
      const score = this.#searchRoot(budget, candidates, alpha, beta, depth);
      if (budget.spent) return false;
      width *= 2;
      if (score <= alpha) alpha = Math.max(score - width, -INFINITE);
      else if (score >= beta) beta = Math.min(score + width, INFINITE);
      else return true;
    }
  }

  /** Each move that beats the best so far goes to the front, so an unfinished pass counts too. */
  #searchRoot(
    budget: Budget,
    candidates: Candidate[],
    alpha: number,
    beta: number,
    depth: number,
  ): number {
    const tree = this.#tree;
    let best = -INFINITE;
    for (let index = 0; index < candidates.length && alpha < beta; index++) {
      const candidate = candidates[index];
      const { move, bias } = candidate;
      const low = shifted(alpha, flip(bias));
      const high = Math.max(shifted(beta, flip(bias)), low + 1);
      const score = shifted(tree.scoreRootMove(move, low, high, depth, index), bias);
      if (budget.spent) break;
      best = Math.max(best, score);
      if (score <= alpha) continue;
      alpha = score;
      candidate.score = score;
      candidate.line = [move, ...tree.lines.from(1)];
      candidates.unshift(...candidates.splice(index, 1));
    }
    return best;
  }
}
