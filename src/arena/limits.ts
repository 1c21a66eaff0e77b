import { z } from "zod";
import { Refusal } from "../core/refusal.js";
import { catalogue } from "../core/text.js";
import { QUEUE_LIMITS } from "../jobs/pool.js";

/** The most that is taken on. One more is refused at once, with a message that gives the limit. */
export interface Limits {
  /** Unfinished games, challenges and showdowns in this process. */
  readonly games: number;
  readonly guildGames: number;
  /** In one guild. */
  readonly memberGames: number;
  /** Running showdowns in this process. */
  readonly showdowns: number;
  readonly guildShowdowns: number;
  /** In one guild. */
  readonly memberShowdowns: number;
  /** Unfinished games in this process that go on, and are drawn, without anyone moving. */
  readonly realTimeGames: number;
  readonly guildRealTimeGames: number;
  /** Started by one member, in one guild. */
  readonly memberRealTimeGames: number;
  /** Open and running tournaments. */
  readonly guildTournaments: number;
  /** Queued and running jobs, such as bots' moves and replays, at which new work is refused. */
  readonly jobs: number;
  readonly guildJobs: number;
  /** Characters in one option of a command. */
  readonly textLength: number;
  /** The size of an attached file. Engines and models have lower limits of their own. */
  readonly fileBytes: number;
}

const USUAL_LIMITS: Limits = {
  games: 50_000,
  guildGames: 5000,
  memberGames: 100,
  showdowns: 1000,
  guildShowdowns: 20,
  memberShowdowns: 5,
  realTimeGames: 100,
  guildRealTimeGames: 15,
  memberRealTimeGames: 5,
  guildTournaments: 10,
  jobs: QUEUE_LIMITS.total,
  guildJobs: QUEUE_LIMITS.guild,
  // Discord's own limit on an option.
  textLength: 6000,
  fileBytes: 10_000_000,
};

export const limitsSchema: z.ZodType<Partial<Limits>> = z.strictObject(
  Object.fromEntries(Object.keys(USUAL_LIMITS).map((name) => [name, z.int().min(0).optional()])),
);

const say = catalogue("limits", { wrong: "`limits` cannot be used: {{cause}}" });

/** The host's limits, and the usual ones for the rest. */
export function readLimits(given: Partial<Limits> = {}): Limits {
  const { data, error } = limitsSchema.safeParse(given);
  if (error) {
    throw new Refusal(say("wrong", { cause: z.prettifyError(error).replace(/\s*\n\s*/g, " ") }));
  }
  const stated = Object.entries(data).filter(([, limit]) => limit !== undefined);
  return { ...USUAL_LIMITS, ...Object.fromEntries(stated) };
}
