import { describe, expect, it } from "vitest";
import { seededRandom } from "../../src/core/random.js";
import { plain } from "../../src/core/text.js";
import { Board } from "../../src/games/gomoku/board.js";
import { gomoku } from "../../src/games/gomoku/index.js";
import { foulAt } from "../../src/games/gomoku/renju.js";
import { publicLook } from "../../src/games/setup.js";
import { BLACK, WHITE } from "../../src/games/stones/grid.js";
import { NaiveBoard } from "./oracle.js";

/** White's stones, where a test needs none, are scattered along the top and bottom edges. */
const IDLE = ["a15", "c15", "e15", "g15", "i15", "k15", "m15", "o15", "a1", "c1", "e1", "g1"];

function withBlack(stones, rule) {
  const moves = stones.split(" ").flatMap((stone, index) => [stone, IDLE[index]]);
  return gomoku.readPosition(moves.join(" "), { rule });
}

function after(position, text) {
  position.play(gomoku.readMove(position, text));
  return position;
}

describe("winning", () => {
  it("counts six in a row only in freestyle", () => {
    const six = (rule) => after(withBlack("c8 d8 e8 g8 h8", rule), "f8").outcome();
    expect(six("freestyle")).toEqual({ winner: 0, reason: "five" });
    expect(six("exact")).toBeNull();
  });

  it.each(["freestyle", "exact", "renju"])("agrees with a naive referee under %s", (rule) => {
    const random = seededRandom(1);
    const winners = new Set();
    for (let game = 0; game < 60; game++) {
      const size = 9 + (game % 12);
      const position = gomoku.start({ size, rule }, random);
      const naive = new NaiveBoard(size);
      for (let won = false; !won && !position.outcome();) {
        const { turn } = position;
        const move = random.pick(position.legalMoves());
        const [x, y] = [move % size, Math.floor(move / size)];
        position.play(move);
        naive.rows[y][x] = "XO"[turn];
        won = naive.wins(x, y, rule);
        if (won !== (position.outcome()?.winner === turn))
          expect.fail(gomoku.writePosition(position));
      }
      winners.add(position.outcome().winner);
    }
    expect([...winners]).toEqual(expect.arrayContaining([0, 1]));
  });

  it("draws on a full board", () => {
    const points = [[], []];
    for (let point = 0; point < 81; point++) {
      points[(((point % 9) + 2 * Math.floor(point / 9)) >> 1) % 2].push(point);
    }
    const position = gomoku.start({ size: 9 });
    for (let ply = 0; ply < 81; ply++) {
      expect(position.outcome()).toBeNull();
      position.play(points[ply % 2][ply >> 1]);
    }
    expect(position.outcome()).toEqual({ winner: null, reason: "full-board" });
  });

  it("marks the winning row", () => {
    const position = after(withBlack("d8 e8 g8 h8", "exact"), "f8");
    expect(gomoku.diagram(position, publicLook({}))).toContain(" 8 . . .[X-X-X-X-X]. .");
  });
});

describe("renju", () => {
  it.each([
    ["f8 g8 h9 h10", "two open threes"],
    ["e8 f8 g8 h9 h10 h11", "two fours"],
    ["e8 g8 i8 k8", "two fours"],
    ["e8 f8 g8 i8 j8", "six or more"],
  ])("after %s refuses h8 for making %s, and marks it", (stones, reason) => {
    const position = withBlack(stones, "renju");
    expect(() => gomoku.readMove(position, "h8")).toThrow(reason);
    expect(gomoku.diagram(position, publicLook({})).split("\n")[8][17]).toBe("!");
    expect(gomoku.controls(position, "h").flat()[7]).toMatchObject({ label: "H8", disabled: true });
  });

  it("allows a four with a three, and a five whatever else it makes", () => {
    expect(after(withBlack("e8 f8 g8 h9 h10", "renju"), "h8").outcome()).toBeNull();
    const five = withBlack("d8 e8 f8 g8 h9 h10 i9 j10", "renju");
    expect(after(five, "h8").outcome()?.winner).toBe(0);
  });

  it("agrees with the definitions on crowded boards, false threes included", () => {
    const random = seededRandom(2);
    const names = { overline: "overline", doubleFour: "four", doubleThree: "three" };
    const seen = { overline: 0, four: 0, three: 0, falseThree: 0 };
    for (let trial = 0; trial < 300; trial++) {
      const [board, naive] = [new Board(11, "renju"), new NaiveBoard(11)];
      for (let stones = 20 + random.below(30); stones > 0; stones--) {
        const [x, y, isBlack] = [random.below(11), random.below(11), random.float() < 0.85];
        if (naive.at(x, y) !== ".") continue;
        board.place(11 * y + x, isBlack ? BLACK : WHITE);
        naive.rows[y][x] = isBlack ? "X" : "O";
      }
      for (let point = 0; point < 121; point++) {
        const [x, y] = [point % 11, Math.floor(point / 11)];
        if (naive.at(x, y) !== ".") continue;
        const [foul, found] = [naive.foul(x, y), names[foulAt(board, point)]];
        const isBoth = foul === "overline" && found === "four";
        if (found !== foul && !isBoth)
          expect.fail(`${foul} at ${x},${y}\n${naive.rows.join("\n")}`);
        if (foul) seen[foul]++;
        else if (naive.foul(x, y, false)) seen.falseThree++;
      }
    }
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
  });
});

describe("swap2", () => {
  const play = (moves) => gomoku.readPosition(moves, { swap2: true });
  const names = (position) => [0, 1].map((seat) => plain(gomoku.sideName(position, seat)));

  it("has one player place three stones and the other choose", () => {
    const turns = ["", "h8", "h8 h9", "h8 h9 j8"].map((moves) => play(moves).turn);
    expect(turns).toEqual([0, 0, 0, 1]);
    expect(() => play("h8 h9 j8 a1")).toThrow("choose black or white, or two");
  });

  it.each([
    ["white", ["Black", "White"], 1],
    ["Black", ["White", "Black"], 0],
    ["two a1 a3 white", ["White", "Black"], 0],
    ["2 a1 a3 b", ["Black", "White"], 1],
  ])("after %s gives the colours out, with White to move", (choices, sides, turn) => {
    const position = play(`h8 h9 j8 ${choices}`);
    expect([names(position), position.turn, position.negotiating()]).toEqual([sides, turn, false]);
  });

  it("is understood from a list of moves alone", () => {
    expect(gomoku.readPosition("h8 h9 j8 black", {}).turn).toBe(0);
  });

  it("credits a five to the seat that took the colour", () => {
    expect(play("h8 a1 i8 black a3 j8 a5 k8 a7 l8").outcome()?.winner).toBe(1);
  });
});

describe("typed moves", () => {
  it.each(["h8", "H 8", "8h", " 8 H ", "h-8", "h,8", "Ｈ８", "h08"])("reads %s", (text) => {
    expect(gomoku.readMove(gomoku.start({}), text)).toBe(7 * 15 + 7);
  });

  it.each([
    ["p8", "Columns run from A to O"],
    ["a16", "rows from 1 to 15"],
    ["a0", "off the board"],
    ["7,7", "such as h8"],
    ["I9", "already a stone on i9"],
  ])("refuses %s", (text, reason) => {
    expect(() => gomoku.readMove(gomoku.readPosition("i9", {}), text)).toThrow(reason);
  });

  it.each(["h8i9j10", "h8, i9, j10", "H8;I9;J10", "8h 9i 10j"])("reads the position %s", (text) => {
    expect(gomoku.writePosition(gomoku.readPosition(text, {}))).toBe("h8 i9 j10");
  });
});
