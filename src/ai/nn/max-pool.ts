import { type PictureLayer, type Shape, shapeAfter, slide, volume } from "./windows.js";

/** Keeps each channel's largest value in each square of `size`. Pixels left over are dropped. */
export function maxPool(from: Shape, size: number, stride = size): PictureLayer {
  const window = { size, stride, padding: 0 };
  const shape = shapeAfter(from, window, from.channels);
  const inputs = volume(from);
  return {
    shape,
    inputs,
    outputs: volume(shape),
    parameters: 0,
    scratch: 0,
    attach(workspace, { input, output, inputGradient, outputGradient }) {
      const kernel = slide(workspace, from, window, shape);
      const pictures = [output.byteOffset, input.byteOffset];
      return {
        initialise() {},
        forward: (rows) => kernel.pool(...pictures, rows * shape.height),
        backward(rows) {
          if (!inputGradient) return;
          inputGradient.fill(0, 0, rows * inputs);
          const slopes = [inputGradient.byteOffset, outputGradient.byteOffset];
          kernel.unpool(...slopes, ...pictures, rows * shape.height);
        },
      };
    },
  };
}
