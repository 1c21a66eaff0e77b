import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bots } from "../../src/ai/go/index.js";
import { seededRandom } from "../../src/core/random.js";
import { plain } from "../../src/core/text.js";
import { go } from "../../src/games/go/index.js";
import type { GoPosition } from "../../src/games/go/position.js";
import type { Options } from "../../src/games/options.js";
import { publicLook } from "../../src/games/setup.js";
import { act, answer, drawn, FINISHED, play } from "./support.js";

const BLACK_WINS = { winner: 0, reason: "score", margin: 45 - 36 - 7.5 };
const PROPOSAL = "dead:H8+B2";

function counting(options: Options = {}) {
  return play(drawn(FINISHED, "X", options), "pass", "pass", PROPOSAL);
}

function remark(position: GoPosition) {
  return plain(go.remark?.(position) ?? "");
}

describe("counting a game of Go", () => {
  it("waits for the referee, who finds the dead stones", () => {
    const position = play(drawn(FINISHED, "X"), "pass", "pass");
    expect(position.waitingFor()).toEqual(["referee"]);
    expect(position.outcome()).toBeNull();
    expect(() => act(position, 0, "dead:F9")).toThrow("being marked");
    expect(() => act(position, 0, "A9")).toThrow("being marked");
    expect(go.writeMove(position, bots.referee?.(position, seededRandom(1)) ?? 0)).toBe(PROPOSAL);
  });

  it("shows the territory and the score, and ends when both accept", () => {
    const position = counting();
    expect(go.diagram(position, publicLook({}))).toContain("8 b X b b X O w x w");
    expect(remark(position)).toContain("Black 45, White 43.5.");
    act(position, 1, "Accept");
    expect(position.waitingFor()).toEqual([0]);
    act(position, 0, "accept");
    expect(position.outcome()).toEqual(BLACK_WINS);
  });

  it("asks both again after a change, and counts what they agree on", () => {
    const position = counting();
    act(position, 0, "accept");
    act(position, 1, "b2", "accept");
    expect(position.outcome()).toBeNull();
    act(position, 0, "accept");
    // The stone on B2 now lives, and the ten points around it are nobody's.
    expect(position.outcome()).toEqual({ winner: 1, reason: "score", margin: 43.5 - 35 + 1 });
  });

  it.each([
    ["b:accept", "not yours"],
    ["dead:E9", "not yours"],
    ["A9", "no stone on A9"],
    ["pass", "being counted"],
  ])("does not let White say %s", (text, why) => {
    expect(() => act(counting(), 1, text)).toThrow(why);
  });

  it("keeps to the referee's marks when either side's time runs out", () => {
    const position = counting();
    act(position, 0, "accept");
    act(position, 1, "toggle:E5", "accept");
    expect([position.outOfTime(0), position.outOfTime(1)]).toEqual([BLACK_WINS, BLACK_WINS]);
  });

  it("goes back to play twice at most, and then the referee's count is final", () => {
    const position = counting();
    act(position, 1, "play on");
    expect(position.negotiating()).toBe(false);
    play(position, "pass", "pass", PROPOSAL, "w:resume");
    expect(remark(position)).toContain("The next count is final");
    play(position, "pass", "pass", PROPOSAL);
    expect(position.outcome()).toEqual(BLACK_WINS);
  });

  it("limits how often a player may change the marks", () => {
    const position = counting();
    act(position, 1, ...Array(40).fill("E5"));
    expect(() => act(position, 1, "E5")).toThrow("the most");
    act(position, 0, "E5");
  });

  it("ends with the referee's marks when no person plays", () => {
    expect(counting(go.unattendedOptions).outcome()).toEqual(BLACK_WINS);
  });

  it("counts a game in which nobody will pass, at four moves a point", () => {
    const random = seededRandom(3);
    const position = go.readPosition("", {});
    while (!position.negotiating()) {
      const moves = position.legalMoves();
      position.play(random.pick(moves.length > 1 ? moves.slice(0, -1) : moves));
    }
    expect(position.played).toHaveLength(4 * 81);
    expect(play(position, "dead:none").outcome()?.reason).toBe("score");
  });

  it("cannot be turned against a bot, whatever its opponent says", async () => {
    const said = fc.array(fc.constantFrom("E5", "B8", "B2", "H8", "accept", "resume"));
    const property = fc.property(said, async (words) => {
      const position = counting();
      while (!position.outcome()) {
        if (!position.negotiating()) play(position, "pass", "pass", PROPOSAL);
        else if (position.turn === 0) act(position, 0, await answer("easy", position));
        else act(position, 1, words.pop() ?? "accept");
      }
      expect(position.outcome()?.winner).toBe(0);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});
