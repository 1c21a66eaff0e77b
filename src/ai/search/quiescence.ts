import type { Budget } from "./budget.js";
import { Corrections } from "./corrections.js";
import { Frame } from "./frame.js";
import { History } from "./history.js";
import { Lines } from "./lines.js";
import { DRAW, flip, isProven, MAX_PLY, RULED_WIN, SURE, seenEarlier, UNKNOWN } from "./score.js";
import { NO_MOVE, type SearchGame, type SearchShape } from "./search-game.js";
import { LOWER_BOUND, MISS, settles, Table, UPPER_BOUND } from "./table.js";

/**
 * The search past the horizon, where only noisy moves and answers to threats are followed, with
 * the memory that the full search shares. Once the budget is spent, scores mean nothing and are
 * not stored.
 */
export class Quiescence {
  readonly table: Table;
  readonly lines = new Lines();
  protected readonly history: History;
  protected readonly corrections: Corrections;
  protected readonly frames: Frame[];
  protected readonly margin: number;
  protected game!: SearchGame;
  protected budget!: Budget;

  constructor({ maxMoves, slots, tableBits, hints = {}, traits = 0, forgetful }: SearchShape) {
    this.table = new Table(tableBits);
    this.history = new History(slots, forgetful);
    this.corrections = new Corrections(traits);
    this.frames = Array.from(
      { length: MAX_PLY + 1 },
      (_, ply) => new Frame(this.history, ply, maxMoves),
    );
    this.margin = hints.margin ?? 0;
  }

  clear(): void {
    this.table.clear();
    this.history.clear();
    this.corrections.clear();
  }

  /** Counts the node, and gives its score if no search is needed or allowed. */
  protected settle(ply: number, depth: number): number {
    this.lines.clear(ply);
    if (!this.budget.spendNode()) return DRAW;
    const result = this.game.judge(ply, depth);
    if (result !== UNKNOWN) return seenEarlier(result, ply);
    return ply >= MAX_PLY ? this.game.evaluate() : UNKNOWN;
  }

  /** Notes the ply's evaluation, and returns it, or the table's score where that says more. */
  protected evaluate(entry: number, ply: number, threatened: boolean): number {
    const { game, table } = this;
    const frame = this.frames[ply];
    if (threatened) {
      frame.rawEvaluation = frame.evaluation = UNKNOWN;
      return UNKNOWN;
    }
    const kept = entry === MISS ? UNKNOWN : table.evaluation(entry);
    frame.rawEvaluation = kept === UNKNOWN ? game.evaluate() : kept;
    const evaluation = frame.rawEvaluation + this.corrections.of(game);
    frame.evaluation = evaluation;
    if (entry === MISS) return evaluation;
    const score = table.score(entry);
    return !isProven(score) && settles(table.bound(entry), score, evaluation) ? score : evaluation;
  }

  protected quiesce(alpha: number, beta: number, ply: number): number {
    const settled = this.settle(ply, 0);
    if (settled !== UNKNOWN) return settled;
    const game = this.game;
    const table = this.table;
    const entry = table.find(game.keyLow(), game.keyHigh());
    if (entry !== MISS && beta - alpha === 1) {
      const score = seenEarlier(table.score(entry), ply);
      if (settles(table.bound(entry), score, beta)) return score;
    }
    const threatened = game.threatened();
    let best = this.evaluate(entry, ply, threatened);
    if (best >= beta) {
      if (entry === MISS) this.store(0, ply, LOWER_BOUND, NO_MOVE, best);
      return best;
    }
    if (best > alpha) alpha = best;

    const picker = this.frames[ply].picker;
    picker.start(game, entry === MISS ? NO_MOVE : table.move(entry), !threatened);
    if (threatened && !game.generatedEveryDefence()) best = -SURE;
    // Far below alpha, an even trade cannot help.
    const needsGain = !threatened && this.margin > 0 && best + 2 * this.margin <= alpha;
    let bestMove = NO_MOVE;
    for (let move = picker.next(game); move !== NO_MOVE; move = picker.next(game)) {
      if (needsGain && !game.gainsAtLeast(move, 1)) continue;
      const slot = game.slot(move);
      if (!game.make(move)) continue;
      this.history.notePlayed(ply, slot);
      const score = flip(this.quiesce(flip(beta), flip(alpha), ply + 1));
      game.unmake(move);
      if (this.budget.spent) return DRAW;
      if (score > best) best = score;
      if (score > alpha) {
        alpha = score;
        bestMove = move;
        if (score >= beta) break;
      }
      if (best > -RULED_WIN) picker.skipQuiet();
    }
    if (best === UNKNOWN) return seenEarlier(game.stuck(), ply);
    this.store(0, ply, best >= beta ? LOWER_BOUND : UPPER_BOUND, bestMove, best);
    return best;
  }

  protected store(depth: number, ply: number, bound: number, move: number, score: number): void {
    if (Math.abs(score) === RULED_WIN) return;
    const game = this.game;
    const evaluation = this.frames[ply].rawEvaluation;
    const local = seenEarlier(score, flip(ply));
    this.table.store(game.keyLow(), game.keyHigh(), depth, bound, move, local, evaluation);
  }
}
