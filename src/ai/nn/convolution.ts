import { type Activation, initialiseWeights } from "./weights.js";
import { type PictureLayer, type Shape, shapeAfter, slide, volume } from "./windows.js";

/** Patches are unfolded about this many floats at a time, so that they stay in the cache. */
const BAND_FLOATS = 8192;
/** With fewer patches than this, reading the weights and their gradients would outweigh the work. */
const BAND_PATCHES = 64;
/** The product is quickest on rows that come in fours. */
const TILE_ROWS = 4;
/** Unfolding copies whole vectors, so it may write this many floats past the last patch. */
const OVERRUN = 4;

export interface ConvolutionOptions {
  readonly filters: number;
  /** The side of the square kernel. */
  readonly size: number;
  /** 1 unless given. */
  readonly stride?: number;
  /** Zeros around the picture: none unless given. */
  readonly padding?: number;
  readonly activation: Activation;
}

/** How many lines of `width` patches to take at a time. */
function bandLines(width: number, patchLength: number): number {
  let lines = Math.ceil(Math.max(BAND_FLOATS / patchLength, BAND_PATCHES) / width);
  while ((lines * width) % TILE_ROWS !== 0) lines++;
  return lines;
}

/**
 * A convolution, as the product of unfolded patches and the parameters. Those are a row of weights
 * for each kernel row, kernel column and input channel, in that order, then the biases.
 */
export function convolution(from: Shape, options: ConvolutionOptions): PictureLayer {
  const { filters, size, stride = 1, padding = 0, activation } = options;
  const window = { size, stride, padding };
  const shape = shapeAfter(from, window, filters);
  const [inputs, outputs] = [volume(from), volume(shape)];
  const seen = size * size * from.channels;
  // A patch ends in a 1, so the same products add the biases and find their gradients.
  const patchLength = seen + 1;
  const linesEach = bandLines(shape.width, patchLength);
  const bandLength = linesEach * shape.width * patchLength + OVERRUN;
  const rectified = activation === "relu";
  return {
    shape,
    inputs,
    outputs,
    parameters: patchLength * filters,
    scratch: bandLength + patchLength * filters,
    forwardScratch: bandLength,
    attach(workspace, arrays) {
      const { parameters, gradients, input, output, inputGradient, outputGradient } = arrays;
      const kernel = slide(workspace, from, window, shape);
      const patches = arrays.scratch.subarray(0, bandLength);
      const transposed = arrays.scratch.subarray(bandLength);

      /** Unfolds each band of lines in turn, and gives it with its part of `results`. */
      function eachBand(
        rows: number,
        results: Float32Array,
        work: (part: Float32Array, places: number, first: number, lines: number) => void,
      ): void {
        for (let first = 0; first < rows * shape.height; first += linesEach) {
          const lines = Math.min(linesEach, rows * shape.height - first);
          const [start, places] = [first * shape.width, lines * shape.width];
          kernel.unfold(patches.byteOffset, input.byteOffset, first, lines);
          work(results.subarray(start * filters, (start + places) * filters), places, first, lines);
        }
      }

      return {
        initialise: (random) => initialiseWeights(parameters, seen, activation, random),
        forward(rows) {
          eachBand(rows, output, (sums, places) => {
            workspace.setProduct(sums, patches, parameters, [places, patchLength, filters]);
            if (rectified) workspace.gate(sums, sums, sums.length);
          });
        },
        backward(rows) {
          if (rectified) workspace.gate(outputGradient, output, rows * outputs);
          if (inputGradient) {
            inputGradient.fill(0, 0, rows * inputs);
            workspace.transpose(transposed, parameters, patchLength, filters);
          }
          eachBand(rows, outputGradient, (slopes, places, first, lines) => {
            workspace.addTransposedProduct(gradients, patches, slopes, [
              patchLength,
              places,
              filters,
            ]);
            if (!inputGradient) return;
            workspace.setProduct(patches, slopes, transposed, [places, filters, patchLength]);
            kernel.fold(patches.byteOffset, inputGradient.byteOffset, first, lines);
          });
        },
      };
    },
  };
}
