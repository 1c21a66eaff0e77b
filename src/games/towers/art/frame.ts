import type { Picture } from "../../../render/picture.js";
import type { Seat } from "../../position.js";
import type { Battle } from "../rules/battle.js";
import { paintAttacks, paintBlasts, paintFallingSpells } from "./effects.js";
import { paintHealth, paintTowers, paintTroops, troopsIn } from "./forces.js";
import { groundPicture } from "./ground.js";
import { paintHeader, paintLevels } from "./header.js";
import { ARENA, PANEL, pixelOf } from "./layout.js";
import { paintOrder, paintPanel } from "./panel.js";
import type { Scene } from "./scene.js";

/**
 * The battle as a seat sees it, or as everybody may if `viewer` is null. It shows the battle as it
 * is when the picture is painted.
 */
export function battlePicture(battle: Battle, viewer: Seat | null): Picture {
  const bottom = viewer ?? 0;
  return {
    width: ARENA.width + (viewer === null ? 0 : PANEL.width),
    height: ARENA.height,
    paint(brush, stamp) {
      const scene: Scene = { brush, stamp, battle, viewer, at: (point) => pixelOf(point, bottom) };
      const own = viewer === null ? null : battle.sides[viewer];
      const troops = troopsIn(battle, viewer);
      stamp(`towers ground ${bottom}`, groundPicture(bottom), 0, 0);
      paintBlasts(scene);
      paintTowers(scene);
      if (own) paintOrder(scene, own);
      paintTroops(scene, troops);
      paintAttacks(scene);
      paintFallingSpells(scene);
      paintHealth(scene, troops);
      paintHeader(scene);
      paintLevels(scene);
      if (own) paintPanel(scene, own);
    },
  };
}
