import { z } from "zod";
import { LEARNERS, PRESETS } from "./names.js";

/** A curve is thinned to stay within this many points, however long the training. */
export const MOST_POINTS = 4000;

const count = z.int().nonnegative();
const share = z.number().min(0).max(1);

/** How the model did after `games`, and how much it had been exploring. */
const pointSchema = z.object({
  games: count,
  winRate: share,
  meanReward: z.number(),
  exploration: share,
});

/** What a model is and how it came about: the header of its file. */
export const cardSchema = z.object({
  game: z.string(),
  variant: z.string(),
  bot: z.enum(LEARNERS),
  preset: z.enum(PRESETS),
  /** The seed of its latest run. */
  seed: z.int(),
  /** Games of training. */
  games: count,
  /** Real games that it has learned from. */
  reviewed: count,
  /** The bot that its curve and its grade measure it against, if not random play. */
  rival: z.string().max(32).optional(),
  curve: z.array(pointSchema).max(MOST_POINTS),
  /** Only in a checkpoint. `explored` adds up the exploration since the curve's last point. */
  run: z.object({ episodes: count, done: count, explored: z.number() }).optional(),
});

/** What testing a model showed. It is never read from a file, only worked out. */
export const gradeSchema = z.object({
  /** The share of games won in each seat. */
  winRates: z.tuple([share, share]),
  /** Absent where a game has too much hidden for lines to be tried. */
  verdict: z.enum(["unbeatable", "beaten", "undecided"]).optional(),
  /**
   * A game that beats it, in the game's notation. `seat` is the model's.
   * `position` is its start, where there are several.
   */
  line: z
    .object({
      position: z.string().optional(),
      seat: z.literal([0, 1]),
      moves: z.array(z.string()),
    })
    .optional(),
});

export type Point = z.infer<typeof pointSchema>;
export type Card = z.infer<typeof cardSchema>;
export type Grade = z.infer<typeof gradeSchema>;
