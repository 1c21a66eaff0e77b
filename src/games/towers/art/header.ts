import { THEME } from "../../../render/theme.js";
import type { Battle } from "../rules/battle.js";
import { KING } from "../rules/field.js";
import { MOST_TICKS, REGULAR_TICKS, TICKS_PER_SECOND } from "../rules/tempo.js";
import { BOLT, GUARD, HOURGLASS, KEEP, RUIN } from "./emblems.js";
import { ARENA, CLOCK, FIELD } from "./layout.js";
import { TEAMS } from "./palette.js";
import type { Scene } from "./scene.js";
import { stampSprite } from "./shapes.js";
import { boxAround, fillBox, stampText } from "./strokes.js";

const DIGIT_SIZE = 28;
const TALLY = { size: 32, pitch: 34 };
const MIDDLE = ARENA.width / 2;

/** The minutes, tens of seconds and seconds that are left of regular time, or of sudden death. */
export function clockDigits({ tick, suddenDeath }: Battle): number[] {
  const left = Math.ceil(((suddenDeath ? MOST_TICKS : REGULAR_TICKS) - tick) / TICKS_PER_SECOND);
  return [Math.floor(left / 60), Math.floor((left % 60) / 10), left % 10];
}

/** The clock, between the towers that each side has left. */
export function paintHeader({ brush, stamp, battle }: Scene): void {
  const { y, phase, digits } = CLOCK;
  const { suddenDeath } = battle;
  const face = boxAround({ x: MIDDLE, y }, 132, 36);
  fillBox(brush, face, suddenDeath ? TEAMS[1].dark : THEME.panel, 18);
  stampSprite(stamp, suddenDeath ? BOLT : HOURGLASS, 0, { x: phase, y });
  for (const [place, digit] of clockDigits(battle).entries()) {
    stampText(stamp, String(digit), { x: digits[place], y }, DIGIT_SIZE);
  }
  stampText(stamp, ":", { x: (digits[0] + digits[1]) / 2, y: y - 2 }, DIGIT_SIZE);
  for (const { seat, towers } of battle.sides) {
    const middle = MIDDLE + (seat === 0 ? -1 : 1) * (FIELD.width / 2 - 1.5 * TALLY.pitch);
    for (const [place, index] of [0, KING, 1].entries()) {
      const standing = index === KING ? KEEP : GUARD;
      const sprite = { ...(towers[index].fallen ? RUIN : standing), size: TALLY.size };
      stampSprite(stamp, sprite, seat, { x: middle + (place - 1) * TALLY.pitch, y });
    }
  }
}
