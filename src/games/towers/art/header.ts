import { THEME } from "../../../render/theme.js";
import type { Battle } from "../rules/battle.js";
import { KING } from "../rules/field.js";
import { MOST_TICKS, REGULAR_TICKS, TICKS_PER_SECOND } from "../rules/tempo.js";
import { BOLT, GUARD, HOURGLASS, KEEP, PLAYING_CARD, RUIN } from "./emblems.js";
import { ARENA, CLOCK, LEVELS } from "./layout.js";
import { TEAMS } from "./palette.js";
import type { Scene } from "./scene.js";
import { stampSprite } from "./shapes.js";
import { boxAround, fillBox, stampText } from "./strokes.js";

const DIGIT_SIZE = 28;
const TALLY = { size: 28, pitch: 26, inset: 44 };
const BADGE = { width: 41, height: 30, emblem: 20, digit: 20 };
const MIDDLE = ARENA.width / 2;

/** The minutes, tens of seconds and seconds that are left of regular time, or of sudden death. */
export function clockDigits({ tick, suddenDeath }: Battle): number[] {
  const left = Math.ceil(((suddenDeath ? MOST_TICKS : REGULAR_TICKS) - tick) / TICKS_PER_SECOND);
  return [Math.floor(left / 60), Math.floor((left % 60) / 10), left % 10];
}

/** The levels in the order of their places, or none if neither side has a handicap. */
export function levelsShown({ sides }: Battle): number[] {
  const levels = sides.flatMap(({ muster }) => [muster.cardLevel, muster.towerLevel]);
  return levels.some((level) => level > 1) ? levels : [];
}

export function paintLevels({ brush, stamp, battle }: Scene): void {
  for (const [place, level] of levelsShown(battle).entries()) {
    const { x, y } = LEVELS[place];
    const emblem = { ...(place % 2 === 0 ? PLAYING_CARD : GUARD), size: BADGE.emblem };
    fillBox(brush, boxAround({ x: x - 9, y }, BADGE.width, BADGE.height), THEME.line, 8);
    stampSprite(stamp, emblem, place < 2 ? 0 : 1, { x: x - 18, y });
    stampText(stamp, String(level), { x, y }, BADGE.digit);
  }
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
    const middle = seat === 0 ? TALLY.inset : ARENA.width - TALLY.inset;
    for (const [place, index] of [0, KING, 1].entries()) {
      const standing = index === KING ? KEEP : GUARD;
      const sprite = { ...(towers[index].fallen ? RUIN : standing), size: TALLY.size };
      stampSprite(stamp, sprite, seat, { x: middle + (place - 1) * TALLY.pitch, y });
    }
  }
}
