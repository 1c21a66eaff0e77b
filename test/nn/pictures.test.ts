import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { adamStep } from "../../src/ai/nn/adam.js";
import { convolution } from "../../src/ai/nn/convolution.js";
import { dense } from "../../src/ai/nn/dense.js";
import { lenet } from "../../src/ai/nn/lenet.js";
import { maxPool } from "../../src/ai/nn/max-pool.js";
import { Network } from "../../src/ai/nn/network.js";
import { classificationLoss, softmaxCrossEntropy } from "../../src/ai/nn/softmax.js";
import { seededRandom } from "../../src/core/random.js";

const between = (min, max) => fc.integer({ min, max });
const activation = fc.constantFrom("relu", "linear");
const filter = fc.record({
  filters: between(1, 13),
  size: between(1, 4),
  stride: between(1, 3),
  padding: between(0, 2),
  activation,
});
const pooling = fc.record({ size: between(1, 3), stride: between(1, 3) });

/** A layer by its definition, in doubles, on a picture held as rows of pixels of channels. */
function naive(picture, { filters, size, stride, padding = 0, activation }, weights) {
  const channels = picture[0][0].length;
  const corners = (pixels) => {
    const all = [];
    for (let at = -padding; at + size <= pixels + padding; at += stride) all.push(at);
    return all;
  };
  return corners(picture.length).map((top) =>
    corners(picture[0].length).map((left) =>
      Array.from({ length: filters ?? channels }, (_, to) => {
        let value = filters ? weights[size * size * channels * filters + to] : -Infinity;
        for (let cell = 0; cell < size * size; cell++) {
          const pixel = picture[top + Math.floor(cell / size)]?.[left + (cell % size)] ?? [];
          if (!filters) value = Math.max(value, pixel[to]);
          for (let from = 0; filters && from < pixel.length; from++) {
            value += pixel[from] * weights[(cell * channels + from) * filters + to];
          }
        }
        return activation === "relu" ? Math.max(0, value) : value;
      }),
    ),
  );
}

const split = (values, length) =>
  Array.from({ length: values.length / length }, (_, at) =>
    values.slice(at * length, (at + 1) * length),
  );

/** A network of random numbers, and the same network by the definitions. Null if it cannot fit. */
function build(from, plans, rows, seed) {
  const layers = [];
  for (const plan of plans) {
    const shape = layers.at(-1)?.shape ?? from;
    if (Math.min(shape.height, shape.width) + 2 * (plan.padding ?? 0) < plan.size) return null;
    layers.push(plan.filters ? convolution(shape, plan) : maxPool(shape, plan.size, plan.stride));
  }
  const network = new Network(layers, rows + 1);
  const random = seededRandom(seed);
  for (const array of [network.parameters, network.input, network.outputGradient]) {
    array.set(array.map(() => random.float() - 0.5));
  }
  const pictures = split(split(split([...network.input], from.channels), from.width), from.height);
  const oracle = (parameters) =>
    pictures.slice(0, rows).flatMap((picture) => {
      let start = 0;
      for (const [at, plan] of plans.entries()) {
        picture = naive(picture, plan, parameters.slice(start));
        start += layers[at].parameters;
      }
      return picture.flat(2);
    });
  return { layers, network, oracle, random };
}

function expectOracle(from, plans, rows, seed, probes) {
  const built = build(from, plans, rows, seed);
  fc.pre(built !== null);
  const { layers, network, oracle, random } = built;
  const exact = [...network.parameters];
  const slopes = [...network.outputGradient];
  // A full batch first, so that anything left over from it would show.
  network.forward(rows + 1);
  network.backward(rows + 1);
  network.gradients.fill(0);
  const output = network.forward(rows);
  const errors = oracle(exact).map((value, at) => Math.abs(value - output[at]));
  expect(errors).toHaveLength(rows * layers.at(-1).outputs);
  expect(errors.reduce((a, b) => Math.max(a, b))).toBeLessThan(1e-4);

  network.outputGradient.set(slopes);
  network.backward(rows);
  const loss = (numbers) => oracle(numbers).reduce((sum, value, at) => sum + value * slopes[at], 0);
  // Along a random direction, one difference checks all of the gradients at once.
  const directions =
    probes === "each"
      ? exact.map((_, one) => exact.map((_, at) => Number(at === one)))
      : Array.from({ length: probes }, () => exact.map(() => random.float() - 0.5));
  for (const direction of directions) {
    const moved = (step) => loss(exact.map((value, at) => value + step * direction[at]));
    const slope = direction.reduce((sum, part, at) => sum + part * network.gradients[at], 0);
    const difference = (moved(1e-8) - moved(-1e-8)) / 2e-8;
    expect(Math.abs(slope - difference)).toBeLessThan(2e-4 * (1 + Math.abs(difference)));
  }
}

