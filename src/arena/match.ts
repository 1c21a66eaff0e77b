import { z } from "zod";
import { SEATS, type Seat } from "../games/position.js";
import type { RecordKind } from "../store/store.js";
import { clockSchema } from "./clock.js";
import { type Player, playerSchema } from "./player.js";
import { postingSchema } from "./rankings/records.js";
import { realTimeSchema } from "./real-time.js";

const seatSchema = z.literal([0, 1]);

/** Games in direct messages are filed under this guild, which keeps no rankings. */
export const DIRECT_MESSAGES = "dm";

export const setupSchema = z.object({
  options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.undefined()])),
  position: z.string().optional(),
  seed: z.number(),
});

const verdictSchema = z.object({
  outcome: z.enum(["win", "draw", "loss"]).optional(),
  distance: z.number().optional(),
  score: z.number().optional(),
  winRate: z.number().optional(),
  depth: z.number().optional(),
});

const resultSchema = z.object({
  winner: seatSchema.nullable(),
  reason: z.string(),
  margin: z.number().optional(),
  /** What an engine did to forfeit. */
  detail: z.string().optional(),
  /** Set when the match was called off, which is neither a draw nor part of anyone's history. */
  void: z.boolean().optional(),
  endedAt: z.number(),
});

/** A run of games between two bots. The score is seen from the bot that began in seat 0. */
const showdownSchema = z.object({
  /** The id of its first match. */
  id: z.string(),
  games: z.int(),
  /** The games before this one. */
  wins: z.int(),
  draws: z.int(),
  losses: z.int(),
  /** The least time between moves, so that people can follow. */
  pace: z.number(),
});

const matchSchema = z.object({
  id: z.string(),
  /** The id kept for its rematch, or its series' next game, so that there is only ever one. */
  nextId: z.string(),
  guildId: z.string(),
  channelId: z.string(),
  /** The message that shows the board. */
  messageId: z.string().optional(),
  /** Set if no board is posted until somebody asks to watch. */
  unwatched: z.boolean().optional(),
  /** The member who started it. */
  hostId: z.string(),
  tournamentId: z.string().optional(),
  showdown: showdownSchema.optional(),
  game: z.string(),
  rulesVersion: z.int(),
  setup: setupSchema,
  /** Null is the empty seat of an open challenge. */
  seats: z.tuple([playerSchema.nullable(), playerSchema.nullable()]),
  status: z.enum(["offered", "playing", "over"]),
  /** Raised when the position or the status changes. Buttons carry it. */
  revision: z.int(),
  moves: z.array(z.string()),
  movers: z.array(z.literal([0, 1, "referee"])),
  /** What each bot made of the position at its last move. */
  verdicts: z.tuple([verdictSchema.nullable(), verdictSchema.nullable()]),
  clock: clockSchema,
  /** Present if its beats go on by themselves. */
  realTime: realTimeSchema.optional(),
  /** The most that a bot thinks about a move. */
  movetime: z.number(),
  /** Offers made since the last move. Each may be made once, so that none can be used to pester. */
  offers: z.array(
    z.object({
      kind: z.enum(["draw", "undo"]),
      by: seatSchema,
      open: z.boolean(),
      /** The number of moves when it was made. */
      ply: z.int().optional(),
    }),
  ),
  unrated: z.enum(["start", "side", "undo", "help", "opponent", "direct"]).optional(),
  /** Seats that took a hint or analysed the game. */
  helped: z.array(seatSchema),
  /** The seat drawn at the bottom. */
  bottom: seatSchema,
  createdAt: z.number(),
  /** Absent while it is only a challenge, and ever after if that is never taken up. */
  startedAt: z.number().optional(),
  result: resultSchema.optional(),
  postings: z.array(postingSchema).optional(),
});

/** One match, whole. Its position is derived from the setup and the moves. */
export type Match = Readonly<z.infer<typeof matchSchema>>;
export type Result = z.infer<typeof resultSchema>;
export type Showdown = z.infer<typeof showdownSchema>;
export type OfferKind = Match["offers"][number]["kind"];

export const MATCH: RecordKind<Match> = { name: "match", version: 1, schema: matchSchema };

export function seatOf(match: Match, memberId: string): Seat | undefined {
  return SEATS.find((seat) => {
    const player = match.seats[seat];
    return player?.kind === "member" && player.id === memberId;
  });
}

/** Both players of a match that has started. */
export function playersOf({ id, seats: [first, second] }: Match): [Player, Player] {
  if (!first || !second) throw new Error(`Match ${id} has an empty seat.`);
  return [first, second];
}

/**
 * Why the match does not count toward the rankings, if it does not. Between members, help spoils
 * the game only for the one who took it: a hint must not be a way out of a loss.
 */
export function unratedBecause(match: Match): Match["unrated"] {
  if (match.unrated || match.helped.length === 0) return match.unrated;
  const winner = match.result?.winner ?? null;
  const betweenMembers = match.seats.every((player) => player?.kind === "member");
  return betweenMembers && winner !== null && !match.helped.includes(winner) ? undefined : "help";
}
