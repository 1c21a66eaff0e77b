import type { Picture } from "../../render/picture.js";
import { battlePicture } from "./art/frame.js";
import { giveOrder, type TowersPosition } from "./position.js";
import { Battle } from "./rules/battle.js";

/** A longer battle takes longer steps, which bounds the file and the time that it takes to draw. */
const MOST_FRAMES = 240;
const FEWEST_TICKS = 5;
const FRAME_MS = { each: 120, last: 3000 };

/** The battle as the public saw it, but moving between the beats. */
export function* film({
  musters,
  history,
  battle: end,
}: TowersPosition): Generator<{ picture: Picture; milliseconds: number }> {
  const stride = Math.max(FEWEST_TICKS, Math.ceil(end.tick / MOST_FRAMES));
  const battle = new Battle(...musters);
  for (const [ply, move] of history.entries()) {
    giveOrder(battle, move);
    if (ply % 2 === 0) continue;
    const stills = battle.tick === 0 ? [battle.copy()] : [];
    battle.runBeat(({ tick }) => tick % stride === 0 && stills.push(battle.copy()));
    for (const still of stills) {
      yield { picture: battlePicture(still, null), milliseconds: FRAME_MS.each };
    }
  }
  yield { picture: battlePicture(end, null), milliseconds: FRAME_MS.last };
}
