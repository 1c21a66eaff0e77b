import { Refusal } from "../core/refusal.js";
import { catalogue, type Text } from "../core/text.js";
import type { Limits } from "./limits.js";
import { type Match, seatOf } from "./match.js";
import { say } from "./messages.js";
import type { Proposal } from "./new-match.js";

/** How busy the whole process is. */
export interface Load {
  readonly limits: Limits;
  readonly games: number;
  showdowns(): number;
  realTimeGames(): number;
  /** Whether the match proposed would be one. */
  readonly isRealTime: boolean;
}

const sayOfLoad = catalogue("load", {
  gamesFull: "The bot is running its limit of {{limit}} games. Try again in a little while.",
  realTimeFull:
    "The bot is running its limit of {{limit}} timed games. Try again in a few minutes, or play with `mode:untimed`.",
  guildRealTimeFull:
    "{{limit}} timed games are already going here. Try again in a few minutes, or play with `mode:untimed`.",
  ownRealTimeFull:
    "You have already started {{limit}} timed games. Finish one first: see `/game list`.",
  showdownsFull:
    "The bot is running its limit of {{limit}} showdowns. Try again in a little while.",
});

/** Refuses a match for which there is no room. A tournament keeps to limits of its own. */
export function admit(proposal: Proposal, live: readonly Match[], load: Load): void {
  const { hostId, seats, showdown, tournamentId } = proposal;
  const { limits } = load;
  if (tournamentId) return;
  if (seats[0]?.kind === "member" && seats[1]?.kind === "member" && seats[0].id === seats[1].id) {
    throw new Refusal(say("selfChallenge"));
  }
  if (showdown) {
    const running = live.filter((match) => match.showdown);
    const own = running.filter((match) => match.hostId === hostId);
    within(own.length, limits.memberShowdowns, (limit) => say("ownShowdownsFull", limit));
    within(running.length, limits.guildShowdowns, (limit) => say("showdownsFull", limit));
    within(load.showdowns(), limits.showdowns, (limit) => sayOfLoad("showdownsFull", limit));
  }
  if (load.isRealTime) {
    const running = live.filter((match) => match.realTime);
    const own = running.filter((match) => match.hostId === hostId && !match.tournamentId);
    within(own.length, limits.memberRealTimeGames, (limit) => sayOfLoad("ownRealTimeFull", limit));
    within(running.length, limits.guildRealTimeGames, (limit) =>
      sayOfLoad("guildRealTimeFull", limit),
    );
    within(load.realTimeGames(), limits.realTimeGames, (limit) => sayOfLoad("realTimeFull", limit));
  }
  // Challenges from others do not count, or anyone could fill a member's allowance.
  const isOwn = (match: Match): boolean =>
    match.hostId === hostId || (match.status === "playing" && seatOf(match, hostId) !== undefined);
  const own = live.filter((match) => !match.tournamentId && isOwn(match));
  within(own.length, limits.memberGames, (limit) => say("memberFull", limit));
  within(live.length, limits.guildGames, (limit) => say("guildFull", limit));
  within(load.games, limits.games, (limit) => sayOfLoad("gamesFull", limit));
}

function within(count: number, limit: number, refusal: (blanks: { limit: number }) => Text): void {
  if (count >= limit) throw new Refusal(refusal({ limit }));
}
