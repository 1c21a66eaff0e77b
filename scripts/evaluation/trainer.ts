import { Workspace } from "../../src/ai/nn/workspace.js";
import { Features } from "../../src/ai/pieces/features.js";
import {
  type AccumulatorKernel,
  BIAS_ROWS,
  FULL_BOARD,
  HEAD_ROWS,
  type Weights,
} from "../../src/ai/pieces/weights.js";
import type { Random } from "../../src/core/random.js";
import { fileOf, SLOTS_A_SIDE } from "../../src/games/pieces/encoding.js";
import type { Army } from "../../src/games/pieces/position.js";
import { SLOTS, TURN } from "./samples.js";

const LINEAR_LANES = 4;
const NEIGHBOUR_PULL = 0.25;

/** A network with its gradients, which `adamStep` can move. */
export class Trainer {
  readonly workspace: Workspace;
  readonly parameters: Float32Array;
  readonly gradients: Float32Array;
  readonly means: Float32Array;
  readonly squares: Float32Array;
  readonly #army: Army;
  readonly #features: Features;
  readonly #kernel: AccumulatorKernel;
  readonly #width: number;
  readonly #rowBytes: number;
  readonly #head: number;
  /** The mover's sum and list of rows, then the opponent's. */
  readonly #sums: number[];
  readonly #lists: Int32Array[];
  #listed = 0;

  constructor(army: Army, width: number) {
    this.#army = army;
    this.#features = new Features(army);
    const size = (this.#features.count + BIAS_ROWS + HEAD_ROWS) * width;
    const listed = FULL_BOARD + BIAS_ROWS;
    this.workspace = new Workspace([size, size, size, size, width, width, listed, listed]);
    const { arrays } = this.workspace;
    [this.parameters, this.gradients, this.means, this.squares] = arrays;
    this.#sums = arrays.slice(4, 6).map((sum) => sum.byteOffset);
    this.#lists = arrays
      .slice(6)
      .map((list) => new Int32Array(list.buffer, list.byteOffset, listed));
    this.#kernel = this.workspace.attach<AccumulatorKernel>("accumulator");
    this.#width = width;
    this.#rowBytes = width * Float32Array.BYTES_PER_ELEMENT;
    this.#head = this.#rowAt(this.#features.count + BIAS_ROWS);
  }

  /** Small random weights, with the linear lanes set to count material. */
  initialise(random: Random, scale: number): void {
    const { files, ranks, king, values } = this.#army;
    const rows = this.#features.count;
    const width = this.#width;
    for (let index = 0; index < this.parameters.length; index++) {
      const row = Math.floor(index / width);
      const kind = Math.floor(row / (files * ranks));
      const type = 1 + (kind >> 1);
      let weight = 0.1 * (random.float() - 0.5);
      if (index % width >= LINEAR_LANES) weight += row === rows ? 0.3 : 0;
      else if (row > rows) weight = [0.5, 0, -0.5, 0][row - rows - BIAS_ROWS];
      else if (type < king) weight = ((kind & 1 ? -1 : 1) * values[type]) / scale / LINEAR_LANES;
      this.parameters[index] = weight;
    }
  }

  /** Takes over a network that is no wider. The lanes that it lacks start with no say in the score. */
  inherit({ rows, width }: Weights): void {
    if (width > this.#width) throw new RangeError(`The network needs a width of ${width} or more.`);
    this.parameters.fill(0, -HEAD_ROWS * this.#width);
    for (let index = 0; index < rows.length; index++) {
      this.parameters[Math.floor(index / width) * this.#width + (index % width)] = rows[index];
    }
  }

  /**
   * Against learning games by heart, pulls each weight toward the same piece's on the next squares
   * and toward that piece's mean over the board.
   */
  generalise(strength: number): void {
    const { files, ranks } = this.#army;
    const squares = files * ranks;
    for (let row = 0; row < this.#features.count; row++) {
      if (row % files < files - 1) this.#pullTogether(row, row + 1, strength * NEIGHBOUR_PULL);
      if (row % squares < squares - files)
        this.#pullTogether(row, row + files, strength * NEIGHBOUR_PULL);
      if (row % squares === 0) this.#pullToMean(row, squares, strength);
    }
  }

  #pullTogether(row: number, other: number, strength: number): void {
    const { parameters } = this;
    const width = this.#width;
    for (let lane = 0; lane < width; lane++) {
      const pull = strength * (parameters[other * width + lane] - parameters[row * width + lane]);
      parameters[row * width + lane] += pull;
      parameters[other * width + lane] -= pull;
    }
  }

  #pullToMean(firstRow: number, rows: number, strength: number): void {
    const width = this.#width;
    const block = this.parameters.subarray(firstRow * width, (firstRow + rows) * width);
    for (let lane = 0; lane < width; lane++) {
      let sum = 0;
      for (let at = lane; at < block.length; at += width) sum += block[at];
      for (let at = lane; at < block.length; at += width)
        block[at] += strength * (sum / rows - block[at]);
    }
  }

  /** The output for the sample at `start`, as it stands or mirrored left to right. */
  forward(samples: Int16Array, start: number, mirrored: boolean): number {
    const turn = samples[start + TURN];
    for (let seen = 0; seen < 2; seen++) {
      const list = this.#lists[seen];
      this.#list(list, samples, start + SLOTS, turn ^ seen, mirrored);
      this.#kernel.sumRows(this.#sums[seen], list.byteOffset, this.#listed, this.#rowBytes);
    }
    const sums = this.#sums;
    return this.#kernel.output(sums[0], sums[1], this.#head, this.#phase(), this.#rowBytes);
  }

  /** Adds the gradient of the last `forward`, given the loss's slope at its output. */
  backward(slope: number): void {
    const offset = this.gradients.byteOffset - this.parameters.byteOffset;
    const width = this.#rowBytes;
    for (let seen = 0; seen < 2; seen++) {
      const sum = this.#sums[seen];
      const head = this.#head + 2 * seen * width;
      this.#kernel.backward(sum, head, offset, slope, this.#phase(), width);
      this.#kernel.spread(sum, this.#lists[seen].byteOffset, this.#listed, offset, width);
    }
  }

  #phase(): number {
    return (this.#listed - BIAS_ROWS) / FULL_BOARD;
  }

  #rowAt(row: number): number {
    return row * this.#rowBytes + this.parameters.byteOffset;
  }

  #list(
    list: Int32Array,
    samples: Int16Array,
    slots: number,
    side: number,
    mirrored: boolean,
  ): void {
    const features = this.#features;
    const king = samples[slots + side * SLOTS_A_SIDE] & 255;
    // Views mirror by themselves, except for a king on the middle file: shift that one aside.
    const central = 2 * fileOf(king) === this.#army.files - 1;
    const view = features.viewOf(side, mirrored && central ? king + 1 : king);
    const first = this.#rowAt(0);
    let listed = 0;
    list[listed++] = this.#rowAt(features.count);
    for (let slot = slots; slot < slots + 2 * SLOTS_A_SIDE; slot++) {
      const word = samples[slot];
      if (word !== 0)
        list[listed++] = first + features.of(view, word >> 8, word & 255) * this.#rowBytes;
    }
    this.#listed = listed;
  }
}
