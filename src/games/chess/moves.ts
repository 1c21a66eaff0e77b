/** Legal moves. Checks and pins are found first, so that no move has to be tried. */
import type { Move } from "../pieces/encoding.js";
import * as encoding from "../pieces/encoding.js";
import type { PiecePosition } from "../pieces/position.js";
import * as army from "./army.js";
import * as attacking from "./attacks.js";

/** A position, with the two rights that only chess has. */
type Board = PiecePosition & { readonly castling: number; readonly enPassant: number };

const { CASTLING, EDGE, EMPTY, EN_PASSANT, UP } = encoding;
const { lowestSlot, moveOf, pieceOf, promoting, rankOf } = encoding;
const { sideBit, slotsOfSide, toOf, typeOf } = encoding;
const { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, KINGSIDE, QUEENSIDE } = army;
const { ATTACKERS_ACROSS, CENTRE, KING_STEPS, KNIGHT_STEPS, STEP_ALONG } = army;
const { isAttacked, mayTakeEnPassant } = attacking;

const DOUBLE_CHECK = -1;

/** What `findThreats` found: the set of pinned slots, and the checker's square or 0. */
const threats = { pinned: 0, checker: 0 };

function findThreats(position: Board, king: number): void {
  const { board, squares, turn } = position;
  const enemyPawn = pieceOf(PAWN, turn ^ 1);
  const ahead = turn === 0 ? king + UP : king - UP;
  let pinned = 0;
  let checker = 0;
  if (board[ahead - 1] === enemyPawn) checker = ahead - 1;
  if (board[ahead + 1] === enemyPawn) checker = checker === 0 ? ahead + 1 : DOUBLE_CHECK;
  const officers = position.alive & slotsOfSide(turn ^ 1) & ~position.ofType[PAWN];
  for (let rest = officers; rest !== 0; rest &= rest - 1) {
    const from = squares[lowestSlot(rest)];
    const difference = CENTRE + king - from;
    if (((ATTACKERS_ACROSS[difference] >> board[from]) & 1) === 0) continue;
    const step = STEP_ALONG[difference];
    const first = firstOccupied(board, from, step);
    if (first === king) checker = checker === 0 ? from : DOUBLE_CHECK;
    else if (firstOccupied(board, first, step) === king) pinned |= 1 << position.slots[first];
  }
  threats.pinned = pinned;
  threats.checker = checker;
}

function firstOccupied(board: Uint8Array, from: number, step: number): number {
  let square = from + step;
  while (board[square] === EMPTY) square += step;
  return square;
}

function addPromotions(move: Move, moves: Int32Array, start: number, quiet: boolean): number {
  let end = start;
  const least = quiet ? KNIGHT : QUEEN;
  for (let type = QUEEN; type >= least; type--) moves[end++] = promoting(move, type);
  return end;
}

/** The moves of a set of pawns, other than en passant. */
function addPawnMoves(
  position: Board,
  pawns: number,
  moves: Int32Array,
  start: number,
  quiet: boolean,
): number {
  const { board, squares, turn } = position;
  const pawn = pieceOf(PAWN, turn);
  const enemy = sideBit(turn ^ 1);
  const forward = turn === 0 ? UP : -UP;
  const homeRank = turn === 0 ? 1 : 6;
  let end = start;
  for (let rest = pawns; rest !== 0; rest &= rest - 1) {
    const from = squares[lowestSlot(rest)];
    const ahead = from + forward;
    const promotes = rankOf(from) === 7 - homeRank;
    for (let to = ahead - 1; to <= ahead + 1; to += 2) {
      if ((board[to] & EDGE) !== enemy) continue;
      const move = moveOf(from, to, pawn, board[to]);
      if (promotes) end = addPromotions(move, moves, end, quiet);
      else moves[end++] = move;
    }
    if (board[ahead] !== EMPTY) continue;
    if (promotes) {
      end = addPromotions(moveOf(from, ahead, pawn, EMPTY), moves, end, quiet);
    } else if (quiet) {
      moves[end++] = moveOf(from, ahead, pawn, EMPTY);
      if (rankOf(from) === homeRank && board[ahead + forward] === EMPTY) {
        moves[end++] = moveOf(from, ahead + forward, pawn, EMPTY);
      }
    }
  }
  return end;
}

