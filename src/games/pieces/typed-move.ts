/** From what somebody typed to the one legal move that it means, or to why there is none. */
import { Refusal } from "../../core/refusal.js";
import { clipped, type Text } from "../../core/text.js";
import {
  EMPTY,
  fromOf,
  type Move,
  moveOf,
  promotionOf,
  sideOf,
  slotsOfSide,
  toOf,
  typeOf,
} from "./encoding.js";
import { say } from "./messages.js";
import { type Naming, pieceOn, squareName, squareNamed } from "./naming.js";
import type { PiecePosition } from "./position.js";

/** One way to understand a typed move. */
export interface Reading {
  /** The type of piece that moves, or 0 for whatever stands on `from`. */
  readonly type: number;
  /** The square that it leaves, if that was spelled out. */
  readonly from?: number;
  readonly promotion?: number;
  /** What to say if it means no piece, where there is something better than that. */
  readonly whyNone?: Text;
  /** Whether the piece of this type on a square could be the one meant. */
  means(from: number): boolean;
  /** Where that piece would go; 0 if nowhere on the board. */
  target(from: number): number;
}

export interface Notation<P extends PiecePosition> {
  readonly naming: Naming;
  /** How moves are written, for whoever typed something else. */
  readonly help: Text;
  /** What a tidied text could mean, the likeliest first. */
  readings(position: P, text: string): Reading[];
  nameMove(position: P, move: Move): string;
  /** Whether the piece on `from` moves in this shape at all. */
  hasShape(position: P, from: number, to: number): boolean;
  /** What stops a move of the right shape, apart from a friend on `to` or danger to its king. */
  obstacle(position: P, from: number, to: number): Text | undefined;
}

const LONGEST_MOVE = 60;

