import { type Outcome, opponentOf, type Position, type Seat } from "../position.js";
import type { Move } from "./encoding.js";
import * as encoding from "./encoding.js";
import * as zobrist from "./zobrist.js";

const { CELLS, EDGE, EMPTY, MAX_MOVES, NO_MOVE, SLOTS_A_SIDE } = encoding;
const { capturedOf, fromOf, movedOf, toOf, victimSquareOf } = encoding;
const { lowestSlot, sideOf, slotsOfSide, squareAt, typeOf } = encoding;
const { KEYS } = zobrist;

/** What stays the same throughout a game. */
export interface Army {
  readonly files: number;
  readonly ranks: number;
  /** The king's type, which is the highest. */
  readonly king: number;
  /** Rough values by type for weighing exchanges, where a pawn is 100. */
  readonly values: readonly number[];
}

/** A position without its past. Each side has one king and at most 16 pieces. */
export interface Layout {
  /** The piece on each square that has one. */
  readonly pieces: ReadonlyMap<number, number>;
  readonly turn: Seat;
  readonly quietPlies: number;
  readonly moveNumber: number;
}

/** Fifty moves by each side. */
export const NO_PROGRESS_PLIES = 100;

// What the history holds for each ply: the move, and the rest as it was before the move.
const MOVE = 0;
const KEY_LOW = 1;
const KEY_HIGH = 2;
const QUIET_PLIES = 3;
const RIGHTS = 4;
const VICTIM_SLOT = 5;
const ENTRY = 6;

const TURN_LOW = KEYS[0];
const TURN_HIGH = KEYS[1];

const listed = new Int32Array(MAX_MOVES);

/** What chess and xiangqi positions share, and all that a search needs of either. */
export abstract class PiecePosition implements Position<Move> {
  /** The piece on each square. */
  readonly board = new Uint8Array(CELLS).fill(EDGE);
  /** The square of each slot's piece. A side's first slot is its king's. */
  readonly squares = new Uint8Array(2 * SLOTS_A_SIDE);
  /** The slot of the piece on each occupied square. */
  readonly slots = new Uint8Array(CELLS);
  /** The set of slots of each type, captured ones included. */
  readonly ofType = new Int32Array(8);
  /** The set of slots that are on the board. */
  alive = 0;
  turn: Seat = 0;
  keyLow = 0;
  keyHigh = 0;
  /** Plies since the last capture or, in chess, pawn move. */
  quietPlies = 0;
  /** Plies played on this object. */
  ply = 0;
  /** A game's own state, which `undo` restores: in chess, castling and en passant. */
  protected rights = 0;
  private history = new Int32Array(128 * ENTRY);
  private readonly firstPly: number;

  constructor(
    readonly army: Army,
    layout: Layout,
  ) {
    for (let rank = 0; rank < army.ranks; rank++) {
      this.board.fill(EMPTY, squareAt(0, rank), squareAt(army.files, rank));
    }
    const nextSlot = [1, SLOTS_A_SIDE + 1];
    for (const [square, piece] of layout.pieces) {
      const side = sideOf(piece);
      const slot = typeOf(piece) === army.king ? side * SLOTS_A_SIDE : nextSlot[side]++;
      this.put(piece, slot, square);
      this.ofType[typeOf(piece)] |= 1 << slot;
      this.alive |= 1 << slot;
      this.toggleKey(piece, square);
    }
    if (layout.turn === 1) this.toggleKey(EMPTY, 0);
    this.turn = layout.turn;
    this.quietPlies = layout.quietPlies;
    this.firstPly = 2 * (layout.moveNumber - 1) + layout.turn;
  }

  /** Writes the legal moves from `moves[start]` on, and returns the index after the last. */
  abstract generate(moves: Int32Array, start: number): number;
  /** As `generate`, but only captures and promotions to a queen. */
  abstract generateCaptures(moves: Int32Array, start: number): number;
  abstract play(move: Move): void;
  abstract undo(): void;
  /** Whether the king of `side`, by default the side to move, is attacked. */
  abstract inCheck(side?: Seat): boolean;
  /** Whether the piece on `from` could capture on `to`, if its own king did not matter. */
  abstract attacks(from: number, to: number): boolean;
  /** Whether this side has the pieces to win, however badly the other plays. */
  abstract canWin(side: Seat): boolean;
  /** How the game ends when the side to move has no move and is not in check. */
  protected abstract stalemate(): Outcome;
  /** How the game ends if the last `plies` plies, which led back to this position, go on for ever. */
  abstract judgeCycle(plies: number): Outcome;

  get moveNumber(): number {
    return 1 + ((this.firstPly + this.ply) >> 1);
  }

  kingSquare(side: number): number {
    return this.squares[side * SLOTS_A_SIDE];
  }

  /** The set of slots of a side's pieces of one type. */
  piecesOf(type: number, side: number): number {
    return this.ofType[type] & this.alive & slotsOfSide(side);
  }

  /** Where the pieces of a set stand, leaving out the captured ones. */
  squaresOf(pieces: number): number[] {
    const squares: number[] = [];
    for (let rest = pieces & this.alive; rest !== 0; rest &= rest - 1) {
      squares.push(this.squares[lowestSlot(rest)]);
    }
    return squares;
  }

  /** The squares of the pieces that attack this side's king. */
  checkers(side: Seat): number[] {
    const king = this.kingSquare(side);
    return this.squaresOf(slotsOfSide(side ^ 1)).filter((square) => this.attacks(square, king));
  }

  /** The move made `back` plies ago, where 1 is the last; `NO_MOVE` for a pass or before the start. */
  lastMove(back = 1): Move {
    return back > this.ply ? NO_MOVE : this.history[(this.ply - back) * ENTRY + MOVE];
  }

