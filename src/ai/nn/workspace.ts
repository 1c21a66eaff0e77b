import { readFileSync } from "node:fs";
import { assetPath } from "../../core/assets.js";

/** The functions of `matrix.as`, which take addresses and sizes. */
type Kernel = Record<
  "multiply" | "addScaled" | "transpose" | "gate" | "adam",
  (...numbers: number[]) => void
>;

/** Node's types leave WebAssembly to the browser's, which would declare much that Node lacks. */
declare const WebAssembly: {
  Module: new (binary: Uint8Array) => object;
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: unknown };
};

const FLOAT = Float32Array.BYTES_PER_ELEMENT;
const VECTOR = 16;
const PAGE = 65_536;

const compiled = new Map<string, object>();

/** Whole vectors and a spare one, since the kernels' last step may overrun an array. */
function padded(floats: number): number {
  return (Math.ceil((floats * FLOAT) / VECTOR) + 1) * VECTOR;
}

/** The sizes in a product: `rows` × `inner` times `inner` × `columns`. */
export type Dimensions = readonly [rows: number, inner: number, columns: number];

/**
 * Arrays that the SIMD kernel can reach, and its operations on them. Growing the memory would
 * detach the arrays, so all are asked for at once. Matrices are stored row by row.
 */
export class Workspace {
  /** One zeroed array for each length asked for. */
  readonly arrays: readonly Float32Array[];
  readonly #memory: { buffer: ArrayBuffer };
  readonly #kernel: Kernel;

  constructor(lengths: readonly number[]) {
    const bytes = lengths.reduce((sum, length) => sum + padded(length), 0);
    this.#memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE) });
    this.#kernel = this.attach<Kernel>("matrix");
    let used = 0;
    this.arrays = lengths.map((length) => {
      const array = new Float32Array(this.#memory.buffer, used, length);
      used += padded(length);
      return array;
    });
  }

  /** The functions of a kernel in `assets/kernels`, working on these arrays' memory. */
  attach<Exports>(kernel: string): Exports {
    const module = compiled.getOrInsertComputed(
      kernel,
      () => new WebAssembly.Module(readFileSync(assetPath(`kernels/${kernel}.wasm`))),
    );
    return new WebAssembly.Instance(module, { env: { memory: this.#memory } }).exports as Exports;
  }

  /** sum += a·b */
  addProduct(sum: Float32Array, a: Float32Array, b: Float32Array, size: Dimensions): void {
    const aDown = size[1] * FLOAT;
    this.#kernel.multiply(sum.byteOffset, a.byteOffset, aDown, FLOAT, b.byteOffset, ...size);
  }

  /** product = a·b */
  setProduct(product: Float32Array, a: Float32Array, b: Float32Array, size: Dimensions): void {
    product.fill(0, 0, size[0] * size[2]);
    this.addProduct(product, a, b, size);
  }

  /** sum += aᵀ·b, where `a` is stored as `inner` × `rows`. */
  addTransposedProduct(
    sum: Float32Array,
    a: Float32Array,
    b: Float32Array,
    size: Dimensions,
  ): void {
    const aAcross = size[0] * FLOAT;
    this.#kernel.multiply(sum.byteOffset, a.byteOffset, FLOAT, aAcross, b.byteOffset, ...size);
  }

  transpose(into: Float32Array, from: Float32Array, rows: number, columns: number): void {
    this.#kernel.transpose(into.byteOffset, from.byteOffset, rows, columns);
  }

  /** Adds `row` to each of the first `rows` rows of `matrix`. */
  addToRows(matrix: Float32Array, row: Float32Array, rows: number): void {
    const width = row.byteLength;
    for (let index = 0; index < rows; index++) {
      this.#kernel.addScaled(matrix.byteOffset + index * width, row.byteOffset, 1, width);
    }
  }

  /** Adds each of the first `rows` rows of `matrix` to `sum`. */
  addUpRows(sum: Float32Array, matrix: Float32Array, rows: number): void {
    const width = sum.byteLength;
    for (let index = 0; index < rows; index++) {
      this.#kernel.addScaled(sum.byteOffset, matrix.byteOffset + index * width, 1, width);
    }
  }

  /** Zeroes those of the first `count` values whose gate is not positive, in whole vectors. */
  gate(values: Float32Array, gates: Float32Array, count: number): void {
    this.#kernel.gate(values.byteOffset, gates.byteOffset, count * FLOAT);
  }

  /** One Adam update, without bias correction. Takes whole arrays. */
  adam(
    arrays: readonly [Float32Array, Float32Array, Float32Array, Float32Array],
    ...settings: [rate: number, meanDecay: number, squareDecay: number, epsilon: number]
  ): void {
    this.#kernel.adam(
      ...arrays.map((array) => array.byteOffset),
      arrays[0].byteLength,
      ...settings,
    );
  }
}
