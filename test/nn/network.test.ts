import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { adamStep } from "../../src/ai/nn/adam.js";
import { dense } from "../../src/ai/nn/dense.js";
import { Network } from "../../src/ai/nn/network.js";
import { Workspace } from "../../src/ai/nn/workspace.js";
import { seededRandom } from "../../src/core/random.js";

const size = fc.integer({ min: 1, max: 21 });

describe("the kernel", () => {
  it("multiplies matrices of any shape, transposed or not, and writes nowhere else", async () => {
    const property = fc.property(size, size, size, fc.boolean(), (rows, inner, columns, turned) => {
      const workspace = new Workspace([rows * inner, inner * columns, rows * columns + 8]);
      const [a, b, sum] = workspace.arrays;
      const random = seededRandom(rows * inner + columns);
      for (const array of workspace.arrays) array.set(array.map(() => random.below(7) - 3));
      const expected = Array.from(sum, (before, at) => {
        const [row, column] = [Math.floor(at / columns), at % columns];
        for (let k = 0; k < inner && row < rows; k++) {
          before += a[turned ? k * rows + row : row * inner + k] * b[k * columns + column];
        }
        return before;
      });
      workspace[turned ? "addTransposedProduct" : "addProduct"](sum, a, b, [rows, inner, columns]);
      expect([...sum]).toEqual(expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

describe("a network", () => {
  it.each([1, 5, 8])("has the gradients that finite differences give, over %i rows", (rows) => {
    const layers = [dense(5, 11, "relu"), dense(11, 9, "relu"), dense(9, 3, "linear")];
    const network = new Network(layers, 8);
    const { parameters, input } = network;
    const random = seededRandom(rows);
    for (const array of [parameters, input]) array.set(array.map(() => 2 * random.float() - 1));
    const slopes = Array.from({ length: rows * 3 }, () => 2 * random.float() - 1);

    // The same network in doubles, so that a tiny difference is accurate.
    const loss = (numbers) => {
      let total = 0;
      for (let row = 0; row < rows; row++) {
        let values = [...input.subarray(row * 5, row * 5 + 5)];
        let start = 0;
        for (const { inputs, outputs } of layers) {
          const weight = (from, to) => numbers[start + from * outputs + to];
          values = Array.from({ length: outputs }, (_, to) =>
            values.reduce((sum, value, from) => sum + value * weight(from, to), weight(inputs, to)),
          );
          if (outputs !== 3) values = values.map((value) => Math.max(0, value));
          start += (inputs + 1) * outputs;
        }
        total += values.reduce((sum, value, at) => sum + value * slopes[row * 3 + at], 0);
      }
      return total;
    };

    const output = network.forward(rows);
    const exact = [...parameters];
    expect(slopes.reduce((sum, slope, at) => sum + slope * output[at], 0)).toBeCloseTo(
      loss(exact),
      4,
    );
    network.outputGradient.set(slopes);
    network.backward(rows);
    for (const [at, value] of exact.entries()) {
      const slope =
        (loss(exact.with(at, value + 1e-6)) - loss(exact.with(at, value - 1e-6))) / 2e-6;
      expect(network.gradients[at]).toBeCloseTo(slope, 4);
    }
  });

  it("takes the steps of Adam as published", () => {
    const network = new Network([dense(2, 3, "linear")], 1);
    const random = seededRandom(1);
    const expected = Array.from(network.parameters, () => ({ value: 0, mean: 0, square: 0 }));
    for (let step = 1; step <= 20; step++) {
      for (const [at, each] of expected.entries()) {
        const gradient = 2 * random.float() - 1;
        network.gradients[at] += gradient;
        each.mean = 0.9 * each.mean + 0.1 * gradient;
        each.square = 0.999 * each.square + 0.001 * gradient ** 2;
        const spread = Math.sqrt(each.square / (1 - 0.999 ** step)) + 1e-8;
        each.value -= (0.01 * each.mean) / (1 - 0.9 ** step) / spread;
      }
      adamStep(network, 0.01, step);
    }
    for (const [at, { value }] of expected.entries()) {
      expect(network.parameters[at]).toBeCloseTo(value, 5);
    }
  });
});
