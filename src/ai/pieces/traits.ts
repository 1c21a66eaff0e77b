import * as encoding from "../../games/pieces/encoding.js";
import type { PiecePosition } from "../../games/pieces/position.js";
import * as zobrist from "../../games/pieces/zobrist.js";
import { MAX_PLY } from "../search/score.js";

const { CELLS, EMPTY, capturedOf, fromOf, movedOf, pieceOf, promotionOf } = encoding;
const { sideOf, toOf, typeOf, victimSquareOf } = encoding;
const { KEYS } = zobrist;

/** The pawns of both sides, and each side's other pieces. */
export const TRAITS = 3;
const PAWN = 1;

/** A hash of each trait, along a line of moves. Castling's rook is left out: a hash only hints. */
export class Traits {
  readonly #keys = new Int32Array(TRAITS * (MAX_PLY + 2));
  #top = 0;

  reset(position: PiecePosition): void {
    this.#top = 0;
    this.#keys.fill(0, 0, TRAITS);
    for (const square of position.squaresOf(position.alive)) {
      this.#toggle(position.board[square], square);
    }
  }

  key(trait: number): number {
    return this.#keys[this.#top + trait];
  }

  push(move: number): void {
    const keys = this.#keys;
    const top = this.#top;
    for (let at = top; at < top + TRAITS; at++) keys[at + TRAITS] = keys[at];
    this.#top = top + TRAITS;
    const moved = movedOf(move);
    this.#toggle(moved, fromOf(move));
    this.#toggle(promotionOf(move) ? pieceOf(promotionOf(move), sideOf(moved)) : moved, toOf(move));
    if (capturedOf(move) !== EMPTY) this.#toggle(capturedOf(move), victimSquareOf(move));
  }

  pop(): void {
    this.#top -= TRAITS;
  }

  #toggle(piece: number, square: number): void {
    const trait = typeOf(piece) === PAWN ? 0 : 1 + sideOf(piece);
    this.#keys[this.#top + trait] ^= KEYS[2 * (piece * CELLS + square)];
  }
}
