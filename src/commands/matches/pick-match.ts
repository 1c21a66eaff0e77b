import type { Arena } from "../../arena/arena.js";
import { DIRECT_MESSAGES, type Match, seatOf } from "../../arena/match.js";
import { Refusal } from "../../core/refusal.js";
import { joined, type Text } from "../../core/text.js";
import { actorsOf } from "../../games/position.js";
import type { Args } from "../args.js";
import type { Caller, CommandOption } from "../command.js";
import { say } from "./messages.js";
import { seatName } from "./wording.js";

const MOST_NAMED = 8;

export type Preference = (match: Match) => boolean;

export function plays({ member }: Caller): Preference {
  return (match) => seatOf(match, member.id) !== undefined;
}

/** A showdown is run by whoever started it, and by managers. */
export function runs({ member, isManager }: Caller): Preference {
  return ({ showdown, hostId }) => showdown !== undefined && (isManager || hostId === member.id);
}

export function isHere({ channelId }: Caller): Preference {
  return (match) => match.channelId === channelId;
}

export const hasStarted: Preference = (match) => match.status === "playing";

export function isTurnOf(arena: Arena, { member }: Caller): Preference {
  return (match) => {
    const seat = seatOf(match, member.id);
    if (seat === undefined || match.status !== "playing") return false;
    return actorsOf(arena.games.positionOf(match)).includes(seat);
  };
}

export function matchSummary(arena: Arena, match: Match): Text {
  const { name } = arena.games.get(match.game).game;
  const [first, second] = [seatName(match, 0), seatName(match, 1)];
  return say("listed", { id: { code: match.id }, game: name, first, second });
}

/** The live matches that the caller plays in, answers for or can see from here, newest first. */
export async function visibleMatches(arena: Arena, caller: Caller): Promise<Match[]> {
  const live = await arena.live(caller.guildId);
  const reasons = [plays(caller), runs(caller), isHere(caller)];
  return live.filter((match) => reasons.some((reason) => reason(match))).reverse();
}

export function matchOption(arena: Arena): CommandOption {
  return {
    name: "match",
    description: say("matchOption"),
    kind: "text",
    async suggest(caller) {
      const matches = await visibleMatches(arena, caller);
      const ownFirst = [...new Set([...matches.filter(plays(caller)), ...matches])];
      return ownFirst.map((match) => ({
        name: matchSummary(arena, match),
        value: match.id,
      }));
    },
  };
}

/** The match that the `match` option names, if it was given. */
export async function namedMatch(
  arena: Arena,
  caller: Caller,
  args: Args,
): Promise<Match | undefined> {
  const typed = args.text("match")?.toLowerCase();
  if (typed === undefined) return undefined;
  // An id may be pasted along with the words around it.
  const id = /\w{10,40}/.exec(typed)?.[0] ?? typed.replace(/\W/g, "?").slice(0, 40);
  const match = await arena.match({ guildId: caller.guildId, id });
  // Everyone's direct messages share a guild, but none is another's to see.
  if (caller.guildId === DIRECT_MESSAGES && match.hostId !== caller.member.id) {
    throw new Refusal(say("notYours"));
  }
  return match;
}

/** Applies each preference in turn, skipping any that would leave nothing. */
export function narrowed(matches: readonly Match[], preferences: readonly Preference[]): Match[] {
  return preferences.reduce<Match[]>(
    (left, prefer) => {
      const preferred = left.length > 1 ? left.filter(prefer) : left;
      return preferred.length > 0 ? preferred : left;
    },
    [...matches],
  );
}

export function noGame(arena: Arena): Refusal {
  return new Refusal(say("noGame", { command: { code: `/${arena.games.ids[0]}` } }));
}

/** The caller's match that a command is about. If it could be several, they are asked which. */
export async function ownMatch(
  arena: Arena,
  caller: Caller,
  args: Args,
  ...preferences: Preference[]
): Promise<Match> {
  const named = await namedMatch(arena, caller, args);
  if (named) return named;
  const own = (await arena.live(caller.guildId)).filter(plays(caller));
  return theOnly(arena, narrowed(own, [isHere(caller), ...preferences]));
}

/** The one match among these. Refuses none or several. */
export function theOnly(arena: Arena, matches: readonly Match[]): Match {
  if (matches.length === 0) throw noGame(arena);
  if (matches.length === 1) return matches[0];
  const games = matches.slice(-MOST_NAMED).map((match) => matchSummary(arena, match));
  throw new Refusal(say("whichGame", { games: joined(games, "\n") }));
}