/** Without full-width forms, fancy dashes, quotes, a move number or a comment such as `!?`. */
function tidied(text: string): string {
  if (/^[\w+=-]+$/.test(text)) return text;
  return text
    .normalize("NFKC")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/["'`!?\p{Cf}\p{Variation_Selector}]/gu, "")
    .replace(/^\s*\d+\s*\.+(?!\d\s*$)|[.,;]\s*$/g, "")
    .trim();
}

function matches({ board }: PiecePosition, reading: Reading, from: number): boolean {
  return (reading.type === 0 || typeOf(board[from]) === reading.type) && reading.means(from);
}

function movesMeant(position: PiecePosition, legal: Move[], reading: Reading): Move[] {
  return legal.filter(
    (move) =>
      matches(position, reading, fromOf(move)) &&
      reading.target(fromOf(move)) === toOf(move) &&
      (!reading.promotion || reading.promotion === promotionOf(move)),
  );
}

function noSuchPiece(naming: Naming, position: PiecePosition, { type, from }: Reading): Text {
  const { board, turn } = position;
  const side = naming.sides[turn];
  if (from && board[from] === EMPTY)
    return say("emptySquare", { square: squareName(naming, from) });
  if (from && sideOf(board[from]) !== turn) {
    const owner = naming.sides[sideOf(board[from])];
    return say("notYours", { piece: pieceOn(naming, board, from), owner, side });
  }
  const key = position.piecesOf(type, turn) === 0 ? "noneLeft" : "noneThere";
  return say(key, { side, piece: naming.pieces[type] });
}

function outOfReach(naming: Naming, board: Uint8Array, reading: Reading, meant: number[]): Text {
  const piece = pieceOn(naming, board, meant[0]);
  const to = reading.target(meant[0]);
  if (to === 0) return say("offBoard", { piece });
  const square = squareName(naming, to);
  if (meant.length === 1) return say("cannotReach", { piece, square });
  return say("noneReaches", { piece: naming.pieces[reading.type], square });
}

/** How a move would leave its own king attacked, if it would. */
function danger(
  naming: Naming,
  position: PiecePosition,
  from: number,
  to: number,
): Text | undefined {
  const { board, turn } = position;
  const kingMoves = from === position.kingSquare(turn);
  position.play(moveOf(from, to, board[from], board[to]));
  const exposed = position.inCheck(turn);
  const [checker] = position.checkers(turn);
  position.undo();
  if (!exposed) return undefined;
  if (checker === undefined) return say("kingsFace");
  const blanks = {
    king: naming.pieces[naming.army.king],
    attacker: pieceOn(naming, board, checker),
  };
  if (kingMoves) return say("intoCheck", blanks);
  return say(position.checkers(turn).includes(checker) ? "stillInCheck" : "pinned", blanks);
}

/** How near a reading comes to a legal move. */
const NO_PIECE = 0;
const WRONG_SHAPE = 1;
const OBSTRUCTED = 2;
const UNSAFE = 3;

function whyNot<P extends PiecePosition>(
  notation: Notation<P>,
  position: P,
  reading: Reading,
): { nearness: number; cause: Text } {
  const { naming } = notation;
  const { board, turn } = position;
  const meant = position
    .squaresOf(slotsOfSide(turn))
    .filter((at) => matches(position, reading, at));
  if (meant.length === 0)
    return { nearness: NO_PIECE, cause: reading.whyNone ?? noSuchPiece(naming, position, reading) };
  let nearest = { nearness: WRONG_SHAPE, cause: outOfReach(naming, board, reading, meant) };
  for (const from of meant) {
    const to = reading.target(from);
    if (to === 0 || to === from || !notation.hasShape(position, from, to)) continue;
    const friend = board[to] !== EMPTY && sideOf(board[to]) === turn;
    const blanks = { piece: naming.pieces[typeOf(board[to])], square: squareName(naming, to) };
    const cause = friend
      ? say("ownPiece", { side: naming.sides[turn], ...blanks })
      : notation.obstacle(position, from, to);
    if (cause) nearest = { nearness: OBSTRUCTED, cause };
    else
      return { nearness: UNSAFE, cause: danger(naming, position, from, to) ?? say("badPromotion") };
  }
  return nearest;
}

function interpret<P extends PiecePosition>(
  notation: Notation<P>,
  position: P,
  text: string,
): Move {
  const typed = text.trim();
  const readings = typed.length > LONGEST_MOVE ? [] : notation.readings(position, tidied(typed));
  const move = { code: clipped(typed) };
  const legal = position.legalMoves();
  let nearest: { nearness: number; cause: Text } | undefined;
  for (const reading of readings) {
    const meant = movesMeant(position, legal, reading);
    if (meant.length === 1) return meant[0];
    if (meant.length > 1) {
      const names = meant.map((each) => ({ code: notation.nameMove(position, each) }));
      throw new Refusal(say("ambiguous", { move, moves: { list: names, type: "or" } }));
    }
    const failure = whyNot(notation, position, reading);
    if (!nearest || failure.nearness > nearest.nearness) nearest = failure;
    // A pinned piece was surely the one meant, so no other may move in its place.
    if (failure.nearness === UNSAFE) break;
  }
  if (!nearest) throw new Refusal(say("notAMove", { move, help: notation.help }));
  throw new Refusal(say("illegal", { move, cause: nearest.cause }));
}

export function readMove<P extends PiecePosition>(
  notation: Notation<P>,
  position: P,
  text: string,
): Move {
  // Every click replays a whole match from its stored moves, so their form is tried first.
  const from = squareNamed(notation.naming, text.slice(0, 2));
  const to = from && squareNamed(notation.naming, text.slice(2));
  const isStored = (move: Move): boolean =>
    fromOf(move) === from && toOf(move) === to && promotionOf(move) === 0;
  return (to && position.legalMoves().find(isStored)) || interpret(notation, position, text);
}

/** The first piece on the way from one square to another, as an obstacle. */
export function blocker(
  naming: Naming,
  board: Uint8Array,
  from: number,
  to: number,
  step: number,
): Text | undefined {
  for (let square = from + step; square !== to; square += step) {
    if (board[square] !== EMPTY) return say("blocked", { piece: pieceOn(naming, board, square) });
  }
  return undefined;
}
