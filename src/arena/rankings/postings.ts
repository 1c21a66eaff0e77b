import { opponentOf, SEATS, type Seat } from "../../games/position.js";
import { type Match, playersOf, type Result, unratedBecause } from "../match.js";
import { type Player, playerKey } from "../player.js";
import { isErased } from "../privacy/erased.js";
import { anchored, NEWCOMER, type Rating, rated, rested } from "./rating.js";
import type { Career, Division, HistoryEntry, Posting, Standing, TableHead } from "./records.js";

export const POINTS = { win: 2, draw: 1, loss: 0 } as const;

/** The most points that a member can win from bots in one game's table in a day (UTC). */
const DAILY_BOT_POINTS = 10;

/** How far wins can lift a member above a bot. A hint unrates a loss, so wins alone must not do more. */
const ABOVE_A_BOT = 300;

const DAY_MS = 86_400_000;

/** A player's records before the match. */
export interface Account {
  readonly career: Career;
  readonly standing?: Standing;
}

export function divisionOf(match: Match): Division {
  return match.seats.every((player) => player?.kind === "bot") ? "bots" : "members";
}

function ratingOf(player: Player, { standing }: Account, date: number): Rating {
  if (player.kind === "bot" && player.anchor !== undefined) return anchored(player.anchor);
  return standing ? rested(standing, date - standing.playedAt) : NEWCOMER;
}

/** What a finished match changes for each player who keeps a record of it. */
export function postingsFor(
  match: Match,
  { winner, endedAt }: Result,
  accounts: readonly Account[],
  headBefore: TableHead,
): Posting[] {
  const players = playersOf(match);
  const division = divisionOf(match);
  const ratings = SEATS.map((seat) => ratingOf(players[seat], accounts[seat], endedAt));
  const counts = unratedBecause(match) === undefined;
  const day = Math.floor(endedAt / DAY_MS);
  let head = headBefore;

  function posting(seat: Seat): Posting {
    const [player, opponent] = [players[seat], players[opponentOf(seat)]];
    const { career: careerBefore, standing: before } = accounts[seat];
    const result = winner === null ? "draw" : winner === seat ? "win" : "loss";
    const career: Career = { ...careerBefore, played: careerBefore.played + 1 };
    const about = { matchId: match.id, game: match.game, endedAt, opponent: opponent.name };
    const entry: HistoryEntry = { ...about, result, points: 0 };
    if (!counts) return { player: playerKey(player), career, entry };

    let points: number = POINTS[result];
    let after = rated(ratings[seat], ratings[opponentOf(seat)], points / POINTS.win);
    if (player.kind === "bot" && player.anchor !== undefined) after = ratings[seat];
    if (player.kind === "member" && opponent.kind === "bot") {
      const taken = career.botPoints?.day === day ? career.botPoints.points : 0;
      points = Math.min(points, DAILY_BOT_POINTS - taken);
      career.botPoints = { day, points: taken + points };
      // Past the cap or the ceiling a rating can still fall, but no longer rise.
      const ceiling = Math.max(opponent.anchor ?? 0, NEWCOMER.rating) + ABOVE_A_BOT;
      const most = Math.max(ratings[seat].rating, taken < DAILY_BOT_POINTS ? ceiling : 0);
      after = { ...after, rating: Math.min(after.rating, most) };
    }
    const slot = career.slot ?? head.size;
    head = { size: Math.max(head.size, slot + 1), revision: head.revision + 1 };
    const standing: Standing = {
      id: playerKey(player),
      name: player.name,
      ...after,
      points: (before?.points ?? 0) + points,
      wins: (before?.wins ?? 0) + Number(result === "win"),
      draws: (before?.draws ?? 0) + Number(result === "draw"),
      losses: (before?.losses ?? 0) + Number(result === "loss"),
      playedAt: endedAt,
    };
    const capped = points < POINTS[result];
    const { rating, deviation } = ratings[opponentOf(seat)];
    const going = { ratingBefore: ratings[seat].rating, against: { rating, deviation } };
    return {
      player: playerKey(player),
      career: { ...career, slot },
      entry: { ...entry, points, rating: after.rating },
      ranking: { division, slot, head, standing, ...going, capped },
    };
  }

  const keepsRecord = (seat: Seat): boolean =>
    !isErased(players[seat]) &&
    (players[seat].kind === "member" || (division === "bots" && counts));
  return SEATS.filter(keepsRecord).map(posting);
}
