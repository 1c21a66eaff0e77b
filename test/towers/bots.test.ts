import { describe, expect, it } from "vitest";
import { fightOut, mustered, scoreOf } from "../../src/ai/towers/tactic.js";
import { TACTICS } from "../../src/ai/towers/tactics.js";
import { seededRandom } from "../../src/core/random.js";

async function score(first, second, games = 40) {
  const tactics = [await TACTICS[first](), await TACTICS[second]()];
  const random = seededRandom(2 ** 30);
  let sum = 0;
  for (let game = 0; game < games; game++) {
    sum += scoreOf(fightOut(tactics, [mustered(random), mustered(random)], random), 0);
  }
  return sum / games;
}

describe("the Towers bots", () => {
  it.each([
    ["easy", "random", 0.6],
    ["medium", "easy", 0.6],
    ["hard", "medium", 0.6],
    ["best", "hard", 0.65],
    ["trainer", "random", 0.9],
    ["dqn", "rusher", 0.65],
  ])("%s beats %s", async (stronger, weaker, least) => {
    expect(await score(stronger, weaker)).toBeGreaterThanOrEqual(least);
  });
});
