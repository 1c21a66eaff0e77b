import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, type TestContext } from "vitest";
import { goldstone, jsonLines, scratchFolder } from "../support/program.js";
import { openTerminal } from "../support/terminal.js";

async function open(test: TestContext) {
  const folder = scratchFolder(test);
  const terminal = await openTerminal({ folder });
  test.onTestFinished(terminal.close);
  const imported = (text: string, options = ""): Promise<string> => {
    writeFileSync(join(folder, "record"), text);
    return terminal.ask(`/game import file:${join(folder, "record")} ${options}`);
  };
  return { ...terminal, imported };
}

const challenge = (command: string): string[] => [
  `player1: ${command} opponent:player2 first:me`,
  "player2: press Accept",
];

describe("/game import", () => {
  it("shows a sound game from a file that also holds a bad one", async (test) => {
    const { imported } = await open(test);
    const pgn = '1. e4 e5 1-0\n\n[Variant "Chess960"]\n1. e4 *\n\n1. d4 d5 0-1';
    expect(await imported(pgn, "number:3")).toMatch(/d2d4 d7d5.*Game 3 of 3/s);
    expect(await imported(pgn, "number:2")).toContain("Game 2, line 3: it is a game of Chess960");
    const sgf = "(;SZ[7];B[cc])(;SZ[9];B[cc])";
    expect(await imported(sgf, "number:2")).toMatch(/C7.*Game 2 of 2/s);
    expect(await imported(sgf)).toContain("Game 1: 7 is not a supported board size");
  });

  it("reads SGF whatever its names and comments say", async (test) => {
    const { imported } = await open(test);
    for (const sgf of [
      '(;GM[1]SZ[9]\nPB[Bob "Go"]\n;B[ee];W[cc])',
      "(;GM[1]SZ[9]\nC[hello :)\nD4 is good]\n;B[ee];W[cc])",
      "(;gm[1]sz[9];b[ee];w[cc])",
    ]) {
      expect(await imported(sgf)).toMatch(/^Go .*E5 C7/s);
    }
    expect(await imported("(;gm[4];b[hh])")).toMatch(/^Gomoku .*h8/s);
  });

  it("calls nameless players by their sides", async (test) => {
    const { imported } = await open(test);
    expect(await imported("1. e4 e5 0-1")).toContain("White vs Black · 2 moves\nBlack wins");
    expect(await imported("(;SZ[9]PB[Jo]RE[W+R];B[ee])")).toContain(
      "Jo vs White · 1 move\nWhite wins",
    );
  });

  it("reads Chinese punctuation and results, closing words, and ranks from 1", async (test) => {
    const { imported } = await open(test);
    const tags = '[Red "player1"]\n[Black "player2"]\n';
    for (const moves of [
      "1、炮二平五，马8进7。\n2、马二进三；黑胜",
      "1. 炮二平五 馬８進７ 2. 傌二進三 紅先負",
      "1. h3e3 h10g8 2. h1g3 0-1",
      "1. Che3 Hg8 2. Hg3 0-1",
    ]) {
      expect(await imported(tags + moves)).toMatch(/player2 wins.*h2e2 h9g7 h0g2/s);
    }
    expect(await imported(`${tags}1. a0a3`)).toContain("a0a3 is not legal");
    expect(await imported(`${tags}1. h3e3 h10g8 2. h1h5`)).toContain("Red's move 2");
    expect(await imported("1. e4 e5 2. Nf3 Black resigns. 1-0")).toContain("e2e4 e7e5 g1f3");
  });

  it("names the damaged field of a JSON record", async (test) => {
    const { imported } = await open(test);
    expect(await imported('{"format":1,"game":"wythoff","games":[]}')).toBe(
      "This record is damaged: games: it holds no game",
    );
  });
});

describe("a position to analyse", () => {
  it("is on 19×19 where no other Go board would hold it", async (test) => {
    const { ask } = await open(test);
    expect(await ask("/analyze go position:D4 Q16")).toMatch(/^19 \. /m);
    expect(await ask("/analyze go position:D4 Q16 size:13")).toContain("Q16 is off the board");
    expect(await ask("/analyze go position:D4 K10")).toContain("whose size is 9");
    const args = ["analyze", "go", "D4 Q16", "--json", "--bot", "random"];
    const { stdout } = await goldstone(test, args).finished;
    expect(jsonLines(stdout)).toEqual([
      { move: expect.stringMatching(/^[A-T]\d+$/), outcome: null },
    ]);
  });

  it("may be written as people write it", async (test) => {
    const { ask } = await open(test);
    const five = "1. H 8, a1 2.I 8 a3 3) j8 a5 4. k8 a7 5. ｌ８";
    expect(await ask(`/analyze gomoku position:${five}`)).toContain("Black wins");
    expect(await ask("/analyze gomoku position:h8 i9 h8")).toContain("Move 3: There is already");
    expect(await ask("/analyze go position:1. d 4 2. D4")).toContain("Move 2: There is already");
    const mate = '[FEN "R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1"]';
    expect(await ask(`/analyze chess position:${mate}`)).toContain("White wins by checkmate");
    expect(await ask("/analyze game:chess fen:8/8")).toContain("There is no option fen");
  });
});

