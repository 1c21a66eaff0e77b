import { say } from "./messages.js";
import type { OptionSpec, Options } from "./options.js";
import type { Position, Seat } from "./position.js";

/** For a game that goes in beats: each seat makes one move, in either order, and then it moves on. */
export interface Beats<Move = unknown, P extends Position<Move> = Position<Move>> {
  /** How long a beat lasts in real time. */
  readonly ms: number;
  /** The move of a seat that lets a beat go by. */
  idle(position: P, seat: Seat): Move;
}

/** A game with beats lists this among its options. */
export const MODE_OPTION: OptionSpec = {
  name: "mode",
  description: say("modeOption"),
  kind: "choice",
  choices: ["timed", "untimed"],
};

export function isTimed(options: Options): boolean {
  return options[MODE_OPTION.name] === "timed";
}

/** How many beats these moves complete. */
export function beatsIn(moves: readonly unknown[]): number {
  return Math.floor(moves.length / 2);
}
