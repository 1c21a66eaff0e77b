import parseDuration from "parse-duration";
import { z } from "zod";
import { Refusal } from "../core/refusal.js";
import { clipped, type Text } from "../core/text.js";
import type { Seat } from "../games/position.js";
import { say } from "./messages.js";

const SECOND = 1000;
const DAY = 86_400 * SECOND;
const LONGEST = 30 * DAY;

/** `time` is for each move, unless there is an increment (even of 0): then it is for the game. */
export const timeControlSchema = z.object({ time: z.number(), increment: z.number().optional() });
export type TimeControl = z.infer<typeof timeControlSchema>;

/** Every game has a clock, so that walking away never avoids a loss. */
export const DEFAULT_TIME_CONTROL: TimeControl = { time: DAY };

/** `left` is what each seat had at the moment `since`, in its guild's time. */
export const clockSchema = z.object({
  control: timeControlSchema,
  left: z.tuple([z.number(), z.number()]),
  since: z.number(),
});
export type Clock = z.infer<typeof clockSchema>;

const NUMBER = /^\d+(\.\d+)?$/;
const DURATION = /^(\d+(\.\d+)?\s*[a-z]+\s*)+$/;
const SCOPE = /\s*(?:\/|per|an?|each)\s*(move|game)$/;

/** A duration such as `90s` or `1h 30m`, in milliseconds. A bare number is in `unit`. */
export function readDuration(text: string, unit: "s" | "m"): number | undefined {
  const spelled = text.trim().toLowerCase();
  if (!NUMBER.test(spelled) && !DURATION.test(spelled)) return undefined;
  const parts = spelled.match(/[\d.]+\s*[a-z]*/g) ?? [];
  const lengths = parts.map((part) => parseDuration(NUMBER.test(part) ? part + unit : part));
  if (lengths.includes(null)) return undefined;
  return Math.round(lengths.reduce<number>((sum, length) => sum + (length ?? 0), 0));
}

/** Reads `30s`, `2 days per move`, `5+3`, `1h+30s` or `10m/game`. */
export function readTimeControl(text: string): TimeControl {
  const typed = clipped(text.trim());
  const spelled = typed.toLowerCase().replace(/(\d),(\d{1,2})(?!\d)/g, "$1.$2");
  if (NUMBER.test(spelled)) throw new Refusal(say("bareClock", { clock: spelled }));
  const [first, ...added] = spelled.replace(SCOPE, "").split(/[+|]/);
  const forGame = added.length > 0 || SCOPE.exec(spelled)?.[1] === "game";
  const time = readDuration(first, forGame ? "m" : "s");
  const increment = readDuration(added[0] ?? "0", "s");
  if (time === undefined || increment === undefined || added.length > 1) {
    throw new Refusal(say("badClock", { clock: { code: typed } }));
  }
  if (time < SECOND || time > LONGEST || increment > LONGEST) throw new Refusal(say("clockRange"));
  return forGame ? { time, increment } : { time };
}

export function durationText(milliseconds: number): Text {
  return { duration: milliseconds };
}

export function timeControlText({ time, increment }: TimeControl): Text {
  const blanks = { time: durationText(time), increment: durationText(increment ?? 0) };
  if (increment === undefined) return say("perMove", blanks);
  return say(increment === 0 ? "perGame" : "withIncrement", blanks);
}

export function startedClock(control: TimeControl, now: number): Clock {
  return { control, left: [control.time, control.time], since: now };
}

/** The clock for a new turn, once each seat has paid `spent` and `mover` has had its increment. */
export function pressed(
  { control, left }: Clock,
  spent: (seat: Seat) => number,
  mover: Seat | undefined,
  now: number,
): Clock {
  const { increment } = control;
  if (increment === undefined) return startedClock(control, now);
  const after = (seat: Seat): number =>
    Math.max(0, left[seat] - spent(seat)) + (seat === mover ? increment : 0);
  return { control, left: [after(0), after(1)], since: now };
}
