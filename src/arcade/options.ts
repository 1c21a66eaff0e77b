import { z } from "zod";
import type { EngineSettings } from "../arena/engines/index.js";
import type { Limits } from "../arena/limits.js";
import type { HostSettings } from "../arena/settings/settings.js";
import type { Overrides } from "../core/overrides.js";
import type { StoreSource } from "../store/connect.js";
import type { ProposedMatch } from "./events.js";

export interface ArcadeOptions extends EngineSettings, HostSettings {
  /**
   * Where everything is kept: a `sqlite://`, `redis://` or `postgres://` URL, or a Keyv storage
   * adapter. By default, the file `goldstone.sqlite` in the working directory.
   */
  readonly store?: StoreSource;
  /** The built-in games to offer, by id. By default, all of them. */
  readonly games?: readonly string[];
  /** Modules whose default export is a `Game`, as `new URL("./nim.js", import.meta.url)`. */
  readonly ownGames?: readonly (URL | string)[];
  /** Your own wordings, by language and key: `{ en: { "matches.accept": "Game on" } }`. */
  readonly messages?: Overrides;
  /** The most games, showdowns, characters and bytes that are taken on. */
  readonly limits?: Partial<Limits>;
  /** The most threads that bots think on. By default from 2 to 4, by the machine's cores. */
  readonly workers?: number;
  /** On Linux, from 0 to 19: how far bots' threads give way to all else on the machine. 0 by default. */
  readonly workerNiceness?: number;
  /** A `redis://` URL, through which `goldstone worker` processes do the thinking and training. */
  readonly queue?: string;
  /** With a `queue`, how many jobs this process has with the workers at once. 16 by default. */
  readonly queueJobs?: number;
  /**
   * Asked before a match is proposed, and again when somebody takes up an open challenge. `false`
   * stops it, and so does a string, which the member is shown. So does throwing.
   */
  beforeMatch?(match: ProposedMatch): Verdict | Promise<Verdict>;
  /** Told of faults, none of which is ever thrown at the host. By default, `console.error`. */
  onError?(error: unknown): void;
}

// biome-ignore lint/suspicious/noConfusingVoidType: a hook that only looks need not return anything.
type Verdict = boolean | string | void;

const count = z.int().min(1);
/** Checked by the part that takes it. */
const later = z.unknown();

const optionsSchema = z
  .object({
    ...{ store: later, games: z.array(z.string()), ownGames: z.array(later) },
    ...{ messages: later, limits: later, settings: later, guilds: later, organisers: later },
    ...{ beforeMatch: z.function(), onError: z.function() },
    ...{ workers: count, workerNiceness: later, queue: later, queueJobs: count },
    ...{ engines: later, fullSpeedEngines: z.boolean(), engineGames: later },
  } satisfies Record<keyof ArcadeOptions, z.ZodType>)
  .partial();

/** Plain JavaScript has no compiler to say that `storage` leaves the data in the default file. */
export function checkOptions(options: ArcadeOptions): void {
  const [issue] = optionsSchema.safeParse(options).error?.issues ?? [];
  if (issue) {
    throw new TypeError(
      `createArcade: ${z.core.toDotPath(["options", ...issue.path])}: ${issue.message}`,
    );
  }
  const known = Object.keys(optionsSchema.shape);
  const stray = Object.keys(options).filter((name) => !known.includes(name));
  if (stray.length === 0) return;
  console.warn(
    `Goldstone: createArcade has no option ${stray.join(" or ")}, and goes on without it. ` +
      `The options are ${known.join(", ")}.`,
  );
}
