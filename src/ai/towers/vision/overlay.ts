import type { Seat } from "../../../games/position.js";
import { SPRITES } from "../../../games/towers/art/figures.js";
import { ARENA, CARD, cardPlace } from "../../../games/towers/art/layout.js";
import { PAINTS, TEAMS } from "../../../games/towers/art/palette.js";
import { stampSprite } from "../../../games/towers/art/shapes.js";
import { boxAround, fillBox } from "../../../games/towers/art/strokes.js";
import { CARDS, type CardId } from "../../../games/towers/rules/cards.js";
import { HAND_SIZE } from "../../../games/towers/rules/decks.js";
import type { Point } from "../../../games/towers/rules/field.js";
import { SPOTS, type Spot } from "../../../games/towers/rules/places.js";
import type { Brush, Picture, Stamp } from "../../../render/picture.js";
import { disc, letter, THEME } from "../../../render/theme.js";
import type { Detection } from "../../vision/detection.js";
import { KINDS } from "./displays.js";

/** A seat's cards, with how much better than waiting each is at its best spot. */
export interface Advice {
  readonly seat: Seat;
  readonly cards: readonly { readonly card: CardId; readonly spot: Spot; readonly gain: number }[];
}

const COLUMN = 168;
const ROW = { top: 32, pitch: 56, height: 50 };
const TAG = { width: 42, height: 18 };
/** Where each of the spots is in the little map of a half, in the order of `SPOTS`. */
const SPOT_DOTS: readonly Point[] = [
  { x: -10, y: 11 },
  { x: -10, y: -11 },
  { x: 0, y: 0 },
  { x: 10, y: -11 },
  { x: 10, y: 11 },
];

/** A tag shows what it was taken for and how surely. A swarm's tags would hide the swarm. */
function paintDetection(brush: Brush, stamp: Stamp, detection: Detection): void {
  const { box, kind, confidence } = detection;
  const seat = detection.team as Seat;
  for (const [colour, width] of [[PAINTS.white, 4] as const, [TEAMS[seat].team, 2] as const]) {
    brush.strokeStyle = colour;
    brush.lineWidth = width;
    brush.strokeRect(box.x, box.y, box.width, box.height);
  }
  const card = KINDS[kind];
  if (CARDS[card].count > 1) return;
  // Troops meet in a file down a lane, so the room is beside them, toward the middle.
  const beside = box.x < ARENA.width / 2 ? box.x + box.width + 2 : box.x - 2 - TAG.width;
  const [x, y] = [Math.round(beside), Math.round(box.y + (box.height - TAG.height) / 2)];
  fillBox(brush, { x, y, ...TAG }, PAINTS.white);
  stampSprite(stamp, { ...SPRITES[card], size: 16 }, seat, { x: x + 10, y: y + 9 });
  const percent = String(Math.min(99, Math.round(100 * confidence)));
  letter(brush, percent, x + 30, y + 10, { size: 13, bold: true, color: PAINTS.ink });
}

function paintAdvice(brush: Brush, stamp: Stamp, advice: Advice, left: number, bottom: Seat): void {
  const { seat, cards } = advice;
  const best = Math.max(0, ...cards.map(({ gain }) => gain));
  for (const [index, { card, spot, gain }] of cards.entries()) {
    const inHand = cards.length <= HAND_SIZE;
    const y = inHand ? cardPlace(index).y + CARD.height / 2 : ROW.top + index * ROW.pitch;
    const row = boxAround({ x: left + COLUMN / 2, y }, COLUMN - 8, ROW.height);
    fillBox(brush, row, gain === best ? TEAMS[seat].dark : THEME.line, 8);
    stampSprite(stamp, { ...SPRITES[card], size: 40 }, seat, { x: left + 30, y });
    const value = `${gain < 0 ? "−" : "+"}${Math.abs(gain).toFixed(1)}`;
    const color = gain > 0 ? THEME.ink : THEME.faintInk;
    letter(brush, value, left + 118, y + 1, { size: 22, bold: true, align: "right", color });
    for (const [each, dot] of SPOT_DOTS.entries()) {
      const chosen = SPOTS[each] === spot;
      const along = seat === bottom ? dot.y : -dot.y;
      disc(
        brush,
        left + 141 + dot.x,
        y + along,
        chosen ? 6 : 3,
        chosen ? THEME.gold : THEME.faintInk,
      );
    }
  }
}

/** The frame with a box around each detection, and a column of values for each seat advised. */
export function overlaid(
  frame: Picture,
  { detections, bottom }: { readonly detections: readonly Detection[]; readonly bottom: Seat },
  advice: readonly Advice[],
): Picture {
  const [width, { height }] = [frame.width + advice.length * COLUMN, frame];
  return {
    width,
    height,
    paint(brush, stamp) {
      fillBox(brush, { x: 0, y: 0, width, height }, THEME.background);
      frame.paint(brush, stamp);
      for (const detection of detections) paintDetection(brush, stamp, detection);
      for (const [column, each] of advice.entries()) {
        paintAdvice(brush, stamp, each, frame.width + column * COLUMN, bottom);
      }
    },
  };
}
