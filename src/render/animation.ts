import { setImmediate as nextTurn } from "node:timers/promises";
import gifenc from "gifenc";
import { painted } from "./canvas.js";
import type { Picture } from "./picture.js";
import { THEME } from "./theme.js";

const UNCHANGED = 0;
const KEEP_PREVIOUS_FRAME = 1;
/** Later frames change little, and choosing a palette costs the square of its size. */
const COLOURS = { first: 255, later: 63 };

export interface AnimationFrame {
  readonly picture: Picture;
  readonly milliseconds: number;
}

/** A picture's pixels at this size: shrunk if it is larger, and padded if it is smaller. */
function pixelsOf(picture: Picture, width: number, height: number): Uint32Array {
  const fitted: Picture = {
    ...{ width, height, fonts: picture.fonts },
    paint(brush, stamp) {
      const scale = Math.min(1, width / picture.width, height / picture.height);
      brush.fillStyle = THEME.background;
      brush.fillRect(0, 0, width, height);
      brush.scale(scale, scale);
      picture.paint(brush, stamp);
    },
  };
  const { data } = painted(fitted).getContext("2d").getImageData(0, 0, width, height);
  return new Uint32Array(data.buffer, data.byteOffset, width * height);
}

/** The first pixel always counts as changed, so that no palette is empty. */
function changedPixels(pixels: Uint32Array, previous: Uint32Array): number[] {
  const changed = [0];
  for (let at = 1; at < pixels.length; at++) if (pixels[at] !== previous[at]) changed.push(at);
  return changed;
}

/** A looping GIF. Each frame holds only the pixels that changed, in a palette of their own. */
export async function toGif(frames: Iterable<AnimationFrame>): Promise<Uint8Array> {
  const gif = gifenc.GIFEncoder();
  let previous: Uint32Array | undefined;
  let indices: Uint8Array | undefined;
  let size: Picture | undefined;
  for (const { picture, milliseconds } of frames) {
    size ??= picture;
    const pixels = pixelsOf(picture, size.width, size.height);
    const changed = previous ? changedPixels(pixels, previous) : [...pixels.keys()];
    const colours = new Uint8Array(new Uint32Array(changed).map((at) => pixels[at]).buffer);
    const palette = gifenc.quantize(colours, previous ? COLOURS.later : COLOURS.first);
    const nearest = gifenc.applyPalette(colours, palette);
    indices ??= new Uint8Array(pixels.length);
    indices.fill(UNCHANGED);
    for (let each = 0; each < changed.length; each++) indices[changed[each]] = nearest[each] + 1;
    gif.writeFrame(indices, size.width, size.height, {
      palette: [[0, 0, 0], ...palette],
      delay: milliseconds,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP_PREVIOUS_FRAME,
    });
    previous = pixels;
    // The canvas frees a frame's pixels only between turns: without one, 400 frames hold 1 GB.
    await nextTurn();
  }
  gif.finish();
  return gif.bytes();
}