  legalMoves(): Move[] {
    const moves: Move[] = [];
    const end = this.generate(listed, 0);
    for (let index = 0; index < end; index++) moves.push(listed[index]);
    return moves;
  }

  /** The null move. Repetitions and quiet plies are not counted across it. */
  pass(): void {
    this.beginPly(NO_MOVE);
    this.quietPlies = 0;
  }

  undoPass(): void {
    this.rewindPly();
  }

  /** How many plies ago this position last stood, looking further back than `beyond`; 0 if never. */
  repeatDistance(beyond = 0): number {
    const { history, ply } = this;
    const reach = Math.min(this.quietPlies, ply);
    for (let back = beyond + 4; back <= reach; back += 2) {
      const entry = (ply - back) * ENTRY;
      if (history[entry + KEY_LOW] !== this.keyLow) continue;
      if (history[entry + KEY_HIGH] === this.keyHigh) return back;
    }
    return 0;
  }

  /** Whether fifty moves each have passed without progress. Mate on the last of them still wins. */
  noProgress(): boolean {
    return this.quietPlies >= NO_PROGRESS_PLIES;
  }

  insufficientMaterial(): boolean {
    return !this.canWin(0) && !this.canWin(1);
  }

  outcome(): Outcome | null {
    if (this.generate(listed, 0) === 0) {
      return this.inCheck()
        ? { winner: opponentOf(this.turn), reason: "checkmate" }
        : this.stalemate();
    }
    if (this.insufficientMaterial()) return { winner: null, reason: "insufficient-material" };
    const second = this.repeatDistance();
    const first = second && this.repeatDistance(second);
    if (first) return this.judgeCycle(first);
    return this.noProgress() ? { winner: null, reason: "fifty-moves" } : null;
  }

  outOfTime(seat: Seat): Outcome {
    const other = opponentOf(seat);
    return this.canWin(other)
      ? { winner: other, reason: "timeout" }
      : { winner: null, reason: "timeout-insufficient-material" };
  }

  /** The number of ways to play `depth` plies. The last ply's moves are counted, not made. */
  perft(depth: number): number {
    return depth < 1 ? 1 : this.countLeaves(depth, new Int32Array(depth * MAX_MOVES), 0);
  }

  private countLeaves(depth: number, moves: Int32Array, start: number): number {
    const end = this.generate(moves, start);
    if (depth === 1) return end - start;
    let leaves = 0;
    for (let index = start; index < end; index++) {
      this.play(moves[index]);
      leaves += this.countLeaves(depth - 1, moves, end);
      this.undo();
    }
    return leaves;
  }

  protected put(piece: number, slot: number, square: number): void {
    this.board[square] = piece;
    this.slots[square] = slot;
    this.squares[slot] = square;
  }

  protected toggleKey(row: number, square: number): void {
    const index = 2 * (row * CELLS + square);
    this.keyLow ^= KEYS[index];
    this.keyHigh ^= KEYS[index + 1];
  }

  /** Makes what every move has: the piece's step, its capture and the change of turn. */
  protected advance(move: Move): void {
    const entry = this.beginPly(move);
    const from = fromOf(move);
    const to = toOf(move);
    const moved = movedOf(move);
    this.quietPlies++;
    if (capturedOf(move) !== EMPTY) this.capture(move, entry);
    this.board[from] = EMPTY;
    this.put(moved, this.slots[from], to);
    this.toggleKey(moved, from);
    this.toggleKey(moved, to);
  }

  /** Takes back `advance`, and returns the move. */
  protected retreat(): Move {
    const entry = this.rewindPly();
    const move = this.history[entry + MOVE];
    const to = toOf(move);
    this.board[to] = EMPTY;
    this.put(movedOf(move), this.slots[to], fromOf(move));
    if (capturedOf(move) !== EMPTY) this.release(move, entry);
    return move;
  }

  private capture(move: Move, entry: number): void {
    const square = victimSquareOf(move);
    const slot = this.slots[square];
    this.history[entry + VICTIM_SLOT] = slot;
    this.alive ^= 1 << slot;
    this.board[square] = EMPTY;
    this.toggleKey(capturedOf(move), square);
    this.quietPlies = 0;
  }

  private release(move: Move, entry: number): void {
    const slot = this.history[entry + VICTIM_SLOT];
    this.alive ^= 1 << slot;
    this.put(capturedOf(move), slot, victimSquareOf(move));
  }

  private beginPly(move: Move): number {
    const entry = this.ply++ * ENTRY;
    if (entry === this.history.length) this.growHistory();
    const { history } = this;
    history[entry + MOVE] = move;
    history[entry + KEY_LOW] = this.keyLow;
    history[entry + KEY_HIGH] = this.keyHigh;
    history[entry + QUIET_PLIES] = this.quietPlies;
    history[entry + RIGHTS] = this.rights;
    this.keyLow ^= TURN_LOW;
    this.keyHigh ^= TURN_HIGH;
    this.turn ^= 1;
    return entry;
  }

  private rewindPly(): number {
    const entry = --this.ply * ENTRY;
    const { history } = this;
    this.keyLow = history[entry + KEY_LOW];
    this.keyHigh = history[entry + KEY_HIGH];
    this.quietPlies = history[entry + QUIET_PLIES];
    this.rights = history[entry + RIGHTS];
    this.turn ^= 1;
    return entry;
  }

  private growHistory(): void {
    const longer = new Int32Array(2 * this.history.length);
    longer.set(this.history);
    this.history = longer;
  }
}
