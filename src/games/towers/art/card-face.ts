import type { Brush, Picture } from "../../../render/picture.js";
import { letter } from "../../../render/theme.js";
import type { Seat } from "../../position.js";
import { CARDS, type CardId } from "../rules/cards.js";
import type { Point } from "../rules/field.js";
import { SPRITES } from "./figures.js";
import { CARD, CARD_FIGURE } from "./layout.js";
import { ENERGY_COLOUR, PAINTS } from "./palette.js";
import { paintFigure } from "./shapes.js";
import { fillBox, grown } from "./strokes.js";

const BACKDROPS = { troop: "#f3ead2", building: "#ddd3c0", spell: "#c9bdf0", flier: "#cdeef5" };
/** Three of a swarm stand for all of it. */
const SWARM: readonly Point[] = [
  { x: 0, y: -17 },
  { x: -19, y: 17 },
  { x: 19, y: 17 },
];

/** The six-sided stone that stands for energy. */
export function paintGem(brush: Brush, at: Point, radius: number, amount: number): void {
  brush.beginPath();
  for (let corner = 0; corner < 6; corner++) {
    const angle = (corner * Math.PI) / 3;
    brush.lineTo(at.x + radius * Math.cos(angle), at.y + radius * Math.sin(angle));
  }
  brush.fillStyle = ENERGY_COLOUR;
  brush.fill();
  const style = { size: 1.2 * radius, bold: true, color: PAINTS.ink };
  letter(brush, String(amount), at.x, at.y + 0.08 * radius, style);
}

/** A card's figure over its cost. */
export function cardFace(card: CardId, seat: Seat): Picture {
  const { kind, flies, count, cost } = CARDS[card];
  const { figure } = SPRITES[card];
  return {
    ...CARD,
    paint(brush) {
      const whole = { x: 0, y: 0, ...CARD };
      fillBox(brush, whole, PAINTS.iron, 10);
      const backdrop = BACKDROPS[flies ? "flier" : kind === "tower" ? "building" : kind];
      fillBox(brush, { ...grown(whole, -3), height: 84 }, backdrop, 8);
      if (count === 1) paintFigure(brush, figure, seat, CARD_FIGURE, 70);
      for (const { x, y } of count > 1 ? SWARM : []) {
        paintFigure(brush, figure, seat, { x: CARD_FIGURE.x + x, y: CARD_FIGURE.y + y }, 38);
      }
      paintGem(brush, { x: CARD.width / 2, y: 104 }, 19, cost);
    },
  };
}
