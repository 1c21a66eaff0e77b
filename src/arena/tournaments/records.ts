import { z } from "zod";
import type { RecordKind } from "../../store/store.js";
import { timeControlSchema } from "../clock.js";
import { setupSchema } from "../match.js";
import { playerSchema } from "../player.js";

export const FORMATS = ["swiss", "round-robin", "knockout"] as const;
export const FIELDS = ["people", "engines", "both"] as const;
/** Who takes a game's points. `first` is the player in seat 0; `neither` is a loss for both. */
const SCORES = ["first", "second", "draw", "neither"] as const;
export type Score = (typeof SCORES)[number];

export const LIMITS = { entrants: 500, roundRobin: 64, rounds: 30, name: 50 } as const;

const headSchema = z.object({
  id: z.string(),
  guildId: z.string(),
  channelId: z.string(),
  name: z.string(),
  organiser: z.object({ id: z.string(), name: z.string() }),
  game: z.string(),
  setup: setupSchema,
  format: z.enum(FORMATS),
  field: z.enum(FIELDS),
  timeControl: timeControlSchema,
  movetime: z.number(),
  /** Until the start, these two are absent unless the organiser chose them. */
  rounds: z.int().optional(),
  gamesPerBoard: z.int().optional(),
  status: z.enum(["open", "running", "finished", "cancelled"]),
  startedAt: z.number().optional(),
  /** How often an organiser has taken it up again after it had finished. */
  reopened: z.int().optional(),
  /** The latest round that was paired, and the latest that the channel was told of. */
  round: z.int(),
  announced: z.int(),
  /** The lengths of its lists. Items are written first, and count once these cover them. */
  entrants: z.int(),
  boards: z.int(),
});
export type Head = Readonly<z.infer<typeof headSchema>>;
export type TournamentRef = Pick<Head, "guildId" | "id">;

const entrantSchema = z.object({
  player: playerSchema,
  /** The member who answers for it: the player, or an uploaded engine's author. */
  ownerId: z.string().optional(),
  withdrawn: z.boolean().optional(),
});
export type Entrant = Readonly<z.infer<typeof entrantSchema>>;

const gameSchema = z.object({
  /** Written before the match is started, so that a restart finds it and starts no other. */
  matchId: z.string(),
  /** Set once its players have been pinged. */
  called: z.boolean().optional(),
  /** The members who said that they are here. */
  present: z.array(z.string()).optional(),
  result: z.object({ score: z.enum(SCORES), reason: z.string() }).optional(),
});
export type BoardGame = Readonly<z.infer<typeof gameSchema>>;
export type GameResult = NonNullable<BoardGame["result"]>;

const boardSchema = z.object({
  round: z.int(),
  /** From 1 in each round. In a knockout it is the place in the bracket. */
  number: z.int(),
  /** Places in the field, as seated in the first game. A bye has no second player and no games. */
  players: z.tuple([z.int(), z.int().nullable()]),
  seed: z.int(),
  games: z.array(gameSchema),
});
export type Board = Readonly<z.infer<typeof boardSchema>>;

/** A tournament, whole. From the start on, its entrants are in seeding order. */
export interface Tournament {
  readonly head: Head;
  readonly entrants: readonly Entrant[];
  readonly boards: readonly Board[];
}

const listingSchema = headSchema.pick({ id: true, name: true, channelId: true });
export type Listing = z.infer<typeof listingSchema>;

/** Newest first. A tournament is `live` until all its work is done, its last message included. */
const calendarSchema = z.object({ live: z.array(listingSchema), past: z.array(listingSchema) });
export type Calendar = z.infer<typeof calendarSchema>;

function kind<Value>(name: string, schema: z.ZodType<Value>): RecordKind<Value> {
  return { name, version: 1, schema };
}

export const HEAD = kind<Head>("tournament", headSchema);
export const ENTRANT = kind<Entrant>("tournament-entrants", entrantSchema);
export const BOARD = kind<Board>("tournament-boards", boardSchema);
export const CALENDAR = kind<Calendar>("tournaments", calendarSchema);
