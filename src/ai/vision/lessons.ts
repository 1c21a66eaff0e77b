import type { Random } from "../../core/random.js";
import type { Raster, Rectangle } from "../../render/picture.js";
import { Network } from "../nn/network.js";
import { classificationLoss } from "../nn/softmax.js";
import { classifierLayers, type Display, setCrop } from "./classifier.js";
import { centreOf, overlap, type Thing } from "./detection.js";
import { detectorLayers } from "./detector.js";
import { detectorLoss } from "./detector-loss.js";
import { copyArea } from "./pixels.js";

const CROP = 96;
const CROPS_A_STEP = 16;
/** The other crops are taken anywhere, to learn what is not a thing. */
const AROUND_A_THING = 0.85;
const CLASSIFIER_BATCH = 32;

/** A picture with all that it shows: its things, and by display the class at each place. */
export interface Example {
  readonly raster: Raster;
  readonly things: readonly Thing[];
  /** A display that the picture lacks is left out. */
  readonly labels: Readonly<Record<string, readonly number[] | undefined>>;
}

/** A network in training. */
export interface Lesson {
  readonly network: Network;
  /** Adds the gradients of one batch drawn from the examples, and gives its mean loss. */
  study(examples: readonly Example[], random: Random): number;
}

function cropOf({ things }: Example, area: Rectangle, random: Random): Rectangle {
  const aimed = things.length > 0 && random.float() < AROUND_A_THING;
  const middle = centreOf(aimed ? random.pick(things).box : area);
  const start = (near: number, first: number, length: number): number => {
    const spread = aimed ? CROP / 2 : length;
    const wanted = Math.round(near + (random.float() - 0.5) * spread - CROP / 2);
    return Math.min(first + length - CROP, Math.max(first, wanted));
  };
  const [x, y] = [start(middle.x, area.x, area.width), start(middle.y, area.y, area.height)];
  return { x, y, width: CROP, height: CROP };
}

/** Most of a picture is empty, so the detector learns from small crops of its area. */
export function detectorLesson(area: Rectangle, kinds: number): Lesson {
  const network = new Network(detectorLayers(CROP, CROP, kinds), 1);
  return {
    network,
    study(examples, random) {
      let loss = 0;
      for (let each = 0; each < CROPS_A_STEP; each++) {
        const example = random.pick(examples);
        const crop = cropOf(example, area, random);
        const things = example.things.filter(({ box }) => overlap(box, crop) > 0);
        copyArea(example.raster, crop, network.input);
        loss += detectorLoss(network.forward(1), crop, things, network.outputGradient);
        network.backward(1);
      }
      return loss / CROPS_A_STEP;
    },
  };
}

/** Each crop is up to a pixel off, as in a screenshot whose frame was not found exactly. */
export function classifierLesson(name: string, display: Display): Lesson {
  const network = new Network(classifierLayers(display), CLASSIFIER_BATCH);
  return {
    network,
    study(examples, random) {
      const showing = examples.filter(({ labels }) => labels[name]);
      const answers = Array.from({ length: CLASSIFIER_BATCH }, (_, row) => {
        const { raster, labels } = random.pick(showing);
        const place = random.below(display.places.length);
        const { x, y } = display.places[place];
        const shifted = { x: x + random.below(3) - 1, y: y + random.below(3) - 1 };
        setCrop(network, row, raster, shifted, display.halved);
        return (labels[name] as number[])[place];
      });
      network.forward(CLASSIFIER_BATCH);
      const loss = classificationLoss(network, answers);
      network.backward(CLASSIFIER_BATCH);
      return loss;
    },
  };
}
