import { disc, ring } from "../../../render/theme.js";
import { type Play, SPELL_TICKS } from "../rules/battle.js";
import { CARDS } from "../rules/cards.js";
import type { Point } from "../rules/field.js";
import { isVisible } from "../rules/sight.js";
import { TICKS_PER_BEAT } from "../rules/tempo.js";
import type { Unit } from "../rules/unit.js";
import { SPARK } from "./emblems.js";
import { SPRITES } from "./figures.js";
import { FIELD, toPixels } from "./layout.js";
import { PAINTS, TEAMS } from "./palette.js";
import type { Scene } from "./scene.js";
import { stampSprite } from "./shapes.js";
import { segment } from "./strokes.js";

/** A blow from no further than this is struck, not shot. */
const ARMS_LENGTH = 1000;
const FLASH_TICKS = 8;
const BEAM = { thinnest: 2, widest: 7, ticksAPixel: 8 };
const SHARDS = 10;

function between(from: Point, to: Point, share: number): Point {
  return {
    x: Math.round(from.x + (to.x - from.x) * share),
    y: Math.round(from.y + (to.y - from.y) * share),
  };
}

/** A shot is shown in flight all through the reload, so that a still frame tells who aims at whom. */
function paintAttack({ brush, stamp, at }: Scene, unit: Unit, target: Unit): void {
  const { stats, seat } = unit;
  const [from, to] = [at(unit), at(target)];
  if (stats.range <= ARMS_LENGTH) {
    if (stats.count === 1) stampSprite(stamp, SPARK, seat, between(from, to, 0.55));
  } else if (stats.knack === "ramp") {
    const width = Math.min(BEAM.widest, BEAM.thinnest + unit.engaged / BEAM.ticksAPixel);
    const start = between(from, to, 0.2);
    segment(brush, start, to, TEAMS[seat].team, width + 2);
    segment(brush, start, to, PAINTS.white, width - 1);
  } else {
    const flown = 0.35 + 0.5 * (1 - unit.reloading / stats.reload);
    const shot = between(from, to, flown);
    const radius = stats.splash > 0 ? 5 : 3;
    segment(brush, between(from, to, flown - 0.2), shot, PAINTS.white, 2);
    disc(brush, shot.x, shot.y, radius + 1.5, TEAMS[seat].dark);
    disc(brush, shot.x, shot.y, radius - 0.5, PAINTS.gold);
  }
}

/** A shot by or at a hidden unit would give it away. */
export function paintAttacks(scene: Scene): void {
  for (const unit of scene.battle.sides.flatMap(({ units }) => units)) {
    const { target } = unit;
    if (unit.engaged <= 0 || !target || target.fallen) continue;
    if ([unit, target].every((each) => isVisible(each, scene.viewer))) {
      paintAttack(scene, unit, target);
    }
  }
}

function spellsOf({ battle }: Scene): Play[] {
  return battle.plays.filter(({ card }) => CARDS[card].kind === "spell");
}

/** How many ticks of the latest beat have run, from 1 to all of them. */
function ticksRun({ battle }: Scene): number {
  return ((battle.tick - 1) % TICKS_PER_BEAT) + 1;
}

/** Paints without spilling over the field's edge. */
export function onField({ brush }: Scene, paint: () => void): void {
  brush.save();
  brush.beginPath();
  brush.rect(FIELD.x, FIELD.y, FIELD.width, FIELD.height);
  brush.clip();
  paint();
  brush.restore();
}

/** The ground that a spell has struck stays marked to the end of its beat. */
export function paintBlasts(scene: Scene): void {
  const { brush } = scene;
  const since = ticksRun(scene) - SPELL_TICKS;
  for (const spell of spellsOf(scene)) {
    const middle = scene.at(spell);
    const radius = toPixels(CARDS[spell.card].splash);
    const colour = spell.card === "meteor" ? PAINTS.flame : PAINTS.ice;
    onField(scene, () => {
      ring(brush, middle, radius, 3, TEAMS[spell.seat].team);
      if (since <= 0) return;
      brush.globalAlpha = since <= FLASH_TICKS ? 0.9 : 0.5;
      disc(brush, middle.x, middle.y, radius - 1, colour);
      brush.globalAlpha = 1;
      for (let shard = 0; shard < SHARDS; shard++) {
        const angle = (2 * Math.PI * shard) / SHARDS;
        const rim = {
          x: middle.x + radius * Math.cos(angle),
          y: middle.y + radius * Math.sin(angle),
        };
        const start = between(middle, rim, shard % 2 ? 0.65 : 0.45);
        segment(brush, start, between(middle, rim, 0.88), PAINTS.white, 3);
      }
    });
  }
}

export function paintFallingSpells(scene: Scene): void {
  const left = SPELL_TICKS - ticksRun(scene);
  if (left < 0) return;
  for (const spell of spellsOf(scene)) {
    const { x, y } = scene.at(spell);
    const above = { x: x + 10 * left, y: y - 14 * left };
    onField(scene, () => stampSprite(scene.stamp, SPRITES[spell.card], spell.seat, above));
  }
}
