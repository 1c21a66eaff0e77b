import type { Raster, Rectangle } from "../../render/picture.js";

/** Networks read red, green and blue. */
export const CHANNELS = 3;
const RGBA = 4;
const MIDDLE = 128;
const SPREAD = 64;

/** Writes an area of whole pixels, which must lie within the raster, as a network's input. */
export function copyArea(raster: Raster, area: Rectangle, into: Float32Array): void {
  const { data, width } = raster;
  let to = 0;
  for (let y = area.y; y < area.y + area.height; y++) {
    const start = (y * width + area.x) * RGBA;
    const end = start + area.width * RGBA;
    for (let at = start; at < end; at += RGBA) {
      into[to++] = (data[at] - MIDDLE) / SPREAD;
      into[to++] = (data[at + 1] - MIDDLE) / SPREAD;
      into[to++] = (data[at + 2] - MIDDLE) / SPREAD;
    }
  }
}

/** Like `copyArea`, at half the size. */
export function copyHalved(raster: Raster, area: Rectangle, into: Float32Array): void {
  const { data } = raster;
  const down = raster.width * RGBA;
  let to = 0;
  for (let y = area.y; y < area.y + area.height; y += 2) {
    for (let x = area.x; x < area.x + area.width; x += 2) {
      const start = y * down + x * RGBA;
      for (let at = start; at < start + CHANNELS; at++) {
        const sum = data[at] + data[at + RGBA] + data[at + down] + data[at + down + RGBA];
        into[to++] = (sum / 4 - MIDDLE) / SPREAD;
      }
    }
  }
}
