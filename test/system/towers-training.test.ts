import { describe, expect, it } from "vitest";
import { cardSchema } from "../../src/ai/learning/card.js";
import { readArchive } from "../../src/ai/nn/archive.js";
import { train } from "../../src/jobs/train.js";

describe("training the tuned network", () => {
  const model = { variant: "standard", bot: "dqn", preset: "tuned", seed: 5 };
  const begin = { episodes: 12, seed: 5 };

  it("makes the same model whether or not the run pauses", async () => {
    const whole = await train({ game: "towers", model, begin, milliseconds: Infinity });
    let paused = await train({ game: "towers", model, begin, milliseconds: 0 });
    while (paused.card.run) {
      paused = await train({ game: "towers", model: paused.bytes, milliseconds: 0 });
    }
    const [one, other] = [paused, whole].map(({ bytes }) => readArchive(bytes, cardSchema));
    expect(one.header).toEqual(other.header);
    expect(one.arrays.weights.every((weight, at) => weight === other.arrays.weights[at])).toBe(
      true,
    );
  });

  it("learns: a short run beats the trainer in more games than a network that knows nothing", async () => {
    const run = { begin: { episodes: 2000, seed: 5 }, milliseconds: Infinity };
    const { card } = await train({ game: "towers", model, ...run });
    const mean = (points) => points.reduce((sum, { winRate }) => sum + winRate, 0) / points.length;
    expect(card.curve.map(({ games }) => games).slice(0, 3)).toEqual([100, 200, 300]);
    expect(mean(card.curve.slice(-5))).toBeGreaterThan(mean(card.curve.slice(0, 5)) + 0.05);
  });
});
