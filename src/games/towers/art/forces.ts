import type { Rectangle } from "../../../render/picture.js";
import { ring } from "../../../render/theme.js";
import type { Seat } from "../../position.js";
import type { Battle } from "../rules/battle.js";
import type { CardId } from "../rules/cards.js";
import { isCharging } from "../rules/combat.js";
import { KING } from "../rules/field.js";
import { isVisible } from "../rules/sight.js";
import type { Unit } from "../rules/unit.js";
import { GUARD, KEEP, RUIN } from "./emblems.js";
import { SPRITES } from "./figures.js";
import { pixelOf, TOWER_DIGITS } from "./layout.js";
import { PAINTS, SHADOW, TEAMS } from "./palette.js";
import type { Scene } from "./scene.js";
import { stampSprite } from "./shapes.js";
import { boxAround, fillBox, grown, segment, stampText } from "./strokes.js";

/** How solid a hidden unit looks to its owner. */
const GHOST = 0.55;
const FLYING_HEIGHT = 12;

export type Troop = Unit & { readonly card: CardId };

/** The troops and buildings that the viewer may see, the furthest and lowest first. */
export function troopsIn(battle: Battle, viewer: Seat | null): Troop[] {
  const depth = (unit: Unit): number => pixelOf(unit, viewer ?? 0).y;
  return battle.sides
    .flatMap(({ units }) => units)
    .filter((unit): unit is Troop => unit.card !== null && isVisible(unit, viewer))
    .sort((a, b) => Number(a.stats.flies) - Number(b.stats.flies) || depth(a) - depth(b));
}

export function paintTowers({ battle, stamp, at }: Scene): void {
  for (const { towers, seat } of battle.sides) {
    for (const [index, tower] of towers.entries()) {
      const standing = index === KING ? KEEP : GUARD;
      stampSprite(stamp, tower.fallen ? RUIN : standing, seat, at(tower));
    }
  }
}

function paintShadow({ brush, at }: Scene, troop: Troop): void {
  const { x, y } = at(troop);
  const { size } = SPRITES[troop.card];
  const below = 0.42 * size + (troop.stats.flies ? FLYING_HEIGHT : 0);
  brush.beginPath();
  brush.ellipse(x, y + below, 0.42 * size, 0.16 * size, 0, 0, 2 * Math.PI);
  brush.fillStyle = SHADOW;
  brush.fill();
}

function paintDust({ brush, at, viewer }: Scene, troop: Troop): void {
  const { x, y } = at(troop);
  const behind = troop.seat === (viewer ?? 0) ? 1 : -1;
  for (const across of [-12, 0, 12]) {
    const [from, to] = [30, across ? 40 : 48].map((far) => ({
      x: x + across,
      y: y + behind * far,
    }));
    segment(brush, from, to, PAINTS.white, 3);
  }
}

export function paintTroops(scene: Scene, troops: readonly Troop[]): void {
  const { brush, stamp, at } = scene;
  for (const troop of troops) if (!troop.hidden) paintShadow(scene, troop);
  for (const troop of troops) {
    const sprite = SPRITES[troop.card];
    const place = at(troop);
    if (isCharging(troop)) paintDust(scene, troop);
    if (troop.arriving > 0) {
      ring(brush, place, sprite.size / 2 + troop.arriving, 3, TEAMS[troop.seat].light);
    }
    brush.globalAlpha = troop.hidden ? GHOST : 1;
    stampSprite(stamp, sprite, troop.seat, place);
    brush.globalAlpha = 1;
    if (troop.shield > 0) ring(brush, place, sprite.size / 2 + 4, 3, PAINTS.ice);
  }
}

function paintBar({ brush }: Scene, unit: Unit, bar: Rectangle): void {
  fillBox(brush, grown(bar, 1), PAINTS.ink);
  const width = Math.ceil((bar.width * unit.health) / unit.fullHealth);
  fillBox(brush, { ...bar, width }, TEAMS[unit.seat].light);
}

/** A tower's health as it is written: a percentage in three places, or blanks once it has fallen. */
export function towerDigits({ fallen, health, fullHealth }: Unit): string {
  const percent = Math.max(1, Math.floor((100 * health) / fullHealth));
  return (fallen ? "" : String(percent)).padStart(TOWER_DIGITS.across.length);
}

function paintPlate(scene: Scene, tower: Unit): void {
  const { brush, stamp, at } = scene;
  const { x, y: middle } = at(tower);
  const y = middle + TOWER_DIGITS.y;
  fillBox(brush, boxAround({ x, y: y + 3 }, 54, 28), PAINTS.ink, 4);
  for (const [place, digit] of [...towerDigits(tower)].entries()) {
    stampText(stamp, digit, { x: x + TOWER_DIGITS.across[place], y }, 18);
  }
  stampText(stamp, "%", { x: x + 17, y: y + 1 }, 13);
  paintBar(scene, tower, boxAround({ x, y: y + 12 }, 48, 4));
}

/** Health goes over everything else, so that a crowd never hides it. */
export function paintHealth(scene: Scene, troops: readonly Troop[]): void {
  for (const troop of troops) {
    const { x, y } = scene.at(troop);
    const { size } = SPRITES[troop.card];
    const width = troop.stats.count > 1 ? 16 : 32;
    paintBar(scene, troop, boxAround({ x, y: y - size / 2 - 1 }, width, 4));
  }
  for (const { towers } of scene.battle.sides) {
    for (const tower of towers) if (!tower.fallen) paintPlate(scene, tower);
  }
}
