import { opponentOf, type Seat } from "../../../games/position.js";
import { ARENA, HOME_BAND, pointAt, TOWER_DIGITS } from "../../../games/towers/art/layout.js";
import { CARD_IDS, type CardId } from "../../../games/towers/rules/cards.js";
import { HEIGHT, TOWER_SITES } from "../../../games/towers/rules/field.js";
import type { SeenSide, Sight } from "../../../games/towers/rules/sight.js";
import { MOST_TICKS, REGULAR_TICKS, TICKS_PER_SECOND } from "../../../games/towers/rules/tempo.js";
import type { Raster } from "../../../render/picture.js";
import { type Arrays, arrayOf } from "../../nn/archive.js";
import { Classifier } from "../../vision/classifier.js";
import { centreOf, type Detection } from "../../vision/detection.js";
import { Detector } from "../../vision/detector.js";
import { seatOfBand } from "./bands.js";
import { BLANK, DISPLAYS, type DisplayName, KINDS, PHASE, SEARCHED } from "./displays.js";

export const LEAST_CONFIDENCE = 0.5;
/** A bar within a pixel of full is read as full: a unit that is hurt at all has lost its shield. */
const UNHURT = 0.97;

/** What was read in a frame. */
export interface Reading {
  /** The seat at the bottom. */
  readonly bottom: Seat;
  readonly detections: readonly Detection[];
  /** The shares of health of the bottom's three towers, then of the top's. */
  readonly towers: readonly number[];
  readonly seconds: number;
  /** Blue's card level and tower level, then Red's. */
  readonly levels: readonly number[];
  /** Only a seat's frame has these. */
  readonly own?: { readonly hand: readonly CardId[]; readonly energy: number };
}

/** A percentage is rounded down when drawn, so the middle of its span is the best guess. */
function shareOf([hundreds, tens, units]: readonly number[]): number {
  if (units === BLANK) return 0;
  return hundreds === 1 ? 1 : (10 * (tens % BLANK) + units + 0.5) / 100;
}

function secondsOf([phase, minutes, tens, units]: readonly number[]): number {
  const end = (phase === PHASE.suddenDeath ? MOST_TICKS : REGULAR_TICKS) / TICKS_PER_SECOND;
  return Math.max(0, end - 60 * minutes - 10 * tens - units);
}

/** The detector and the classifiers. They are given pixels and nothing else. */
export class FrameReader {
  readonly detector: Detector;
  readonly classifiers: Readonly<Record<DisplayName, Classifier>>;

  constructor(weights: Arrays) {
    const trained = (name: DisplayName): Classifier =>
      new Classifier(DISPLAYS[name], arrayOf(weights, name));
    this.detector = new Detector(SEARCHED, KINDS.length, arrayOf(weights, "detector"));
    this.classifiers = {
      hand: trained("hand"),
      energy: trained("energy"),
      clock: trained("clock"),
      levels: trained("levels"),
      towers: trained("towers"),
    };
  }

  /** The frame is at the size that it is drawn. */
  read(frame: Raster): Reading {
    const { hand, energy, clock, levels, towers } = this.classifiers;
    const digits = towers.read(frame);
    const places = TOWER_DIGITS.across.length;
    const reading = {
      bottom: seatOfBand(frame, HOME_BAND) ?? 0,
      detections: this.detector.detect(frame, LEAST_CONFIDENCE),
      towers: Array.from({ length: digits.length / places }, (_, tower) =>
        shareOf(digits.slice(tower * places)),
      ),
      seconds: secondsOf(clock.read(frame)),
      levels: levels.read(frame).map((level) => Math.max(1, level)),
    };
    if (frame.width === ARENA.width) return reading;
    const cards = hand.read(frame).map((label) => CARD_IDS[label]);
    return { ...reading, own: { hand: cards, energy: energy.read(frame)[0] } };
  }
}

/** The reading as the seat would see it if it held `own`. */
export function sightFrom(
  reading: Reading,
  seat: Seat,
  own: Pick<Sight, "hand" | "energy">,
): Sight {
  const { bottom, detections, towers, seconds, levels } = reading;
  const side = (owner: Seat): SeenSide => ({
    units: detections
      .filter(({ team }) => team === owner)
      .map(({ box, kind, health }) => {
        const { x, y } = pointAt(centreOf(box));
        const at = { x, y: seat === bottom ? y : HEIGHT - y };
        return { card: KINDS[kind], ...at, health: health < UNHURT ? health : 1 };
      }),
    towers: towers.slice(owner === bottom ? 0 : TOWER_SITES.length).slice(0, TOWER_SITES.length),
    cardLevel: levels[2 * owner],
    towerLevel: levels[2 * owner + 1],
  });
  return { own: side(seat), enemy: side(opponentOf(seat)), ...own, seconds };
}
