import type { Budget } from "./budget.js";
import { NO_SLOT } from "./frame.js";
import * as pruning from "./pruning.js";
import { Quiescence } from "./quiescence.js";
import * as scores from "./score.js";
import { NO_MOVE, type SearchGame, type SearchShape } from "./search-game.js";
import { EXACT, LOWER_BOUND, MISS, settles, UPPER_BOUND } from "./table.js";

const { DRAW, INFINITE, RULED_WIN, SURE, UNKNOWN, flip, isProven, seenEarlier, winIn } = scores;
const { FUTILITY_DEPTH, MERIT_PER_PLY, isFutile, lateMoveCount, lateReduction, losesTooMuch } =
  pruning;

/** In this iteration the first plies are not pruned, so no sacrifice hides a win in two. */
const THOROUGH_DEPTH = 7;
const UNPRUNED_PLIES = 2;
const RAZOR_DEPTH = 3;
const PASS_DEPTH = 3;
const SINGULAR_DEPTH = 6;
const UNGUIDED_DEPTH = 4;
/** A move this far ahead of the rest is extended twice, but not so deep that it could run away. */
const DOUBLY_SINGULAR = { lead: 12, maxDepth: 14 };
/** Once this many of a node's moves are refuted, the rest are expected to be. */
const MANY_REFUTATIONS = 3;

function bonusFor(depth: number): number {
  return Math.min(220 * depth - 120, 1800);
}

/**
 * Principal variation search below the root. Nothing is pruned at a node until one move there has
 * escaped a proven loss, and no shortcut returns a proven score, so a proof is always a real one.
 */
export class AlphaBeta extends Quiescence {
  readonly #reduces: boolean;
  readonly #skipsLate: boolean;
  readonly #extends: boolean;
  /** Extensions stop here, or a run of threats could be followed without end. */
  #extensionLimit = 0;
  #unprunedPlies = 0;

  constructor(shape: SearchShape) {
    super(shape);
    const { hints = {} } = shape;
    this.#reduces = hints.reductions ?? false;
    this.#skipsLate = hints.lateMoves ?? false;
    this.#extends = hints.extensions ?? false;
  }

  prepare(game: SearchGame, budget: Budget, depth: number): void {
    this.game = game;
    this.budget = budget;
    this.#extensionLimit = this.#extends ? 2 * depth : 0;
    this.#unprunedPlies = depth === THOROUGH_DEPTH ? UNPRUNED_PLIES : 0;
    this.evaluate(MISS, 0, game.threatened());
  }

  scoreRootMove(move: number, alpha: number, beta: number, depth: number, rank: number): number {
    const game = this.game;
    const reduces = this.#reduces && rank >= 2 && !game.isNoisy(move);
    const reduction = reduces ? lateReduction(depth, rank) - 1 : 0;
    this.history.notePlayed(0, game.slot(move));
    game.make(move);
    const score = this.#scoreMove(alpha, beta, depth - 1, 0, rank, reduction, false);
    game.unmake(move);
    return score;
  }

