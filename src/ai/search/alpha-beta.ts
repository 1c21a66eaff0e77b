import type { Budget } from "./budget.js";
import { History } from "./history.js";
import { Lines } from "./lines.js";
import { MovePicker } from "./move-picker.js";
import {
  DRAW,
  flip,
  INFINITE,
  isProven,
  MAX_PLY,
  RULED_WIN,
  SURE,
  seenEarlier,
  UNKNOWN,
  winIn,
} from "./score.js";
import { NO_MOVE, type SearchGame, type SearchShape } from "./search-game.js";
import { EXACT, LOWER_BOUND, MISS, settles, Table, UPPER_BOUND } from "./table.js";

/** From this iteration on, the first plies are not pruned, so no sacrifice hides a win in two. */
const THOROUGH_DEPTH = 7;
const UNPRUNED_PLIES = 2;
const FUTILITY_DEPTH = 7;
const RAZOR_DEPTH = 3;
const PASS_DEPTH = 3;
const SINGULAR_DEPTH = 7;
const UNGUIDED_DEPTH = 4;
const MERIT_PER_PLY = 8192;
const MAX_BONUS = 1800;

/** What the search keeps about one ply of the line it is in. */
class Frame {
  evaluation = UNKNOWN;
  passed = false;
  /** The move left out while the search asks how good the others are. */
  excluded = NO_MOVE;
  readonly picker: MovePicker;
  /** The slots of the quiet moves that have failed to refute. */
  readonly tried: Int32Array;

  constructor(history: History, ply: number, maxMoves: number) {
    this.picker = new MovePicker(history, ply, maxMoves);
    this.tried = new Int32Array(maxMoves);
  }
}

const LOGARITHMS = Float64Array.from({ length: 2 * MAX_PLY }, (_, n) => Math.log(Math.max(n, 1)));

function lateReduction(depth: number, searched: number): number {
  return (0.8 + (LOGARITHMS[depth] * LOGARITHMS[Math.min(searched, 63)]) / 2.4) | 0;
}

function lateMoveCount(depth: number, improving: boolean): number {
  return improving ? 4 + depth * depth : 2 + ((depth * depth) >> 1);
}

/**
 * Principal variation search below the root. Nothing is pruned at a node until one move there has
 * escaped a proven loss, and no shortcut returns a proven score, so a proof is always a real one.
 * Once the budget is spent, scores mean nothing and are not stored.
 */
export class AlphaBeta {
  readonly table: Table;
  readonly history: History;
  readonly lines = new Lines();
  readonly #frames: Frame[];
  readonly #reduces: boolean;
  readonly #skipsLate: boolean;
  readonly #extends: boolean;
  readonly #margin: number;
  #game!: SearchGame;
  #budget!: Budget;
  /** Extensions stop here, or a run of threats could be followed without end. */
  #extensionLimit = 0;
  #unprunedPlies = 0;

