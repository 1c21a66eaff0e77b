import { z } from "zod";
import { isTimed } from "../games/beats.js";
import type { CompleteGame, Setup } from "../games/game.js";
import { SEATS, type Seat } from "../games/position.js";
import type { Player } from "./player.js";

/** What a match needs whose beats go on by themselves. Its clock's `since` is when the beat began. */
export const realTimeSchema = z.object({
  beatMs: z.number(),
  /** The first beat begins once every member is. */
  ready: z.tuple([z.boolean(), z.boolean()]),
  /** What each seat will do at this beat. A new one replaces the old, so a record grows by beats alone. */
  intents: z.tuple([z.string().nullable(), z.string().nullable()]),
});
export type RealTime = z.infer<typeof realTimeSchema>;

interface Seated {
  readonly seats: readonly (Player | null)[];
  readonly realTime?: RealTime;
}

/** Two bots need no timer. */
export function realTimeFor(
  { beats }: CompleteGame,
  { setup, seats }: Seated & { readonly setup: Setup },
): RealTime | undefined {
  if (!beats || !isTimed(setup.options) || seats.every((player) => player?.kind === "bot")) {
    return undefined;
  }
  return { beatMs: beats.ms, ready: [false, false], intents: [null, null] };
}

/** The seats that a real-time match is waiting for before it begins. */
export function unready({ seats, realTime }: Seated): Seat[] {
  return SEATS.filter((seat) => realTime?.ready[seat] === false && seats[seat]?.kind !== "bot");
}

/** The bots that have yet to answer this beat. It waits for them, so a busy host costs them nothing. */
export function undecidedBots(match: Seated): Seat[] {
  if (unready(match).length > 0) return [];
  const { seats, realTime } = match;
  return SEATS.filter((seat) => realTime?.intents[seat] === null && seats[seat]?.kind === "bot");
}
