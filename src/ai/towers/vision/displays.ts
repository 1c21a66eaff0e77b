import { SEATS } from "../../../games/position.js";
import {
  CARD_FIGURE,
  CLOCK,
  cardPlace,
  ENERGY,
  FIELD,
  LEVELS,
  pixelOf,
  TOWER_DIGITS,
} from "../../../games/towers/art/layout.js";
import { grown } from "../../../games/towers/art/strokes.js";
import { CARD_IDS, CARDS, MOST_LEVEL } from "../../../games/towers/rules/cards.js";
import { HAND_SIZE } from "../../../games/towers/rules/decks.js";
import { TOWER_SITES } from "../../../games/towers/rules/field.js";
import { MOST_ENERGY } from "../../../games/towers/rules/tempo.js";
import type { Display } from "../../vision/classifier.js";

/** The detector's kinds. Its teams are the seats. */
export const KINDS = CARD_IDS.filter((card) => CARDS[card].kind !== "spell");
/** Where the detector looks: a little past the field, since figures at its edge stick out. */
export const SEARCHED = grown(FIELD, 16);

/** Classes that follow the ten digits. */
export const BLANK = 10;
export const PHASE = { regular: 10, suddenDeath: 11 } as const;

export const DISPLAYS = {
  hand: {
    places: Array.from({ length: HAND_SIZE }, (_, slot) => {
      const { x, y } = cardPlace(slot);
      return { x: x + CARD_FIGURE.x, y: y + CARD_FIGURE.y };
    }),
    classes: CARD_IDS.length,
    halved: true,
  },
  energy: { places: [ENERGY], classes: MOST_ENERGY + 1, halved: true },
  /** The phase, then the digits. */
  clock: {
    places: [CLOCK.phase, ...CLOCK.digits].map((x) => ({ x, y: CLOCK.y })),
    classes: PHASE.suddenDeath + 1,
    halved: false,
  },
  /** A level, or 0 where none is shown. */
  levels: { places: LEVELS, classes: MOST_LEVEL + 1, halved: false },
  /** Each tower's digits: those at the bottom first. */
  towers: {
    places: SEATS.flatMap((end) => TOWER_SITES.map((site) => pixelOf(site, end))).flatMap(
      ({ x, y }) => TOWER_DIGITS.across.map((across) => ({ x: x + across, y: y + TOWER_DIGITS.y })),
    ),
    classes: BLANK + 1,
    halved: false,
  },
} satisfies Record<string, Display>;

export type DisplayName = keyof typeof DISPLAYS;
export const DISPLAY_NAMES = Object.keys(DISPLAYS) as DisplayName[];
