import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { perfectBot } from "../../src/ai/wythoff/perfect.js";
import { wythoff } from "../../src/games/wythoff/index.js";
import { ask } from "./ask.js";

const best = perfectBot();
const at = (a: number | bigint, b: number | bigint) => wythoff.readPosition(`${a},${b}`, {});

function successors(a: number, b: number) {
  const steps = (most: number) => Array.from({ length: most }, (_, index) => index + 1);
  return [
    ...steps(a).map((step) => [a - step, b]),
    ...steps(b).map((step) => [a, b - step]),
    ...steps(Math.min(a, b)).map((step) => [a - step, b - step]),
  ];
}

/** Found by trying every move, with no golden ratio. */
const LOST = new Set<string>();
const SIDE = 70;
for (let a = 0; a < SIDE; a++) {
  for (let b = 0; b < SIDE; b++) {
    if (!successors(a, b).some((next) => LOST.has(`${next}`))) LOST.add(`${a},${b}`);
  }
}

/** a = ⌊kφ⌋ with k = b − a, decided by the sign of x² − xk − k² on either side of kφ. */
function isGoldenPair(piles: readonly bigint[]) {
  const [a, b] = piles[0] < piles[1] ? piles : piles.toReversed();
  const form = (x: bigint) => x * x - x * (b - a) - (b - a) ** 2n;
  return form(a) <= 0n && form(a + 1n) > 0n;
}

function expectPerfect(a: bigint, b: bigint) {
  const position = at(a, b);
  const { move, outcome } = ask(best, position);
  expect(outcome).toBe(isGoldenPair([a, b]) ? "loss" : "win");
  position.play(wythoff.readMove(position, wythoff.writeMove(position, move)));
  expect(isGoldenPair(position.piles)).toBe(outcome === "win");
  return position.piles;
}

describe("Wythoff's best", () => {
  it("agrees with brute force on every small position", () => {
    for (let cell = 1; cell < SIDE * SIDE; cell++) {
      const [a, b] = [cell % SIDE, Math.floor(cell / SIDE)];
      const position = at(a, b);
      const { move, outcome } = ask(best, position);
      position.play(move);
      const expected = LOST.has(`${a},${b}`) ? ["loss", false] : ["win", true];
      expect([outcome, LOST.has(`${position.piles}`)]).toEqual(expected);
    }
  });

  it("leaves, from a lost position, the smallest share of winning replies", () => {
    const share = ([a, b]: number[]) => {
      const replies = successors(a, b);
      return replies.filter((next) => LOST.has(`${next}`)).length / replies.length;
    };
    for (const lost of [...LOST].slice(1)) {
      const [a, b] = lost.split(",").map(Number);
      const position = at(a, b);
      position.play(ask(best, position).move);
      expect(share(position.piles.map(Number))).toBe(Math.min(...successors(a, b).map(share)));
    }
  });

  it("takes the last stones when it can", () => {
    expect(ask(best, at(2, 2)).move).toEqual([2n, 2n]);
  });

  it("is right around Fibonacci numbers, where rounding goes wrong", () => {
    expect(ask(best, at(165580140, 267914295)).outcome).toBe("loss");
    for (let [a, b] = [3n, 5n]; b < 10n ** 60n; [a, b] = [b, a + b]) {
      for (const [x, y] of [
        [0n, 0n],
        [1n, 1n],
        [0n, 1n],
        [1n, 0n],
      ])
        expectPerfect(a - x, b - y);
    }
  });

  it("is right for piles of up to 10,000 digits", async () => {
    const pile = fc.constantFrom(9n, 17n, 100n, 10_000n).chain((n) => fc.bigInt(1n, 10n ** n - 1n));
    const property = fc.property(pile, pile, (a, b) => {
      const [x, y] = expectPerfect(a, b);
      if (x > 0n) expectPerfect(x, y);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
