import { z } from "zod";

/** What only some members may do. */
export const DUTIES = ["trainers", "uploaders", "organisers"] as const;
export type Duty = (typeof DUTIES)[number];

/** Who has a duty: managers, everyone, or managers and the members with one of these roles. */
export type Holders = "managers" | "everyone" | readonly string[];

/** What can be set for every game, or for one. */
export interface GameRules {
  /** The ids of the channels to play in. Their threads are included. None means anywhere. */
  readonly channels?: readonly string[];
  /** The ids of the roles that may play, as managers always may. None means everyone. */
  readonly roles?: readonly string[];
  /** The clock of a game that is started without one, as members type it: `30s`, `5+3`. */
  readonly clock?: string;
  /** Seconds that a member waits from starting one game to starting the next. */
  readonly cooldown?: number;
}

/** What `/gameadmin` sets. Whatever is left out is left to the host's settings, or the usual ones. */
export interface GuildSettings extends GameRules, Readonly<Partial<Record<Duty, Holders>>> {
  /** The games that are turned on, by id. */
  readonly games?: "all" | readonly string[];
  /** By game. These go before the rules for every game, and `enabled` before `games`. */
  readonly perGame?: Readonly<Record<string, GameRules & { readonly enabled?: boolean }>>;
  /** Opens a thread for each match. */
  readonly threads?: boolean;
  /** Mentions a member when another has left it their turn. */
  readonly pings?: boolean;
  /** The language of what everyone sees. Null is none chosen, whatever the host's is. */
  readonly language?: string | null;
}

/** Channels or roles in one list. */
export const MOST_LISTED = 50;
export const LONGEST_COOLDOWN = 86_400;

const ids = z.array(z.string().trim().min(1).max(100)).max(MOST_LISTED);
const holders = z.union([z.enum(["managers", "everyone"]), ids]);

const rules = {
  channels: ids,
  roles: ids,
  clock: z.string(),
  cooldown: z.number().min(0).max(LONGEST_COOLDOWN),
};

export const guildSettingsSchema: z.ZodType<GuildSettings> = z
  .strictObject({
    ...rules,
    games: z.union([z.literal("all"), z.array(z.string())]),
    perGame: z.record(z.string(), z.strictObject({ ...rules, enabled: z.boolean() }).partial()),
    trainers: holders,
    uploaders: holders,
    organisers: holders,
    threads: z.boolean(),
    pings: z.boolean(),
    language: z.string().nullable(),
  })
  .partial();
