import type { Raster } from "../../render/picture.js";
import type { Layer } from "../nn/layer.js";
import { LENET_SIDE, lenet } from "../nn/lenet.js";
import { Network } from "../nn/network.js";
import { likeliest } from "./detector.js";
import { CHANNELS, copyArea, copyHalved } from "./pixels.js";

const CROP_FLOATS = LENET_SIDE * LENET_SIDE * CHANNELS;

interface Place {
  readonly x: number;
  readonly y: number;
}

/** Fixed places in a picture, each of which shows one of a few classes. */
export interface Display {
  readonly places: readonly Place[];
  readonly classes: number;
  /** Whether a crop is taken from twice its size. */
  readonly halved: boolean;
}

export function classifierLayers({ classes }: Display): Layer[] {
  return lenet(CHANNELS, classes);
}

/** Writes the crop around a place as one row of a classifier's input. */
export function setCrop(
  network: Network,
  row: number,
  raster: Raster,
  { x, y }: Place,
  halved: boolean,
): void {
  const side = halved ? 2 * LENET_SIDE : LENET_SIDE;
  const area = { x: x - side / 2, y: y - side / 2, width: side, height: side };
  (halved ? copyHalved : copyArea)(raster, area, network.input.subarray(row * CROP_FLOATS));
}

/** A LeNet that reads all the places of a display in one batch. */
export class Classifier {
  readonly #network: Network;

  constructor(
    private readonly display: Display,
    weights: ArrayLike<number>,
  ) {
    this.#network = new Network(classifierLayers(display), display.places.length, "inference");
    this.#network.parameters.set(weights);
  }

  /** The class at each place. */
  read(raster: Raster): number[] {
    const { places, classes, halved } = this.display;
    for (const [row, place] of places.entries()) setCrop(this.#network, row, raster, place, halved);
    const logits = this.#network.forward(places.length);
    return places.map(
      (_, row) => likeliest(logits.subarray(row * classes, (row + 1) * classes)).label,
    );
  }
}
