import { lossIn } from "./score.js";

/** A move is any other 32-bit integer. */
export const NO_MOVE = -1;

/** The risks that pay in a game. With none, the search is exact to its depth. */
export interface Hints {
  /** Search moves that are ordered late less deeply, unless they surprise. */
  readonly reductions?: boolean;
  /** Near the horizon, skip quiet moves that are ordered late. */
  readonly lateMoves?: boolean;
  /** What one ply of quiet play can gain, for futility pruning: about a pawn in chess. */
  readonly margin?: number;
  /** Search deeper when threatened, and where one move is much better than the rest. */
  readonly extensions?: boolean;
}

/** What a search must know before it sees a position. */
export interface SearchShape {
  /** The longest list that `generate` writes. */
  readonly maxMoves: number;
  /** One more than the highest `slot`. */
  readonly slots: number;
  /** The transposition table has 2^`tableBits` entries of 16 bytes. */
  readonly tableBits: number;
  readonly hints?: Hints;
  /** How many traits `traitKey` knows. */
  readonly traits?: number;
  /** Set if the searcher is cleared before every move, which lets it share memory with others. */
  readonly forgetful?: boolean;
}

/**
 * A position as the alpha-beta search sees it. The sides alternate. The methods with a body are
 * optional: a game that leaves them alone has no quiescence search, null move and so on.
 */
export abstract class SearchGame {
  /** Two independent 32-bit hashes of the position and the side to move. */
  abstract keyLow(): number;
  abstract keyHigh(): number;

  /**
   * `DRAW`, `winIn(n)` or `lossIn(n)`, counted from here, where the end is certain; otherwise
   * `UNKNOWN`. Asked `ply` moves below the root (never at it) with `depth` left to search.
   */
  abstract judge(ply: number, depth: number): number;

  /** An opinion of the position, within ±`SURE`. */
  abstract evaluate(): number;

  /** Writes the moves from index 0 and returns their number. `make` may still reject some. */
  abstract generate(moves: Int32Array): number;

  /** Plays the move, or returns false with nothing changed if it is illegal. */
  abstract make(move: number): boolean;
  abstract unmake(move: number): void;

  /** Where the history of a move not yet made is kept: say, its piece and destination. */
  abstract slot(move: number): number;

  /** A hash of the mover and one part of the position, by which evaluations are corrected. */
  traitKey(_trait: number): number {
    return 0;
  }

  /** Higher goes first. Among quiet moves it is added to a history of up to ±50,000. */
  priority(_move: number): number {
    return 0;
  }

  /** Plies to take off a move not yet made. Below 0 extends it, and the game must bound that. */
  reduction(_move: number, usual: number, _depth: number): number {
    return usual;
  }

  /** With `hints.lateMoves`, how many moves are searched before the quiet rest is skipped. */
  moveLimit(_depth: number, usual: number): number {
    return usual;
  }

  /** False if the last `generate` left out moves that might save the game: no loss is proven. */
  generatedEveryDefence(): boolean {
    return true;
  }

  /** The score of a side with no legal move. */
  stuck(): number {
    return lossIn(0);
  }

  /** Whether the mover must answer a threat, such as check, and so cannot rest on `evaluate`. */
  threatened(): boolean {
    return false;
  }

  /** Like `generate`, for the moves that are followed past the horizon, such as captures. */
  generateNoisy(_moves: Int32Array): number {
    return 0;
  }

  isNoisy(_move: number): boolean {
    return false;
  }

  /** Static exchange: whether the move gains at least `gain` once all recaptures are made. */
  gainsAtLeast(_move: number, gain: number): boolean {
    return gain <= 0;
  }

  /** Hands the turn over for null-move pruning, or returns false where passing might be best. */
  pass(): boolean {
    return false;
  }

  unpass(): void {}

  /** The longest the game can still last. A search without hints to this depth proves a draw. */
  pliesLeft(): number {
    return Number.POSITIVE_INFINITY;
  }
}