  constructor({ maxMoves, slots, tableBits, hints = {}, forgetful }: SearchShape) {
    this.table = new Table(tableBits);
    this.history = new History(slots, forgetful);
    this.#frames = Array.from(
      { length: MAX_PLY + 1 },
      (_, ply) => new Frame(this.history, ply, maxMoves),
    );
    this.#reduces = hints.reductions ?? false;
    this.#skipsLate = hints.lateMoves ?? false;
    this.#extends = hints.extensions ?? false;
    this.#margin = hints.margin ?? 0;
  }

  prepare(game: SearchGame, budget: Budget, depth: number): void {
    this.#game = game;
    this.#budget = budget;
    this.#extensionLimit = this.#extends ? 2 * depth : 0;
    this.#unprunedPlies = depth >= THOROUGH_DEPTH ? UNPRUNED_PLIES : 0;
    this.#frames[0].evaluation = game.threatened() ? UNKNOWN : game.evaluate();
  }

  scoreRootMove(move: number, alpha: number, beta: number, depth: number, rank: number): number {
    const game = this.#game;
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
    const game = this.#game;
    const threatened = game.threatened();
    if (threatened && ply < this.#extensionLimit) depth = Math.max(depth, 0) + 1;
    if (depth <= 0) return this.#quiesce(alpha, beta, ply);
    const settled = this.#settle(ply, depth);
    if (settled !== UNKNOWN) return settled;
    if (winIn(ply + 1) <= alpha) return alpha;

    const table = this.table;
    const principal = beta - alpha > 1;
    const entry = table.find(game.keyLow(), game.keyHigh());
    let estimate = this.#evaluate(entry, ply, threatened);
    let tableMove = NO_MOVE;
    let singularBeta = UNKNOWN;
    if (entry !== MISS) {
      const score = seenEarlier(table.score(entry), ply);
      const bound = table.bound(entry);
      const spare = table.depth(entry) - depth;
      if (!principal && spare >= 0 && settles(bound, score, beta)) return score;
      tableMove = table.move(entry);
      if (!isProven(score)) {
        if (settles(bound, score, estimate)) estimate = score;
        if (spare >= -3 && bound !== UPPER_BOUND) singularBeta = score - 2 * depth;
      }
    }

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
      if (others < singularBeta) extension = 1;
      else if (singularBeta >= beta && !principal && !isProven(singularBeta)) return singularBeta;
    }
    return this.#searchMoves(alpha, beta, depth, ply, expectsCut, tableMove, extension);
  }

  /** Counts the node, and gives its score if no search is needed or allowed. */
  #settle(ply: number, depth: number): number {
    this.lines.clear(ply);
    if (!this.#budget.spendNode()) return DRAW;
    const result = this.#game.judge(ply, depth);
    if (result !== UNKNOWN) return seenEarlier(result, ply);
    return ply >= MAX_PLY ? this.#game.evaluate() : UNKNOWN;
  }

  /** Notes the static evaluation for the ply. A threatened side has none. */
  #evaluate(entry: number, ply: number, threatened: boolean): number {
    let evaluation = UNKNOWN;
    if (!threatened) {
      if (entry !== MISS) evaluation = this.table.evaluation(entry);
      if (evaluation === UNKNOWN) evaluation = this.#game.evaluate();
    }
    this.#frames[ply].evaluation = evaluation;
    return evaluation;
  }

  #isImproving(ply: number): boolean {
    return ply < 2 || this.#frames[ply].evaluation > this.#frames[ply - 2].evaluation;
  }

  /** Reverse futility, razoring and the null move: a score, if the moves need no search. */
  #shortcut(
    estimate: number,
    beta: number,
    depth: number,
    ply: number,
    expectsCut: boolean,
  ): number {
    const margin = this.#margin;
    if (margin > 0 && depth <= FUTILITY_DEPTH) {
      const plies = this.#isImproving(ply) ? depth - 1 : depth;
      if (estimate - margin * plies - (margin >> 2) >= beta) return (estimate + beta) >> 1;
      if (depth <= RAZOR_DEPTH && estimate + 3 * margin * depth < beta) {
        const score = this.#quiesce(beta - 1, beta, ply);
        if (score < beta) return score;
      }
    }
    if (depth < PASS_DEPTH || estimate < beta || this.#frames[ply - 1].passed) return UNKNOWN;
    if (!this.#game.pass()) return UNKNOWN;
    const surplus = margin > 0 ? Math.min(((estimate - beta) / (2 * margin)) | 0, 3) : 0;
    const reduced = depth - 4 - (depth >> 2) - surplus;
    this.history.notePass(ply);
    this.#frames[ply].passed = true;
    const score = this.#probe(beta - 1, reduced, ply, !expectsCut);
    this.#frames[ply].passed = false;
    this.#game.unpass();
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
    const frame = this.#frames[ply];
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
    const game = this.#game;
    const history = this.history;
    const frame = this.#frames[ply];
    const { picker, tried, excluded } = frame;
    const principal = beta - alpha > 1;
    const threatened = game.threatened();
    const improving = !threatened && this.#isImproving(ply);
    const nodeReduction = (principal ? -1 : expectsCut ? 1 : 0) + (improving || threatened ? 0 : 1);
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
        if (quiet && this.#endsQuiet(alpha, depth, late, ply, searched, improving)) {
          picker.skipQuiet();
          continue;
        }
        if (this.#losesTooMuch(move, quiet, quiet ? depth - late : depth, merit)) continue;
      }
      let usual = 0;
      if (late > 0 && searched >= (principal ? 2 : 1)) {
        usual = late + nodeReduction - ((merit / MERIT_PER_PLY) | 0);
        if (!quiet || move === history.killer(ply)) usual--;
      }
      const reduction = game.reduction(move, Math.max(usual, 0), depth);
      const extension = move === tableMove ? tableMoveExtension : 0;
      const below = depth - 1 + Math.max(extension, flip(reduction));
      if (!game.make(move)) continue;
      history.notePlayed(ply, slot);
      const score = this.#scoreMove(alpha, beta, below, ply, searched++, reduction, expectsCut);
      game.unmake(move);
      if (this.#budget.spent) return DRAW;

      if (score > best) best = score;
      if (score > alpha) {
        alpha = score;
        bestMove = move;
        if (principal) this.lines.extend(ply, move);
        if (score >= beta) {
          if (quiet) this.#learnRefutation(move, slot, depth, ply, triedCount);
          break;
        }
      }
      if (quiet) tried[triedCount++] = slot;
    }

    if (excluded !== NO_MOVE) return best;
    best = Math.max(searched === 0 ? seenEarlier(game.stuck(), ply) : best, floor);
    const bound = best >= beta ? LOWER_BOUND : bestMove === NO_MOVE ? UPPER_BOUND : EXACT;
    this.#store(depth, ply, bound, bestMove, best);
    return best;
  }

  /** Late-move and futility pruning: whether no further quiet move is worth a search. */
  #endsQuiet(
    alpha: number,
    depth: number,
    reduction: number,
    ply: number,
    searched: number,
    improving: boolean,
  ): boolean {
    const usualLimit = lateMoveCount(depth, improving);
    if (this.#skipsLate && searched >= this.#game.moveLimit(depth, usualLimit)) return true;
    const margin = this.#margin;
    const reach = Math.max(depth - reduction, 0);
    if (margin === 0 || reach > FUTILITY_DEPTH) return false;
    return this.#frames[ply].evaluation + margin * (reach + 2) <= alpha;
  }

  /** Whether the move has failed too often, or gives away more than `depth` plies can regain. */
  #losesTooMuch(move: number, quiet: boolean, depth: number, merit: number): boolean {
    const margin = this.#margin;
    if (margin === 0 || depth > FUTILITY_DEPTH) return false;
    const reach = Math.max(depth, 1);
    if (merit < -MERIT_PER_PLY * reach) return true;
    const affordable = quiet ? (margin * reach * reach) >> 2 : margin * reach;
    return !this.#game.gainsAtLeast(move, flip(affordable));
  }

  #learnRefutation(move: number, slot: number, depth: number, ply: number, tried: number): void {
    const history = this.history;
    const bonus = Math.min(220 * depth - 120, MAX_BONUS);
    history.noteKiller(ply, move);
    history.reward(ply, slot, bonus);
    const failures = this.#frames[ply].tried;
    for (let index = 0; index < tried; index++) history.reward(ply, failures[index], -bonus);
  }

  /** Past the horizon only noisy moves and answers to threats are searched. */
  #quiesce(alpha: number, beta: number, ply: number): number {
    const settled = this.#settle(ply, 0);
    if (settled !== UNKNOWN) return settled;
    const game = this.#game;
    const table = this.table;
    const entry = table.find(game.keyLow(), game.keyHigh());
    if (entry !== MISS && beta - alpha === 1) {
      const score = seenEarlier(table.score(entry), ply);
      if (settles(table.bound(entry), score, beta)) return score;
    }
    const threatened = game.threatened();
    let best = this.#evaluate(entry, ply, threatened);
    if (best >= beta) {
      if (entry === MISS) this.#store(0, ply, LOWER_BOUND, NO_MOVE, best);
      return best;
    }
    if (best > alpha) alpha = best;

    const picker = this.#frames[ply].picker;
    picker.start(game, entry === MISS ? NO_MOVE : table.move(entry), !threatened);
    if (threatened && !game.generatedEveryDefence()) best = -SURE;
    // Far below alpha, an even trade cannot help.
    const needsGain = !threatened && this.#margin > 0 && best + 2 * this.#margin <= alpha;
    let bestMove = NO_MOVE;
    for (let move = picker.next(game); move !== NO_MOVE; move = picker.next(game)) {
      if (needsGain && !game.gainsAtLeast(move, 1)) continue;
      const slot = game.slot(move);
      if (!game.make(move)) continue;
      this.history.notePlayed(ply, slot);
      const score = flip(this.#quiesce(flip(beta), flip(alpha), ply + 1));
      game.unmake(move);
      if (this.#budget.spent) return DRAW;
      if (score > best) best = score;
      if (score > alpha) {
        alpha = score;
        bestMove = move;
        if (score >= beta) break;
      }
      if (best > -RULED_WIN) picker.skipQuiet();
    }
    if (best === UNKNOWN) return seenEarlier(game.stuck(), ply);
    this.#store(0, ply, best >= beta ? LOWER_BOUND : UPPER_BOUND, bestMove, best);
    return best;
  }

  #store(depth: number, ply: number, bound: number, move: number, score: number): void {
    if (Math.abs(score) === RULED_WIN) return;
    const game = this.#game;
    const evaluation = this.#frames[ply].evaluation;
    const local = seenEarlier(score, flip(ply));
    this.table.store(game.keyLow(), game.keyHigh(), depth, bound, move, local, evaluation);
  }
}
