import { painted } from "./canvas.js";
import type { Picture, Raster } from "./picture.js";

export function rasterOf(picture: Picture): Raster {
  const { width, height } = picture;
  const { data } = painted(picture).getContext("2d").getImageData(0, 0, width, height);
  return { width, height, data };
}