/** The moves of a set of knights, bishops, rooks and queens. */
function addOfficerMoves(
  position: Board,
  officers: number,
  moves: Int32Array,
  start: number,
  quiet: boolean,
): number {
  const { board, squares } = position;
  const own = sideBit(position.turn);
  let end = start;
  for (let rest = officers; rest !== 0; rest &= rest - 1) {
    const from = squares[lowestSlot(rest)];
    const piece = board[from];
    const type = typeOf(piece);
    if (type === KNIGHT) {
      for (let direction = 0; direction < 8; direction++) {
        const to = from + KNIGHT_STEPS[direction];
        const target = board[to];
        if (target & own) continue;
        if (quiet || target !== EMPTY) moves[end++] = moveOf(from, to, piece, target);
      }
      continue;
    }
    const last = type === ROOK ? 4 : 8;
    for (let direction = type === BISHOP ? 4 : 0; direction < last; direction++) {
      const step = KING_STEPS[direction];
      let to = from + step;
      let target = board[to];
      while (target === EMPTY) {
        if (quiet) moves[end++] = moveOf(from, to, piece, EMPTY);
        to += step;
        target = board[to];
      }
      if ((target & own) === 0) moves[end++] = moveOf(from, to, piece, target);
    }
  }
  return end;
}

function addMovesOf(
  position: Board,
  pieces: number,
  moves: Int32Array,
  start: number,
  quiet: boolean,
): number {
  const pawns = pieces & position.ofType[PAWN];
  const end = addPawnMoves(position, pawns, moves, start, quiet);
  return addOfficerMoves(position, pieces ^ pawns, moves, end, quiet);
}

/** Keeps the moves that end on the ray from the king through `through`, at most as far as `limit`. */
function keepOnRay(
  moves: Int32Array,
  start: number,
  end: number,
  king: number,
  through: number,
  limit: number,
): number {
  const step = STEP_ALONG[CENTRE + through - king];
  let kept = start;
  for (let index = start; index < end; index++) {
    const difference = toOf(moves[index]) - king;
    if (STEP_ALONG[CENTRE + difference] === step && Math.abs(difference) <= limit) {
      moves[kept++] = moves[index];
    }
  }
  return kept;
}

function addKingSteps(
  position: Board,
  king: number,
  moves: Int32Array,
  start: number,
  quiet: boolean,
): number {
  const { board, turn } = position;
  const piece = board[king];
  let end = start;
  // Lifted, so that it does not shelter the square behind it.
  board[king] = EMPTY;
  for (let direction = 0; direction < 8; direction++) {
    const to = king + KING_STEPS[direction];
    const target = board[to];
    if (target & sideBit(turn) || (!quiet && target === EMPTY)) continue;
    if (!isAttacked(position, to, turn ^ 1)) moves[end++] = moveOf(king, to, piece, target);
  }
  board[king] = piece;
  return end;
}

function mayCastleThrough(position: Board, king: number, step: number): boolean {
  const rook = step > 0 ? king + 3 : king - 4;
  return (
    firstOccupied(position.board, king, step) === rook &&
    !isAttacked(position, king + step, position.turn ^ 1) &&
    !isAttacked(position, king + 2 * step, position.turn ^ 1)
  );
}

function addCastling(position: Board, king: number, moves: Int32Array, start: number): number {
  const rights = position.castling >> (2 * position.turn);
  const piece = pieceOf(KING, position.turn);
  let end = start;
  if (rights & KINGSIDE && mayCastleThrough(position, king, 1)) {
    moves[end++] = moveOf(king, king + 2, piece, EMPTY) | CASTLING;
  }
  if (rights & QUEENSIDE && mayCastleThrough(position, king, -1)) {
    moves[end++] = moveOf(king, king - 2, piece, EMPTY) | CASTLING;
  }
  return end;
}

function addEnPassant(position: Board, moves: Int32Array, start: number): number {
  const { turn, enPassant: to } = position;
  const victim = turn === 0 ? to - UP : to + UP;
  let end = start;
  for (let from = victim - 1; from <= victim + 1; from += 2) {
    if (!mayTakeEnPassant(position, from, to)) continue;
    moves[end++] = moveOf(from, to, pieceOf(PAWN, turn), pieceOf(PAWN, turn ^ 1)) | EN_PASSANT;
  }
  return end;
}

/** Writes the legal moves, or without `quiet` only the captures and promotions to a queen. */
export function generateMoves(
  position: Board,
  moves: Int32Array,
  start: number,
  quiet: boolean,
): number {
  const king = position.kingSquare(position.turn);
  findThreats(position, king);
  const { pinned, checker } = threats;
  const men = position.alive & slotsOfSide(position.turn) & ~position.ofType[KING];
  let end = start;
  if (checker !== DOUBLE_CHECK) end = addMovesOf(position, men & ~pinned, moves, end, quiet);
  if (checker === 0) {
    for (let rest = men & pinned; rest !== 0; rest &= rest - 1) {
      const all = addMovesOf(position, rest & -rest, moves, end, quiet);
      end = keepOnRay(moves, end, all, king, position.squares[lowestSlot(rest)], CENTRE);
    }
    if (quiet && position.castling !== 0) end = addCastling(position, king, moves, end);
  } else if (checker !== DOUBLE_CHECK) {
    end = keepOnRay(moves, start, end, king, checker, Math.abs(checker - king));
  }
  if (position.enPassant !== 0) end = addEnPassant(position, moves, end);
  return addKingSteps(position, king, moves, end, quiet);
}
