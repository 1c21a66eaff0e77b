import { createCanvas } from "@napi-rs/canvas";
import { atRandom, fightOut, mustered } from "../../src/ai/towers/tactic.js";
import { trainer } from "../../src/ai/towers/trainer.js";
import { seededRandom } from "../../src/core/random.js";
import { Battle } from "../../src/games/towers/rules/battle.js";
import { READY_DECKS } from "../../src/games/towers/rules/decks.js";
import { painted } from "../../src/render/canvas.js";

/** Every `stride`th beat of a match that no network trained on. */
export function beatsOf(seed, stride) {
  const random = seededRandom(-seed);
  const beats = [];
  const musters = [mustered(random), mustered(random)];
  fightOut([trainer, atRandom], musters, random, (battle) => beats.push(battle.copy()));
  return beats.filter((_, beat) => beat % stride === stride - 1);
}

/** Blue holds warden, lancer, moth and gunner; Red moth, prism, wasps and warden. */
export function staged(...troops) {
  const muster = (deck) => ({ deck, cardLevel: 1, towerLevel: 1 });
  const battle = new Battle(muster(READY_DECKS.allround), muster(READY_DECKS.sky));
  for (const [seat, card, x, y] of troops) battle.sides[seat].deploy(card, { x, y });
  for (const unit of battle.sides.flatMap(({ units }) => units)) unit.arriving = 0;
  return battle;
}

/** Pictures in a chat window, each as `[picture, x, y, scale]`, with words and buttons around. */
export function chatWindow(width, height, background, ...shown) {
  const canvas = createCanvas(width, height);
  const brush = canvas.getContext("2d");
  brush.fillStyle = background;
  brush.fillRect(0, 0, width, height);
  for (const [row, colour] of ["#5865f2", "#248046", "#9fca78", "#da373c"].entries()) {
    brush.fillStyle = colour;
    brush.fillRect(4, 10 + 50 * row, 26, 36);
  }
  brush.imageSmoothingQuality = "medium";
  for (const [picture, x, y, scale] of shown) {
    brush.drawImage(painted(picture), x, y, picture.width * scale, picture.height * scale);
  }
  return canvas;
}