describe("a board's words", () => {
  it("tell what was done in Go's count", async (test) => {
    const { ask } = await open(test);
    await ask(...challenge("/go komi:6,5"), "player1: /move E5", "player2: /move C3");
    expect(await ask("player1: /move pass")).toContain("player1 passed.");
    await ask("player2: /move pass");
    expect(await ask("player1: /game hint")).toContain("Best: accept.");
    expect(await ask("player1: /move C3")).toContain(
      "player1 marked the group at C3 dead. Black 81, White 6.5.",
    );
    expect(await ask("player2: /move C3")).toContain("player2 marked the group at C3 alive.");
    expect(await ask("player2: press Accept")).toContain("player2 accepted the count.");
    expect(await ask("player1: press Play on")).toContain("player1 chose to play on.");
  });

  it("give the marks that were scored when time runs out in Go's count", async (test) => {
    const { ask, messages } = await open(test);
    await ask(...challenge("/go clock:5s"), "player1: /move E5", "player2: /move C3");
    const proposed = await ask("player1: /move pass", "player2: /move pass");
    const boardOf = (text: string): string[] => text.match(/^ *\d [^\n]+$/gm) ?? [];
    expect(boardOf(proposed)).toHaveLength(9);
    expect(boardOf(await ask("player1: /move C3"))).not.toEqual(boardOf(proposed));
    await expect
      .poll(() => messages.at(-1).text, { timeout: 20_000 })
      .toContain("player2 wins on points, by 7.5");
    expect(boardOf(messages.at(-1).text)).toEqual(boardOf(proposed));
  });

  it("tell which colour was taken in swap2", async (test) => {
    const { ask } = await open(test);
    await ask(...challenge("/gomoku swap2:true"), "/move h8", "/move h9", "/move j8");
    expect(await ask("player2: press Play Black")).toContain("player2 chose to play Black.");
  });

  it("answer a spoken check, and a resignation typed as a move", async (test) => {
    const { ask } = await open(test);
    await ask(...challenge("/chess"), "/move e4", "player2: /move f6");
    expect(await ask("/move queen to h5 check")).toContain("played Qh5+");
    expect(await ask("player2: /move resign")).toContain("/game resign");
  });
});

describe("looking around by taps alone", () => {
  it("goes from /rules and /leaderboard to any game, keeping the order chosen", async (test) => {
    const { ask } = await open(test);
    expect(await ask("player1: /rules", "player1: press Xiangqi")).toContain("Chinese chess");
    await ask(...challenge("/chess"), "player1: /move e4", "player2: /game resign");
    expect(await ask("/leaderboard game:go by:points", "press Chess")).toContain(
      "Chess leaderboard · by points\n1. player1",
    );
  });

  it("goes from /game list to a board, and from /game history to a replay", async (test) => {
    const { say, ask } = await open(test);
    const chosen = async (command: string): Promise<string> => {
      const [{ buttons }] = await say(`player1: ${command}`);
      return ask(`player1: press ${buttons[0]}`);
    };
    await say(...challenge("/tictactoe"), "player1: /move b2");
    expect(await chosen("/game list")).toContain("player2 to move");
    await say("player2: /game resign");
    expect(await chosen("/game history")).toMatch(/1 move\nplayer1 wins.*\nb2/);
  });
});

describe("/game replay", () => {
  it("leaves Go's count out of the moves", async (test) => {
    const { ask } = await open(test);
    await ask(
      ...challenge("/go"),
      "player1: /move E5",
      "player2: press Pass",
      "player1: press Pass",
    );
    await ask("player1: press Accept", "player2: press Accept");
    expect(await ask("player1: press Replay")).toMatch(/ 3 moves\n.*wins.*\nE5 pass pass$/);
  });
});

describe("goldstone replay", () => {
  it("gives the result of a game of Go, which its last board cannot show", async (test) => {
    const file = join(scratchFolder(test), "game.sgf");
    writeFileSync(file, "(;GM[1]SZ[9]PB[Jo]KM[7.5]RE[B+73.5];B[ee];W[];B[])");
    const { stdout } = await goldstone(test, ["replay", file]).finished;
    expect(stdout).toMatch(/^go: Jo vs White, 3 plies. Jo wins on points, by 73.5.\n/);
  });
});
