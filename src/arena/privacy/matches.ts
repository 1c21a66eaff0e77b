import { Refusal } from "../../core/refusal.js";
import { opponentOf, SEATS } from "../../games/position.js";
import type { Arena } from "../arena.js";
import type { Guild } from "../guild.js";
import { MATCH, type Match, seatOf } from "../match.js";
import { playerKey } from "../player.js";
import type { Posting } from "../rankings/records.js";
import { ERASED_NAME, erased, isErased } from "./erased.js";
import type { Subject } from "./subject.js";

/** Ends a live match. One that a member is leaving is resigned, or leaving would avoid a loss. */
export async function endMatch(arena: Arena, match: Match, leaver?: string): Promise<void> {
  const seat = leaver === undefined ? undefined : seatOf(match, leaver);
  const member = seat === undefined ? undefined : match.seats[seat];
  const ending = member ? arena.send(match, { type: "resign", member }) : arena.stopShowdown(match);
  await ending.catch((error) => {
    // It has just ended by itself.
    if (!(error instanceof Refusal)) throw error;
  });
}

/** The opponent's posting, which keeps the strength of whom they played but not who that was. */
function againstNobody(kept: Posting, gone: Posting | undefined): Posting {
  const { entry, ranking } = kept;
  const was = gone?.ranking;
  // Version 0.1 did not note it, and the deviation after the game is the nearest that is known.
  const against =
    ranking?.against ?? (was && { rating: was.ratingBefore, deviation: was.standing.deviation });
  return {
    ...kept,
    entry: { ...entry, opponent: ERASED_NAME },
    ranking: ranking && { ...ranking, against },
  };
}

function without(subject: Subject, match: Match): Match {
  const { game, hostId, postings, result } = match;
  const seats: Match["seats"] = [...match.seats];
  let kept = postings;
  for (const seat of SEATS) {
    const player = seats[seat];
    if (!player || !subject.is(game, player)) continue;
    seats[seat] = { kind: player.kind, ...erased() };
    const gone = kept?.find((posting) => posting.player === playerKey(player));
    kept = kept
      ?.filter((posting) => posting !== gone)
      .map((posting) => againstNobody(posting, gone));
  }
  // What an engine printed as it forfeited is its author's.
  const loser = result && result.winner !== null && match.seats[opponentOf(result.winner)];
  const isTheirWords = loser && subject.is(game, loser);
  return {
    ...match,
    seats,
    postings: kept,
    hostId: hostId === subject.memberId ? erased().id : hostId,
    result: isTheirWords ? { ...result, detail: undefined } : result,
  };
}

function isAnyoneElses({ seats, postings = [], tournamentId }: Match): boolean {
  const hasMember = seats.some((player) => player?.kind === "member" && !isErased(player));
  return hasMember || postings.length > 0 || tournamentId !== undefined;
}

/** Takes the member out of a match, which is deleted if it is nobody else's. Says if they were in it. */
export async function eraseFromMatch(
  arena: Arena,
  guild: Guild,
  subject: Subject,
  id: string,
): Promise<boolean> {
  const match = await guild.find(id);
  if (!match || !subject.isNamedIn(match)) return false;
  // It has begun since their games were ended, and is for the next pass.
  if (subject.isNeededIn(match) && guild.live.includes(match)) return true;
  const rest = without(subject, match);
  // The match is how these entries are found, so it is changed last.
  for (const posting of rest.postings ?? []) await arena.rankings.enter(guild.id, posting);
  await (isAnyoneElses(rest) ? guild.rewrite(rest) : arena.store.delete(MATCH, [guild.id, id]));
  return true;
}
