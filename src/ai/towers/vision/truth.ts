import { opponentOf, type Seat } from "../../../games/position.js";
import { SPRITES } from "../../../games/towers/art/figures.js";
import { towerDigits, troopsIn } from "../../../games/towers/art/forces.js";
import { clockDigits, levelsShown } from "../../../games/towers/art/header.js";
import { LEVELS, pixelOf } from "../../../games/towers/art/layout.js";
import { boxAround } from "../../../games/towers/art/strokes.js";
import type { Battle } from "../../../games/towers/rules/battle.js";
import { CARD_IDS } from "../../../games/towers/rules/cards.js";
import type { Example } from "../../vision/lessons.js";
import { BLANK, KINDS, PHASE } from "./displays.js";

/** What a frame shows, according to the simulator. A unit counts however much of it is covered. */
export function truthOf(battle: Battle, viewer: Seat | null): Omit<Example, "raster"> {
  const bottom = viewer ?? 0;
  const own = viewer === null ? undefined : battle.sides[viewer];
  const towers = [bottom, opponentOf(bottom)].flatMap((seat) => battle.sides[seat].towers);
  return {
    things: troopsIn(battle, viewer).map((troop) => ({
      box: boxAround(pixelOf(troop, bottom), SPRITES[troop.card].size),
      kind: KINDS.indexOf(troop.card),
      team: troop.seat,
      health: troop.health / troop.fullHealth,
    })),
    labels: {
      hand: own?.hand.map((card) => CARD_IDS.indexOf(card)),
      energy: own && [own.energy],
      clock: [battle.suddenDeath ? PHASE.suddenDeath : PHASE.regular, ...clockDigits(battle)],
      levels: LEVELS.map((_, place) => levelsShown(battle)[place] ?? 0),
      towers: [...towers.map(towerDigits).join("")].map((digit) =>
        digit === " " ? BLANK : Number(digit),
      ),
    },
  };
}
