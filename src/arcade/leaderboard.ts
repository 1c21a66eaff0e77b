import type { Arena } from "../arena/arena.js";
import { DIVISIONS, type Division } from "../arena/rankings/records.js";
import { ORDERS, type Order } from "../arena/rankings/table.js";
import { idOf } from "./data.js";

export interface LeaderboardQuery {
  readonly guildId: string;
  readonly game: string;
  /** 10 by default. There is no cap. */
  readonly limit?: number;
  /** How many rows to skip. */
  readonly offset?: number;
  /** `rating` by default. */
  readonly by?: Order;
  /** `members` by default; `bots` has the results of showdowns. */
  readonly table?: Division;
  /** Counted from 1. By default the one that is going. */
  readonly season?: number;
}

export interface LeaderboardRow {
  readonly rank: number;
  readonly id: string;
  readonly name: string;
  /** Glicko-2, rounded. */
  readonly rating: number;
  /** How uncertain the rating is, from 350 for a newcomer down. */
  readonly deviation: number;
  readonly points: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export async function leaderboard(
  arena: Arena,
  query: LeaderboardQuery,
): Promise<LeaderboardRow[]> {
  const guildId = idOf(query.guildId, "guildId");
  const { game, limit = 10, offset = 0, by = "rating", table = "members" } = query;
  if (!(limit >= 0 && offset >= 0)) throw new RangeError("limit and offset must be 0 or more.");
  if (!ORDERS.includes(by)) throw new RangeError(`by must be ${ORDERS.join(" or ")}.`);
  if (!DIVISIONS.includes(table)) throw new RangeError(`table must be ${DIVISIONS.join(" or ")}.`);
  const { id: gameId } = arena.games.get(game).game;
  await arena.caughtUp(guildId);
  const { number } = await arena.rankings.seasons.find(guildId, query.season);
  const standings = (await arena.rankings.table([guildId, gameId, table], number)).ordered(by);
  return standings.slice(offset, offset + limit).map((standing, index) => {
    const { id, name, points, wins, draws, losses } = standing;
    const [rating, deviation] = [Math.round(standing.rating), Math.round(standing.deviation)];
    return { rank: offset + index + 1, id, name, rating, deviation, points, wins, draws, losses };
  });
}
