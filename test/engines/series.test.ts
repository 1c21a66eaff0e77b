import { appendFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../../src/core/random.js";
import { eloOf, scoreOf, sequentialTest } from "../../src/engines/series/statistics.js";
import { shareOfClock } from "../../src/engines/time-share.js";
import { folder, match, saved, scripted } from "./support.js";

const AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -";
const starts = ({ games }, plies) => games.map(({ moves }) => moves.slice(0, plies).join(" "));

describe("a series", () => {
  it("plays each opening from both sides, and repeats with its seed", async () => {
    const play = (seed) => match("gomoku", "random", "random", { games: 4, seed });
    const series = await play(7);
    const [first, second, third, fourth] = starts(series, 3);
    expect([second, fourth]).toEqual([first, third]);
    expect(first).not.toBe(third);
    expect(series.games.map((game) => game.first)).toEqual(["a", "b", "a", "b"]);
    expect((await play(7)).games).toEqual(series.games);
    expect((await play(8)).games).not.toEqual(series.games);
  });

  it("counts from A's side, whichever seat it has", async () => {
    const terms = { games: 6, gameOptions: { piles: "3,5" } };
    const { games } = await match("wythoff", "best", "best", terms);
    expect(games.map(({ winner }) => winner).join("")).toBe("bababa");
  });

  it("reads EPD, move lists and positions with moves, as editors save them", async () => {
    const lines = ["\uFEFF# openings", `${AFTER_E4} bm e5; id "x";`, "", "1. d4 Nf6 2.c4 *"];
    const openings = saved("mixed.txt", [...lines, `${AFTER_E4} 0 1 moves c7c5`].join("\r\n"));
    const series = await match("chess", "random", "random", { games: 5, openings });
    expect(series.games[0].position).toBe(AFTER_E4);
    expect(starts(series, 3)[2]).toBe("d2d4 g8f6 c2c4");
    expect(starts(series, 1)[4]).toBe("c7c5");
  });

  it("reads lines copied from a transcript, and comments after an opening", async () => {
    const lines = [
      "position startpos moves d2d4 d7d5 # closed",
      `position fen ${AFTER_E4} moves c7c5`,
    ];
    const openings = saved("copied.txt", lines.join("\n"));
    const series = await match("chess", "random", "random", { games: 3, openings });
    expect([starts(series, 2)[0], starts(series, 1)[2]]).toEqual(["d2d4 d7d5", "c7c5"]);
  });

  it.each([
    ["e4\ne4 e4", /Line 2 .* neither/],
    ["f3 e5 g4 Qh4", /Line 1 .* finished/],
    ["# none", /no openings/],
    [Buffer.from("e4", "utf16le"), /UTF-8/],
  ])("refuses the openings %j", async (content, message) => {
    const terms = { games: 4, openings: saved("bad.txt", content) };
    await expect(match("chess", "random", "random", terms)).rejects.toThrow(message);
  });

  it("goes on from a checkpoint to the same games, even after a torn write", async () => {
    const checkpoint = join(folder, "series.jsonl");
    const play = (terms) => match("gomoku", "random", "random", terms);
    await play({ games: 3, checkpoint });
    appendFileSync(checkpoint, '{"moves":["h');
    const resumed = await play({ games: 6, checkpoint });
    expect(resumed.told).toHaveLength(3);
    expect(resumed.games).toEqual((await play({ games: 6 })).games);
    expect((await play({ games: 6, checkpoint })).told).toEqual([]);
    await expect(play({ checkpoint, seed: 2 })).rejects.toThrow(/not a checkpoint of this series/);
  });

  it("stops a sequential test once it is decided", async () => {
    const terms = { games: 1000, sprt: { elo0: 0, elo1: 50 } };
    const { sprt, games } = await match("wythoff", "best", "random", terms);
    expect([sprt.accepted, games.length % 2]).toEqual(["H1", 0]);
    expect(games.length).toBeLessThan(50);
  });

  it("adjudicates only when both sides agree", async () => {
    const play = async (theirs) => {
      const players = [scripted("score 900"), scripted(`score ${theirs}`)];
      return (await match("gomoku", ...players, { adjudicate: 500, openingPlies: 0 })).games[0];
    };
    expect(await play(-600)).toMatchObject({ winner: "a", reason: "adjudication" });
    expect((await play(600)).reason).toBe("five");
  });
});

describe("the statistics", () => {
  function draw(random, tally, win, drawn) {
    const roll = random.float();
    tally[roll < win ? "wins" : roll < win + drawn ? "draws" : "losses"]++;
  }

  it("give Wilson's interval without draws", () => {
    // The worked example in Newcombe (1998): 81 of 263.
    const { low, high } = scoreOf({ wins: 81, draws: 0, losses: 182 });
    expect([low.toFixed(4), high.toFixed(4)]).toEqual(["0.2553", "0.3662"]);
    expect(eloOf({ wins: 10, draws: 0, losses: 1 }).value).toBeCloseTo(400);
    expect(eloOf({ wins: 5, draws: 0, losses: 0 })).toMatchObject({ high: Infinity });
  });

  it("cover the true score about 95 times in 100", () => {
    const random = seededRandom(1);
    const covered = Array.from({ length: 2000 }, () => {
      const tally = { wins: 0, draws: 0, losses: 0 };
      for (let game = 0; game < 100; game++) draw(random, tally, 0.4, 0.45);
      const { low, high } = scoreOf(tally);
      return low <= 0.625 && 0.625 <= high;
    });
    expect(covered.filter(Boolean).length / covered.length).toBeCloseTo(0.95, 1.5);
  });

  it("wrongly find a gain between equals about 5 times in 100", () => {
    const random = seededRandom(2);
    const verdicts = Array.from({ length: 1000 }, () => {
      const tally = { wins: 0, draws: 0, losses: 0 };
      for (;;) {
        draw(random, tally, 0.3, 0.4);
        const { accepted } = sequentialTest(tally, { elo0: 0, elo1: 30 });
        if (accepted) return accepted;
      }
    });
    expect(verdicts.filter((verdict) => verdict === "H1").length / 1000).toBeCloseTo(0.05, 1.4);
  });
});

it("never shares out more than the clock holds", async () => {
  const left = fc.integer({ min: 2, max: 1e7 });
  const property = fc.property(left, fc.nat(1e7), fc.nat(50), (remaining, increment, moves) => {
    const share = shareOfClock(remaining, increment, moves);
    return share >= 1 && share < remaining;
  });
  await fc.assert(property, { seed: 1 });
});