  /** The score, for its maker, of the move just made at `ply`, after `searched` others. */
  #scoreMove(
    alpha: number,
    beta: number,
    depth: number,
    ply: number,
    searched: number,
    reduction: number,
    expectsCut: boolean,
  ): number {
    const principal = beta - alpha > 1;
    if (searched > 0 || !principal) {
      const reduced = Math.max(depth - reduction, 1);
      if (reduced < depth) {
        const glance = this.#probe(alpha, reduced, ply, true);
        if (glance <= alpha) return glance;
      }
      const score = this.#probe(alpha, depth, ply, !expectsCut);
      if (score <= alpha || !principal) return score;
    }
    return flip(this.#search(flip(beta), flip(alpha), depth, ply + 1, false));
  }

  /** A null-window search: whether the move just made at `ply` beats `alpha`. */
  #probe(alpha: number, depth: number, ply: number, expectsCut: boolean): number {
    return flip(this.#search(flip(alpha + 1), flip(alpha), depth, ply + 1, expectsCut));
  }

  #search(alpha: number, beta: number, depth: number, ply: number, expectsCut: boolean): number {
    const game = this.game;
    const threatened = game.threatened();
    if (threatened && ply < this.#extensionLimit) depth = Math.max(depth, 0) + 1;
    if (depth <= 0) return this.quiesce(alpha, beta, ply);
    const settled = this.settle(ply, depth);
    if (settled !== UNKNOWN) return settled;
    if (winIn(ply + 1) <= alpha) return alpha;

    const table = this.table;
    const principal = beta - alpha > 1;
    const entry = table.find(game.keyLow(), game.keyHigh());
    const estimate = this.evaluate(entry, ply, threatened);
    let tableMove = NO_MOVE;
    let singularBeta = UNKNOWN;
    if (entry !== MISS) {
      const score = seenEarlier(table.score(entry), ply);
      const bound = table.bound(entry);
      const spare = table.depth(entry) - depth;
      if (!principal && spare >= 0 && settles(bound, score, beta)) return score;
      tableMove = table.move(entry);
      if (!isProven(score) && spare >= -3 && bound !== UPPER_BOUND) singularBeta = score - depth;
    }
    this.frames[ply + 1].refutations = 0;

    if (!principal && !threatened && ply > this.#unprunedPlies && !isProven(beta)) {
      const score = this.#shortcut(estimate, beta, depth, ply, expectsCut);
      if (score !== UNKNOWN) return score;
    }
    // Without a move to try first the search is dear, so it is left to the next iteration.
    if (this.#reduces && tableMove === NO_MOVE && depth >= UNGUIDED_DEPTH) depth--;

    let extension = 0;
    const mayBeSingular = tableMove !== NO_MOVE && singularBeta !== UNKNOWN;
    if (mayBeSingular && depth >= SINGULAR_DEPTH && ply < this.#extensionLimit) {
      const others = this.#searchWithout(tableMove, singularBeta, depth >> 1, ply, expectsCut);
      if (others < singularBeta) {
        const { lead, maxDepth } = DOUBLY_SINGULAR;
        extension = !principal && others < singularBeta - lead && depth <= maxDepth ? 2 : 1;
      } else if (singularBeta >= beta && !principal && !isProven(singularBeta)) return singularBeta;
      else if (expectsCut || singularBeta + depth >= beta) extension = -2;
    }
    return this.#searchMoves(alpha, beta, depth, ply, expectsCut, tableMove, extension);
  }

  #isImproving(ply: number): boolean {
    return ply < 2 || this.frames[ply].evaluation > this.frames[ply - 2].evaluation;
  }

  /** Reverse futility, razoring and the null move: a score, if the moves need no search. */
  #shortcut(
    estimate: number,
    beta: number,
    depth: number,
    ply: number,
    expectsCut: boolean,
  ): number {
    const margin = this.margin;
    if (margin > 0 && depth <= FUTILITY_DEPTH) {
      const plies = this.#isImproving(ply) ? depth - 1 : depth;
      if (estimate - margin * plies - (margin >> 2) >= beta) return (estimate + beta) >> 1;
      if (depth <= RAZOR_DEPTH && estimate + 3 * margin * depth < beta) {
        const score = this.quiesce(beta - 1, beta, ply);
        if (score < beta) return score;
      }
    }
    if (depth < PASS_DEPTH || estimate < beta || this.frames[ply - 1].passed) return UNKNOWN;
    if (!this.game.pass()) return UNKNOWN;
    const surplus = margin > 0 ? Math.min(((estimate - beta) / (2 * margin)) | 0, 3) : 0;
    const reduced = depth - 4 - (depth >> 2) - surplus;
    this.history.notePass(ply);
    this.frames[ply].quietSlot = NO_SLOT;
    this.frames[ply].passed = true;
    const score = this.#probe(beta - 1, reduced, ply, !expectsCut);
    this.frames[ply].passed = false;
    this.game.unpass();
    if (score < beta) return UNKNOWN;
    return isProven(score) ? beta : score;
  }

  /** Whether any move but `move` reaches `beta`. */
  #searchWithout(
    move: number,
    beta: number,
    depth: number,
    ply: number,
    expectsCut: boolean,
  ): number {
    const frame = this.frames[ply];
    frame.excluded = move;
    const score = this.#searchMoves(beta - 1, beta, depth, ply, expectsCut, move, 0);
    frame.excluded = NO_MOVE;
    this.lines.clear(ply);
    return score;
  }

  #searchMoves(
    alpha: number,
    beta: number,
    depth: number,
    ply: number,
    expectsCut: boolean,
    tableMove: number,
    tableMoveExtension: number,
  ): number {
    const game = this.game;
    const history = this.history;
    const frame = this.frames[ply];
    const { picker, tried, excluded } = frame;
    const principal = beta - alpha > 1;
    const threatened = game.threatened();
    const improving = !threatened && this.#isImproving(ply);
    const nodeReduction = (principal ? -1 : expectsCut ? 1 : 0) + (improving || threatened ? 0 : 1);
    const noisyIsBest = tableMove !== NO_MOVE && game.isNoisy(tableMove);
    picker.start(game, tableMove, false);
    const floor = game.generatedEveryDefence() ? -INFINITE : -SURE;
    let best = -INFINITE;
    let bestMove = NO_MOVE;
    let searched = 0;
    let triedCount = 0;

    for (let move = picker.next(game); move !== NO_MOVE; move = picker.next(game)) {
      if (move === excluded) continue;
      const quiet = !game.isNoisy(move);
      const slot = game.slot(move);
      const merit = quiet ? history.merit(ply, slot) : 0;
      const late = this.#reduces ? lateReduction(depth, searched + 1) : 0;
      if (best > -RULED_WIN && !threatened && ply > this.#unprunedPlies) {
        const futile = quiet && isFutile(alpha - frame.evaluation, depth - late, this.margin);
        if (futile || (quiet && this.#isTooLate(depth, searched, improving))) {
          picker.skipQuiet();
          continue;
        }
        if (losesTooMuch(game, move, quiet ? depth - late : depth, merit, this.margin)) continue;
      }
      let usual = 0;
      if (late > 0 && searched >= (principal ? 2 : 1)) {
        usual = late + nodeReduction - ((merit / MERIT_PER_PLY) | 0);
        if (quiet && noisyIsBest) usual++;
        if (this.frames[ply + 1].refutations >= MANY_REFUTATIONS) usual++;
        if (!quiet || move === history.killer(ply)) usual--;
      }
      const reduction = game.reduction(move, Math.max(usual, 0), depth);
      const extension = move === tableMove ? tableMoveExtension : 0;
      const below = depth - 1 + (extension || Math.max(flip(reduction), 0));
      if (!game.make(move)) continue;
      history.notePlayed(ply, slot);
      frame.quietSlot = quiet ? slot : NO_SLOT;
      const score = this.#scoreMove(alpha, beta, below, ply, searched++, reduction, expectsCut);
      game.unmake(move);
      if (this.budget.spent) return DRAW;

      if (score > best) best = score;
      if (score > alpha) {
        alpha = score;
        bestMove = move;
        if (principal) this.lines.extend(ply, move);
        if (score >= beta) {
          frame.refutations++;
          if (quiet) this.#learnRefutation(move, slot, depth, ply, triedCount);
          break;
        }
      }
      if (quiet) tried[triedCount++] = slot;
    }

    if (excluded !== NO_MOVE) return best;
    best = Math.max(searched === 0 ? seenEarlier(game.stuck(), ply) : best, floor);
    const bound = best >= beta ? LOWER_BOUND : bestMove === NO_MOVE ? UPPER_BOUND : EXACT;
    this.store(depth, ply, bound, bestMove, best);
    this.#learnResult(depth, ply, bound, bestMove, best);
    return best;
  }

  #isTooLate(depth: number, searched: number, improving: boolean): boolean {
    const usualLimit = lateMoveCount(depth, improving);
    return this.#skipsLate && searched >= this.game.moveLimit(depth, usualLimit);
  }

  /** Credits a quiet move that had no answer, and corrects an evaluation that quiet play belied. */
  #learnResult(depth: number, ply: number, bound: number, move: number, score: number): void {
    const { quietSlot } = this.frames[ply - 1];
    if (bound === UPPER_BOUND && quietSlot !== NO_SLOT) {
      this.history.reward(ply - 1, quietSlot, bonusFor(depth) >> 1);
    }
    const { evaluation } = this.frames[ply];
    if (evaluation === UNKNOWN || Math.abs(score) >= RULED_WIN) return;
    if ((move === NO_MOVE || !this.game.isNoisy(move)) && settles(bound, score, evaluation)) {
      this.corrections.learn(this.game, score - evaluation, depth);
    }
  }

  #learnRefutation(move: number, slot: number, depth: number, ply: number, tried: number): void {
    const history = this.history;
    const bonus = bonusFor(depth);
    history.noteKiller(ply, move);
    history.reward(ply, slot, bonus);
    const failures = this.frames[ply].tried;
    for (let index = 0; index < tried; index++) history.reward(ply, failures[index], -bonus);
  }
}
