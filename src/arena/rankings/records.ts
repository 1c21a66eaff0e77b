import { z } from "zod";
import type { RecordKind } from "../../store/store.js";
import { NEWCOMER } from "./rating.js";

/** People and bots are ranked apart. */
export const DIVISIONS = ["members", "bots"] as const;
export type Division = (typeof DIVISIONS)[number];

/** One player's row in one game's table. */
const standingSchema = z.object({
  id: z.string(),
  name: z.string(),
  rating: z.number(),
  deviation: z.number(),
  volatility: z.number(),
  points: z.int(),
  wins: z.int(),
  draws: z.int(),
  losses: z.int(),
  playedAt: z.number(),
});
export type Standing = z.infer<typeof standingSchema>;

/** A row without games, which is not shown: its results were voided, or its player has left. */
export function vacant(id: string): Standing {
  return { ...NEWCOMER, id, name: "", points: 0, wins: 0, draws: 0, losses: 0, playedAt: 0 };
}

export function hasGames({ wins, draws, losses }: Standing): boolean {
  return wins + draws + losses > 0;
}

/** One finished game, as one of its players saw it. `rating` is absent if it was not rated. */
const historyEntrySchema = z.object({
  matchId: z.string(),
  game: z.string(),
  endedAt: z.number(),
  opponent: z.string(),
  result: z.enum(["win", "draw", "loss", "void"]),
  points: z.int(),
  rating: z.number().optional(),
});
export type HistoryEntry = z.infer<typeof historyEntrySchema>;

/** Where to find one player's results in one game. */
const careerSchema = z.object({
  /** The length of their history. */
  played: z.int(),
  /** The season that the rest belongs to. The first, if absent. */
  season: z.int().optional(),
  /** Their place in the table's storage, from their first rated game. */
  slot: z.int().optional(),
  /** Points won from bots on one day, counted in days since 1970. */
  botPoints: z.object({ day: z.int(), points: z.int() }).optional(),
});
export type Career = z.infer<typeof careerSchema>;

export function seasonOf({ season = 1 }: Career): number {
  return season;
}

/** `revision` counts changes, so that a reader knows when its copy of the table is out of date. */
const tableHeadSchema = z.object({ size: z.int(), revision: z.int() });
export type TableHead = z.infer<typeof tableHeadSchema>;

/** All that a result changes for one player, as absolute values: applying it twice is harmless. */
export const postingSchema = z.object({
  player: z.string(),
  career: careerSchema,
  entry: historyEntrySchema,
  ranking: z
    .object({
      division: z.enum(DIVISIONS),
      slot: z.int(),
      head: tableHeadSchema,
      standing: standingSchema,
      ratingBefore: z.number(),
      /** The opponent's rating, for working the game out again once they have left. */
      against: z.object({ rating: z.number(), deviation: z.number() }).optional(),
      /** The daily cap on points from bots held some back. */
      capped: z.boolean(),
    })
    .optional(),
});
export type Posting = z.infer<typeof postingSchema>;
export type Ranking = NonNullable<Posting["ranking"]>;

export const STANDING: RecordKind<Standing> = {
  name: "standings",
  version: 1,
  schema: standingSchema,
};
export const HISTORY_ENTRY: RecordKind<HistoryEntry> = {
  name: "history",
  version: 1,
  schema: historyEntrySchema,
};
export const CAREER: RecordKind<Career> = { name: "career", version: 1, schema: careerSchema };
export const TABLE_HEAD: RecordKind<TableHead> = {
  name: "table",
  version: 1,
  schema: tableHeadSchema,
};
