import type { Raster, Rectangle } from "../../render/picture.js";
import { convolution } from "../nn/convolution.js";
import type { Layer } from "../nn/layer.js";
import { Network } from "../nn/network.js";
import { type Detection, suppressRepeats } from "./detection.js";
import { CHANNELS, copyArea } from "./pixels.js";

/** The side of a cell of the detector's grid, in pixels. Areas are whole numbers of cells. */
export const STRIDE = 8;
/** A box's sides are given as the logarithms of their ratios to this many pixels. */
export const USUAL_SIDE = 40;
export const TEAMS = 2;
/**
 * What each cell says of the nearest thing. `x` and `y` are in cells, from its own middle. Health is
 * said by the cells at the top of a box, where the bar is: those at its middle barely see that far.
 */
export const OUTPUT = { present: 0, x: 1, y: 2, width: 3, height: 4, health: 5, team: 6, kind: 8 };

/** All convolutions, so one set of weights serves any area. A cell sees 64 pixels across. */
export function detectorLayers(width: number, height: number, kinds: number): Layer[] {
  const context = { filters: 24, size: 3, padding: 1, activation: "relu" } as const;
  const plan = [
    { filters: 16, size: 4, stride: 4, activation: "relu" },
    { filters: 24, size: 4, stride: 2, padding: 1, activation: "relu" },
    context,
    context,
    context,
    { filters: 48, size: 1, activation: "relu" },
    { filters: OUTPUT.kind + kinds, size: 1, activation: "linear" },
  ] as const;
  let shape = { width, height, channels: CHANNELS };
  return plan.map((options) => {
    const layer = convolution(shape, options);
    shape = layer.shape;
    return layer;
  });
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

/** The class with the highest logit, and its share of the softmax. */
export function likeliest(logits: Float32Array): { label: number; chance: number } {
  const most = Math.max(...logits);
  const total = logits.reduce((sum, logit) => sum + Math.exp(logit - most), 0);
  return { label: logits.indexOf(most), chance: 1 / total };
}

/** A single-pass detector in the manner of YOLO: every cell of a grid proposes one box. */
export class Detector {
  readonly #network: Network;

  constructor(
    private readonly area: Rectangle,
    private readonly kinds: number,
    weights: ArrayLike<number>,
  ) {
    this.#network = new Network(detectorLayers(area.width, area.height, kinds), 1, "inference");
    this.#network.parameters.set(weights);
  }

  /** The things in its area of the raster that it is at least this sure of. */
  detect(raster: Raster, leastConfidence: number): Detection[] {
    copyArea(raster, this.area, this.#network.input);
    const grid = this.#network.forward(1);
    const depth = OUTPUT.kind + this.kinds;
    const leastLogit = Math.log(leastConfidence / (1 - leastConfidence));
    const candidates: Detection[] = [];
    for (let at = 0; at < grid.length; at += depth) {
      if (grid[at + OUTPUT.present] < leastLogit) continue;
      const proposal = this.#proposal(grid.subarray(at, at + depth), at / depth);
      if (proposal.confidence >= leastConfidence) candidates.push(proposal);
    }
    return suppressRepeats(candidates);
  }

  #healthAt(x: number, y: number): number {
    const { area } = this;
    const cellOf = (offset: number, length: number): number =>
      Math.floor(Math.min(length - 1, Math.max(0, offset)) / STRIDE);
    const [column, row] = [cellOf(x - area.x, area.width), cellOf(y - area.y, area.height)];
    const cell = row * (area.width / STRIDE) + column;
    return this.#network.output[cell * (OUTPUT.kind + this.kinds) + OUTPUT.health];
  }

  #proposal(said: Float32Array, cell: number): Detection {
    const columns = this.area.width / STRIDE;
    const x = this.area.x + STRIDE * ((cell % columns) + 0.5 + said[OUTPUT.x]);
    const y = this.area.y + STRIDE * (Math.floor(cell / columns) + 0.5 + said[OUTPUT.y]);
    const width = USUAL_SIDE * Math.exp(said[OUTPUT.width]);
    const height = USUAL_SIDE * Math.exp(said[OUTPUT.height]);
    const kind = likeliest(said.subarray(OUTPUT.kind));
    const team = likeliest(said.subarray(OUTPUT.team, OUTPUT.team + TEAMS));
    return {
      box: { x: x - width / 2, y: y - height / 2, width, height },
      kind: kind.label,
      team: team.label,
      health: Math.min(1, Math.max(0, this.#healthAt(x, y - height / 2))),
      confidence: sigmoid(said[OUTPUT.present]) * kind.chance * team.chance,
    };
  }
}
