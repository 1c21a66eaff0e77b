import { describe, expect, it } from "vitest";
import { QUEEN } from "../../src/games/chess/army.js";
import { chess } from "../../src/games/chess/index.js";
import { capturedOf, MAX_MOVES, promotionOf } from "../../src/games/pieces/encoding.js";
import { exchangeAtLeast } from "../../src/games/pieces/exchange.js";
import type { PiecePosition } from "../../src/games/pieces/position.js";
import { xiangqi } from "../../src/games/xiangqi/index.js";
import { after, type PieceGame, randomGame } from "./support.js";

function* positionsOf(game: PieceGame) {
  for (let seed = 0; seed < 10; seed++) {
    const position = after(game, "");
    for (const _ of randomGame(position, seed)) yield position;
  }
}

function keyOf({ keyLow, keyHigh }: PiecePosition) {
  return `${keyLow} ${keyHigh}`;
}

describe.each<PieceGame>([chess, xiangqi])("what a search sees of $id", (game) => {
  it("has one key for each position, however it was reached", () => {
    const seen = new Map<string, string>();
    for (const position of positionsOf(game)) {
      const fen = `${game.writePosition?.(position)}`.replace(/ \d+ \d+$/, "");
      expect(keyOf(position)).toBe(keyOf(game.readPosition(fen, {})));
      expect(seen.get(keyOf(position)) ?? fen).toBe(fen);
      seen.set(keyOf(position), fen);
    }
  });

  it("lists as captures the legal captures and promotions to a queen", () => {
    const moves = new Int32Array(MAX_MOVES + 5);
    for (const position of positionsOf(game)) {
      const noisy = position
        .legalMoves()
        .filter((move) => (promotionOf(move) ? promotionOf(move) === QUEEN : capturedOf(move)));
      expect([...moves.subarray(5, position.generateCaptures(moves, 5))]).toEqual(noisy);
    }
  });

  it("passes to the same pieces with the other side to move, and back", () => {
    for (const position of positionsOf(game)) {
      if (position.inCheck()) continue;
      const fen = `${game.writePosition?.(position)}`;
      const [board, side, castling] = fen.split(" ");
      position.pass();
      expect(keyOf(position)).toBe(
        keyOf(after(game, "", `${board} ${side === "w" ? "b" : "w"} ${castling}`)),
      );
      position.undoPass();
      expect(game.writePosition?.(position)).toBe(fen);
    }
  });
});

it.each<[string, PieceGame, string, string, number]>([
  ["a loose pawn", chess, "4k3/8/8/4p3/8/8/8/K3R3 w", "Rxe5", 100],
  ["a guarded pawn", chess, "4k3/8/3p4/4p3/8/8/8/K3R3 w", "Rxe5", -400],
  ["a rook behind a rook", chess, "k3r3/8/8/4p3/8/8/4R3/K3R3 w", "Rxe5", 100],
  ["a king that dare not take back", chess, "8/8/4k3/4p3/8/8/4R3/K3R3 w", "Rxe5", 100],
  ["a queen that should not take back", chess, "k3q3/8/8/4p3/8/5N2/8/K3R3 w", "Nxe5", 100],
  ["a quiet move to a guarded square", chess, "4k3/8/3p4/8/3P4/5N2/8/K7 w", "Ne5", -225],
  ["a promotion that is taken", chess, "r6k/4P3/8/8/8/8/8/1K6 w", "e8=Q", -100],
  ["a cannon whose screen has taken back", xiangqi, "c2k5/9/9/9/9/p8/pRR6/9/9/4K4 w", "b3a3", -700],
  ["a cannon behind its screen", xiangqi, "c2k5/n8/9/p8/9/R8/9/9/9/4K4 w", "a4a6", -800],
  ["a horse whose leg is blocked", xiangqi, "3k5/1n7/1c7/p8/9/R8/9/9/9/4K4 w", "a4a6", 100],
])("weighs the exchange with %s", (_, game, fen, text, gain) => {
  const position = after(game, "", fen);
  const move = game.readMove(position, text);
  expect([gain, gain + 1].map((threshold) => exchangeAtLeast(position, move, threshold))).toEqual([
    true,
    false,
  ]);
});
