import type { Layer } from "./layer.js";
import type { Workspace } from "./workspace.js";

/** A picture is stored row by row, with each pixel's channels together. */
export interface Shape {
  readonly height: number;
  readonly width: number;
  readonly channels: number;
}

/** A layer that gives pictures. Its `shape` is theirs, and so the next layer's input. */
export interface PictureLayer extends Layer {
  readonly shape: Shape;
}

/** A square of `size` pixels that moves by `stride` over a picture edged with `padding` zeros. */
export interface Window {
  readonly size: number;
  readonly stride: number;
  readonly padding: number;
}

/** The functions of `windows.as`, which take addresses and sizes. */
type Kernel = Record<
  "configure" | "unfold" | "fold" | "pool" | "unpool",
  (...numbers: number[]) => void
>;

export function volume({ height, width, channels }: Shape): number {
  return height * width * channels;
}

/** The picture that has `channels` numbers for each place where the window fits whole. */
export function shapeAfter(input: Shape, window: Window, channels: number): Shape {
  const { size, stride, padding } = window;
  const places = (pixels: number): number => Math.floor((pixels + 2 * padding - size) / stride) + 1;
  const shape = { height: places(input.height), width: places(input.width), channels };
  const counts = [input.height, input.width, input.channels, size, stride, padding + 1];
  if ([...counts, ...Object.values(shape)].every((count) => Number.isInteger(count) && count > 0)) {
    return shape;
  }
  throw new RangeError(`No layer fits ${JSON.stringify({ input, window, channels })}.`);
}

/** The kernel, set to slide this window over pictures of this shape. */
export function slide(workspace: Workspace, input: Shape, window: Window, output: Shape): Kernel {
  const kernel = workspace.attach<Kernel>("windows");
  const { height, width, channels } = input;
  const { size, stride, padding } = window;
  kernel.configure(height, width, channels, size, stride, padding, output.height, output.width);
  return kernel;
}
