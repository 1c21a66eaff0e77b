import { describe, expect, it } from "vitest";
import { adamStep } from "../../src/ai/nn/adam.js";
import { Detector } from "../../src/ai/vision/detector.js";
import { detectorLoss } from "../../src/ai/vision/detector-loss.js";
import { detectorLesson } from "../../src/ai/vision/lessons.js";
import { meanAveragePrecision } from "../../src/ai/vision/precision.js";
import { seededRandom } from "../../src/core/random.js";
import { rasterOf } from "../../src/render/raster.js";

const thing = (x, y, more = {}) => ({
  box: { x, y, width: 20, height: 20 },
  ...{ kind: 0, team: 0, health: 0.5, ...more },
});
const found = (x, y, confidence, more = {}) => ({ ...thing(x, y, more), confidence });

describe("mean average precision", () => {
  it("agrees with a curve worked out on paper", () => {
    // Right, a repeat, wrong, right, right, of four: precisions 1, 2/4 and 3/5, the 2/4 lifted.
    const things = [0, 100, 200, 300].map((x) => thing(x, 0));
    const detections = [0, 1, 50, 100, 200].map((x, rank) => found(x, 0, 0.9 - rank / 10));
    expect(meanAveragePrecision([{ things, detections }]).mean).toBeCloseTo((1 + 0.6 + 0.6) / 4);
  });

  it.for([
    ["6 pixels off, an overlap of 14/26", found(6, 0, 1), 1],
    ["7 pixels off, an overlap of 13/27", found(7, 0, 1), 0],
    ["of the wrong team", found(0, 0, 1, { team: 1 }), 0],
    ["of the wrong kind", found(0, 0, 1, { kind: 1 }), 0],
  ])("judges a box %s", ([, detection, score]) => {
    const trial = { things: [thing(0, 0)], detections: [detection] };
    expect(meanAveragePrecision([trial]).mean).toBe(score);
  });

  it("weighs kinds alike, and matches only within a picture", () => {
    const { mean } = meanAveragePrecision([
      { things: [thing(0, 0), thing(50, 0)], detections: [found(0, 0, 1), found(50, 0, 1)] },
      { things: [thing(0, 0, { kind: 1 })], detections: [] },
      { things: [], detections: [found(0, 0, 0.5, { kind: 1 })] },
    ]);
    expect(mean).toBe(0.5);
  });
});

describe("the detector", () => {
  it("has a loss whose slopes agree with finite differences", () => {
    const random = seededRandom(1);
    const area = { x: 8, y: 16, width: 40, height: 40 };
    const things = [thing(15, 23), thing(23, 29, { kind: 2, team: 1, health: 0.9 })];
    const grid = Float32Array.from({ length: 25 * 11 }, () => 2 * random.float() - 1);
    const [slopes, unused] = [new Float32Array(grid.length), new Float32Array(grid.length)];
    detectorLoss(grid, area, things, slopes);
    for (const [at, value] of grid.entries()) {
      const [less, more] = [-1e-3, 1e-3].map((by) =>
        detectorLoss(grid.with(at, value + by), area, things, unused),
      );
      expect(slopes[at]).toBeCloseTo((more - less) / 2e-3, 1);
    }
    expect(slopes.filter((slope) => slope !== 0).length).toBeGreaterThan(75);
  });

  it("learns from crops to find squares in a whole picture", () => {
    const random = seededRandom(2);
    const area = { x: 0, y: 0, width: 160, height: 96 };
    function example() {
      const things = [0, 1].map((team) =>
        thing(8 + 76 * team + random.below(44), 8 + random.below(60), { team }),
      );
      const paint = (brush) => {
        brush.fillStyle = "grey";
        brush.fillRect(0, 0, area.width, area.height);
        for (const { box, team } of things) {
          brush.fillStyle = ["blue", "red"][team];
          brush.fillRect(box.x, box.y, box.width, box.height);
        }
      };
      return { raster: rasterOf({ ...area, paint }), things, labels: {} };
    }
    const { network, study } = detectorLesson(area, 1);
    network.initialise(random);
    const examples = Array.from({ length: 30 }, example);
    const unseen = Array.from({ length: 10 }, example);
    const score = () => {
      const detector = new Detector(area, 1, network.parameters);
      const detections = ({ raster }) => detector.detect(raster, 0.2);
      return meanAveragePrecision(
        unseen.map((each) => ({ ...each, detections: detections(each) })),
      );
    };
    expect(score().mean).toBeLessThan(0.1);
    for (let step = 1; step <= 60; step++) {
      study(examples, random);
      adamStep(network, 0.004, step);
    }
    expect(score().mean).toBeGreaterThan(0.8);
  });
});
