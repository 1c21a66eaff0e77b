import type { Brush, Picture, Stamp } from "../../../render/picture.js";
import { letter, THEME } from "../../../render/theme.js";
import { CARD_IDS, CARDS, type CardId } from "../rules/cards.js";
import { cardFace } from "./card-face.js";
import { HEART, SKYWARD, SWORD } from "./emblems.js";
import { CARD } from "./layout.js";
import { stampSprite } from "./shapes.js";
import { fillBox } from "./strokes.js";

const TILE = { width: 176, height: CARD.height + 16 };
const ACROSS = 4;
const MARGIN = 8;

function paintTile(brush: Brush, stamp: Stamp, card: CardId, x: number, y: number): void {
  const { health, damage, count, hitsAir } = CARDS[card];
  const tile = { x, y, width: TILE.width - MARGIN, height: TILE.height - MARGIN };
  fillBox(brush, tile, THEME.panel, 12);
  stamp(`towers card ${card} 0`, cardFace(card, 0), x + 4, y + 4);
  const left = x + CARD.width + 22;
  const style = { size: 17, bold: true, align: "left" } as const;
  let line = y + 22;
  for (const [emblem, amount] of [[HEART, health] as const, [SWORD, damage] as const]) {
    if (amount === 0) continue;
    stampSprite(stamp, emblem, 0, { x: left, y: line });
    letter(brush, String(amount), left + 14, line, style);
    line += 28;
  }
  if (count > 1) letter(brush, `×${count}`, left + 14, line, style);
  if (hitsAir) stampSprite(stamp, SKYWARD, 0, { x: left, y: y + 110 });
}

/** Cards in rows of four, each with its cost, health, damage, and an arrow if it hits fliers. */
export function cardsPicture(cards: readonly CardId[] = CARD_IDS): Picture {
  const width = MARGIN + ACROSS * TILE.width;
  const height = MARGIN + Math.ceil(cards.length / ACROSS) * TILE.height;
  return {
    width,
    height,
    paint(brush, stamp) {
      fillBox(brush, { x: 0, y: 0, width, height }, THEME.background);
      for (const [index, card] of cards.entries()) {
        const x = MARGIN + (index % ACROSS) * TILE.width;
        paintTile(brush, stamp, card, x, MARGIN + Math.floor(index / ACROSS) * TILE.height);
      }
    },
  };
}
