import { CARD_IDS, type CardId } from "../../../games/towers/rules/cards.js";
import {
  facing,
  HEIGHT,
  type Point,
  TOWER_SITES,
  WIDTH,
} from "../../../games/towers/rules/field.js";
import type { Sight } from "../../../games/towers/rules/sight.js";
import { MOST_ENERGY, MOST_TICKS, TICKS_PER_SECOND } from "../../../games/towers/rules/tempo.js";
import type { Shape } from "../../nn/windows.js";

const SIDE = 64;
export const PLANES: Shape = { height: SIDE, width: SIDE, channels: 4 };
/** The first two planes hold the health of its own forces and of the enemy's. */
const CARD_PLANE = 2;
const PANEL_PLANE = 3;

/** In pixels. */
const UNIT_RADIUS = 1;
const TOWER_RADIUS = 3;
const BAR_HEIGHT = 8;
const CARD_WIDTH = 4;

type Box = readonly [left: number, top: number, width: number, height: number];

function boxAround({ x, y }: Point, radius: number): Box {
  const [column, row] = [Math.floor((x * SIDE) / WIDTH), Math.floor((y * SIDE) / HEIGHT)];
  return [column - radius, row - radius, 2 * radius + 1, 2 * radius + 1];
}

function shadeOf(card: CardId): number {
  return (CARD_IDS.indexOf(card) + 1) / CARD_IDS.length;
}

/**
 * Draws the network's input. Three planes show the field, stretched over the whole square. The last
 * has bars for the energy and the clock, and a lamp for each card in hand.
 */
export function drawPlanes(sight: Sight, picture: Float32Array): void {
  const paint = (plane: number, [left, top, width, height]: Box, value: number): void => {
    for (let y = Math.max(0, top); y < Math.min(SIDE, top + height); y++) {
      for (let x = Math.max(0, left); x < Math.min(SIDE, left + width); x++) {
        picture[(y * SIDE + x) * PLANES.channels + plane] = value;
      }
    }
  };
  picture.fill(0);
  for (const plane of [0, 1] as const) {
    const { towers, units } = plane === 0 ? sight.own : sight.enemy;
    for (const [at, health] of towers.entries()) {
      paint(plane, boxAround(facing(plane, TOWER_SITES[at]), TOWER_RADIUS), health);
    }
    for (const unit of units) {
      const box = boxAround(unit, UNIT_RADIUS);
      paint(plane, box, unit.health);
      paint(CARD_PLANE, box, shadeOf(unit.card));
    }
  }
  const bars = [sight.energy / MOST_ENERGY, (sight.seconds * TICKS_PER_SECOND) / MOST_TICKS];
  for (const [at, share] of bars.entries()) {
    paint(PANEL_PLANE, [0, at * BAR_HEIGHT, Math.round(share * SIDE), BAR_HEIGHT], 1);
  }
  for (const card of sight.hand) {
    paint(PANEL_PLANE, [CARD_IDS.indexOf(card) * CARD_WIDTH, SIDE / 2, CARD_WIDTH, BAR_HEIGHT], 1);
  }
}
