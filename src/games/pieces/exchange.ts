/** Static exchange. Pieces are lifted as they capture, which opens lines and removes cannons' screens. */
import type { Move } from "./encoding.js";
import * as encoding from "./encoding.js";
import type { PiecePosition } from "./position.js";

const { capturedOf, fromOf, movedOf, promotionOf, toOf, victimSquareOf } = encoding;
const { EMPTY, lowestSlot, sideOf, typeOf } = encoding;

/** The square of the cheapest piece of `side` that attacks `square`, or 0. */
function cheapestAttacker(position: PiecePosition, square: number, side: number): number {
  for (let type = 1; type <= position.army.king; type++) {
    for (let rest = position.piecesOf(type, side); rest !== 0; rest &= rest - 1) {
      const from = position.squares[lowestSlot(rest)];
      if (position.attacks(from, square)) return from;
    }
  }
  return 0;
}

/** With the piece from `from`, worth `prize`, standing on `to`: can its enemy win `need` there? */
function recapturesWin(
  position: PiecePosition,
  from: number,
  to: number,
  prize: number,
  need: number,
): boolean {
  const { board } = position;
  const piece = board[from];
  board[from] = EMPTY;
  position.alive ^= 1 << position.slots[from];
  const taker = cheapestAttacker(position, to, sideOf(piece) ^ 1);
  let wins = false;
  if (taker !== 0) {
    const risked = position.army.values[typeOf(board[taker])];
    const spare = prize - need;
    wins = spare >= risked || !recapturesWin(position, taker, to, risked, spare + 1);
  }
  board[from] = piece;
  return wins;
}

/**
 * Whether the mover is at least `threshold` up after this move and the best run of recaptures on its
 * square. Pins are ignored.
 */
export function exchangeAtLeast(position: PiecePosition, move: Move, threshold: number): boolean {
  const { alive, army, slots } = position;
  const { values } = army;
  const moved = typeOf(movedOf(move));
  const arrived = promotionOf(move) || moved;
  const gain = values[typeOf(capturedOf(move))] + values[arrived] - values[moved];
  if (gain < threshold) return false;
  if (gain - values[arrived] >= threshold) return true;
  if (capturedOf(move) !== EMPTY) position.alive ^= 1 << slots[victimSquareOf(move)];
  const need = gain - threshold + 1;
  const refuted = recapturesWin(position, fromOf(move), toOf(move), values[arrived], need);
  position.alive = alive;
  return !refuted;
}
