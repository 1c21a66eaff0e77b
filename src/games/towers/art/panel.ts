import type { Picture } from "../../../render/picture.js";
import { ring, THEME } from "../../../render/theme.js";
import { opponentOf } from "../../position.js";
import { CARDS } from "../rules/cards.js";
import { HAND_SIZE } from "../rules/decks.js";
import { landingOf } from "../rules/landing.js";
import type { Side } from "../rules/side.js";
import { MOST_ENERGY, SPARKS_PER_ENERGY } from "../rules/tempo.js";
import { cardFace, paintGem } from "./card-face.js";
import { onField } from "./effects.js";
import { CARD, cardPlace, ENERGY, PANEL, PANEL_BAND, toPixels } from "./layout.js";
import { ENERGY_COLOUR, PAINTS, TEAMS } from "./palette.js";
import type { Scene } from "./scene.js";
import { fillBox, grown, segment } from "./strokes.js";

const UNAFFORDABLE = "rgba(43, 48, 59, 0.4)";
const GEM_RADIUS = 34;
const NEXT = { x: 526, y: 682, scale: 0.75 };
const TARGET_RADIUS = 16;

/** A cell for each energy, filling upward beside the hand. */
function paintEnergy({ brush, stamp }: Scene, { energy, sparks }: Side): void {
  const gem: Picture = {
    width: 2 * GEM_RADIUS,
    height: 2 * GEM_RADIUS,
    paint: (own) => paintGem(own, { x: GEM_RADIUS, y: GEM_RADIUS }, GEM_RADIUS, energy),
  };
  stamp(`towers energy ${energy}`, gem, ENERGY.x - GEM_RADIUS, ENERGY.y - GEM_RADIUS);
  const [top, foot] = [cardPlace(0).y, cardPlace(HAND_SIZE - 1).y + CARD.height];
  const pitch = Math.floor((foot - top) / MOST_ENERGY);
  for (let cell = 0; cell < MOST_ENERGY; cell++) {
    const box = { x: 493, y: foot - (cell + 1) * pitch + 4, width: 14, height: pitch - 4 };
    const share = Math.min(1, Math.max(0, sparks / SPARKS_PER_ENERGY - cell));
    const height = Math.round(share * box.height);
    fillBox(brush, box, THEME.background);
    const colour = share === 1 ? ENERGY_COLOUR : THEME.line;
    fillBox(brush, { ...box, y: box.y + box.height - height, height }, colour);
  }
}

function paintHand({ brush, stamp }: Scene, { hand, seat, order, energy }: Side): void {
  for (const [slot, card] of hand.entries()) {
    const place = cardPlace(slot);
    if (card === order?.card) fillBox(brush, grown(place, 5), PAINTS.gold, 14);
    stamp(`towers card ${card} ${seat}`, cardFace(card, seat), place.x, place.y);
    if (CARDS[card].cost > energy) fillBox(brush, place, UNAFFORDABLE, 10);
  }
}

/** The next card, smaller, under an arrow that points to the hand. */
function paintNext({ stamp }: Scene, { queue: [card], seat }: Side): void {
  const arrow = 30;
  const [width, height] = [CARD.width * NEXT.scale, CARD.height * NEXT.scale];
  const part: Picture = {
    width,
    height: height + arrow,
    paint(brush, own) {
      const tip = { x: width / 2, y: 6 };
      brush.lineCap = "round";
      for (const x of [tip.x - 12, tip.x + 12])
        segment(brush, tip, { x, y: 18 }, THEME.faintInk, 5);
      brush.translate(0, arrow);
      brush.scale(NEXT.scale, NEXT.scale);
      cardFace(card, seat).paint(brush, own);
    },
  };
  stamp(`towers next ${card} ${seat}`, part, NEXT.x, NEXT.y - arrow);
}

/** Where the queued card would land if it were played now. */
export function paintOrder(scene: Scene, { order, seat }: Side): void {
  if (!order) return;
  const { brush, battle } = scene;
  const { x, y } = scene.at(landingOf(order, battle.sides[opponentOf(seat)]));
  const { kind, splash } = CARDS[order.card];
  const radius = kind === "spell" ? toPixels(splash) : TARGET_RADIUS;
  onField(scene, () => {
    for (const [colour, width] of [[PAINTS.ink, 5] as const, [PAINTS.gold, 3] as const]) {
      ring(brush, { x, y }, radius, width, colour);
      segment(brush, { x: x - 8, y }, { x: x + 8, y }, colour, width);
      segment(brush, { x, y: y - 8 }, { x, y: y + 8 }, colour, width);
    }
  });
}

export function paintPanel(scene: Scene, side: Side): void {
  fillBox(scene.brush, PANEL, THEME.panel);
  fillBox(scene.brush, PANEL_BAND, TEAMS[side.seat].team);
  paintEnergy(scene, side);
  paintHand(scene, side);
  paintNext(scene, side);
}