describe("convolution and pooling", () => {
  it("match their definitions and finite differences, in any shape", async () => {
    const shape = fc.record({
      height: between(1, 9),
      width: between(1, 9),
      channels: between(1, 5),
    });
    const plans = fc.tuple(filter, fc.oneof(filter, pooling), fc.oneof(filter, pooling));
    const property = fc.property(shape, plans, between(1, 3), fc.nat(), (...drawn) =>
      expectOracle(...drawn, 1),
    );
    await fc.assert(property, { seed: 1, numRuns: 120 });
  });

  it("have the finite difference's gradient at every parameter", () => {
    const plans = [
      { filters: 3, size: 2, stride: 1, padding: 1, activation: "relu" },
      { size: 2, stride: 2 },
      { filters: 2, size: 3, stride: 2, padding: 1, activation: "linear" },
    ];
    expectOracle({ height: 6, width: 7, channels: 2 }, plans, 2, 1, "each");
  });

  it("match on pictures that are taken in many bands", () => {
    const plans = [
      { filters: 6, size: 5, stride: 1, padding: 2, activation: "relu" },
      { filters: 5, size: 3, stride: 1, padding: 1, activation: "relu" },
    ];
    expectOracle({ height: 13, width: 19, channels: 3 }, plans, 3, 1, 2);
  });

  it("count a gradient once where a pool's pixels tie", () => {
    const flat = { height: 2, width: 2, channels: 1 };
    const first = convolution(flat, { filters: 1, size: 1, activation: "linear" });
    const network = new Network([first, maxPool(flat, 2)], 1);
    network.input.fill(3);
    network.forward(1);
    network.outputGradient[0] = 5;
    network.backward(1);
    expect([...network.gradients]).toEqual([15, 5]);
  });

  it("refuse shapes that do not fit", () => {
    const small = { height: 4, width: 9, channels: 1 };
    expect(() => maxPool(small, 5)).toThrow("No layer fits");
    expect(() => maxPool(small, 2, 0)).toThrow("No layer fits");
    expect(() => new Network([maxPool(small, 2), dense(9, 1, "relu")], 1)).toThrow("Layer 1");
    expect(() => new Network([maxPool(small, 2)], 1).forward(2)).toThrow("room for 1");
  });
});

describe("softmax cross-entropy", () => {
  it("is the surprise at the label, with the slopes of finite differences", () => {
    const logits = [0.5, -1, 2, 0];
    const surprise = (values) =>
      -Math.log(Math.exp(values[1]) / values.reduce((sum, value) => sum + Math.exp(value), 0));
    const slopes = new Float32Array(4);
    const loss = softmaxCrossEntropy(Float32Array.from(logits), 1, slopes, 3);
    expect(loss).toBeCloseTo(surprise(logits), 6);
    for (const [at, value] of logits.entries()) {
      const rise = surprise(logits.with(at, value + 1e-6)) - surprise(logits);
      expect(slopes[at]).toBeCloseTo((3 * rise) / 1e-6, 4);
    }
  });

  it("survives huge logits, and refuses a class that is not there", () => {
    const slopes = new Float32Array(2);
    expect(softmaxCrossEntropy(Float32Array.of(5000, -5000), 1, slopes)).toBe(10_000);
    expect([...slopes]).toEqual([1, -1]);
    expect(() => softmaxCrossEntropy(slopes, 2, slopes)).toThrow("no class 2");
  });
});

describe("LeNet", () => {
  it("has LeNet-5's 61,706 parameters", () => {
    expect(new Network(lenet(1, 10), 1).parameters).toHaveLength(61_706);
  });

  it("learns to tell which way a stroke runs, and answers alike for inference only", () => {
    const random = seededRandom(1);
    const draw = ({ input }) => {
      input.set(input.map(() => 0.3 * random.float()));
      return Array.from({ length: 16 }, (_, row) => {
        const label = random.below(3);
        const start = row * 1024 + (4 + random.below(14)) * 32 + 4 + random.below(14);
        for (let step = 0; step < 10; step++) input[start + step * [1, 32, 33][label]] = 1;
        return label;
      });
    };
    const network = new Network(lenet(1, 3), 16);
    network.initialise(random);
    for (let step = 1; step <= 100; step++) {
      const labels = draw(network);
      network.forward(16);
      classificationLoss(network, labels);
      network.backward(16);
      adamStep(network, 0.003, step);
    }
    const labels = draw(network);
    const reader = new Network(lenet(1, 3), 16, "inference");
    reader.parameters.set(network.parameters);
    reader.input.set(network.input);
    expect(reader.forward(16)).toEqual(network.forward(16));
    expect(classificationLoss(network, labels)).toBeLessThan(0.1);
    expect(reader.gradients).toHaveLength(0);
    expect(() => reader.backward(16)).toThrow("for inference");
    expect(() => adamStep(reader, 0.003, 1)).toThrow("for inference");
  });
});
