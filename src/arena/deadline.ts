import { actorsOf, type Position, SEATS, type Seat } from "../games/position.js";
import type { Match } from "./match.js";
import { undecidedBots, unready } from "./real-time.js";

const CHALLENGE_MS = 15 * 60_000;
/** Short, since whoever is ready first must still be there when the game begins. */
const GETTING_READY_MS = 5 * 60_000;

/** The seats whose clocks are running. A bot pays only for the time it reports having thought. */
export function membersToAct(match: Match, position: Position): Seat[] {
  const actors = actorsOf(position);
  return SEATS.filter((seat) => actors.includes(seat) && match.seats[seat]?.kind === "member");
}

/** When, in guild time, the match lapses or its beat comes, and whose time will have run out. */
export function deadlineOf(
  match: Match,
  position: Position,
): { readonly at: number; readonly seat?: Seat } | undefined {
  const { since, left } = match.clock;
  if (match.status === "over") return undefined;
  if (match.status === "offered") return { at: since + CHALLENGE_MS };
  if (match.realTime) {
    const [absent] = unready(match);
    if (absent !== undefined) return { at: since + GETTING_READY_MS, seat: absent };
    return undecidedBots(match).length > 0 ? undefined : { at: since + match.realTime.beatMs };
  }
  const [seat] = membersToAct(match, position).sort((a, b) => left[a] - left[b]);
  return seat === undefined ? undefined : { at: since + left[seat], seat };
}
