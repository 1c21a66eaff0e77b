import { dirname, resolve } from "node:path";
import { LineCounter, parseDocument } from "yaml";
import { z } from "zod";
import type { RegisteredEngine } from "../arena/engines/registered.js";
import { limitsSchema } from "../arena/limits.js";
import { guildSettingsSchema } from "../arena/settings/layer.js";
import { Refusal } from "../core/refusal.js";
import { clipped } from "../core/text.js";
import { readUserFile, textOf } from "../engines/user-file.js";

const text = z.string().trim().min(1);
const wording = z.union([z.string(), z.record(z.string(), z.string())], "expected some text");
/** Read further by the flag of the same name, so that the two cannot disagree. */
const flag = z.union([text, z.number()], "expected some text or a number");

const configSchema = z
  .strictObject({
    store: text,
    discordApi: text,
    shards: z.union([flag, z.array(flag)], "expected shard numbers, as in 0-3"),
    shardCount: flag,
    port: flag,
    monitor: flag,
    logLevel: text,
    logFormat: text,
    workers: flag,
    workerNiceness: flag,
    queue: text,
    queueJobs: flag,
    games: z.array(text),
    ownGames: z.array(text),
    // The arcade checks each of these, as it does the names in `games` and `messages`.
    engines: z.array(z.custom<RegisteredEngine>()),
    fullSpeedEngines: z.boolean(),
    engineGames: z.int().min(1),
    settings: guildSettingsSchema,
    guilds: z.record(z.string(), guildSettingsSchema),
    limits: limitsSchema,
    messages: z.record(z.string(), z.record(z.string(), wording)),
  })
  .partial();

export type Config = z.infer<typeof configSchema>;

/** Slips that YAML's own message does not name, by what their line holds. */
const SLIPS: readonly [RegExp, string][] = [
  [/\u00a0/, "it has a no-break space, as text copied from a web page may"],
  [/^\s*\/\//, "a comment begins with #"],
  [/^```/, "leave out the ``` lines"],
];

/** Discord's ids are too large for numbers, and people leave them unquoted. */
function exactly(_key: unknown, value: unknown): unknown {
  if (typeof value !== "bigint") return value;
  return Number.isSafeInteger(Number(value)) ? Number(value) : `${value}`;
}

function faultOf(issue: z.core.$ZodIssue): string {
  const at = (...path: PropertyKey[]): string => z.core.toDotPath([...issue.path, ...path]);
  if (issue.code !== "unrecognized_keys") {
    return `${at() || "it must hold NAME: VALUE lines"}: ${issue.message.replace("Invalid input: ", "")}`;
  }
  const unknown = `there is no setting ${issue.keys.map((key) => at(key)).join(" or ")}`;
  if (issue.path.length > 0) return unknown;
  if (issue.keys.some((key) => /token/i.test(key))) return `${unknown} (set DISCORD_TOKEN instead)`;
  return `${unknown} (there are ${Object.keys(configSchema.shape).join(", ")})`;
}

/** A cause may quote a name or a value, of any length. */
function refusal(message: string): Refusal {
  return new Refusal(clipped(message, 2000));
}

/** Reads YAML, or JSON, which is YAML too. A `Refusal` names every wrong setting. */
export function parseConfig(source: string, path: string): Config {
  const lineCounter = new LineCounter();
  // Pretty errors would quote the line, which may hold a password.
  const how = { lineCounter, prettyErrors: false, intAsBigInt: true, stringKeys: true };
  const lines = source.split(/\r\n?|\n/);
  const document = parseDocument(lines.join("\n"), how);
  const [slip] = [...document.errors, ...document.warnings];
  if (slip) {
    const { line } = lineCounter.linePos(slip.pos[0]);
    const [, cause = slip.message] = SLIPS.find(([sign]) => sign.test(lines[line - 1])) ?? [];
    throw refusal(`${path}, line ${line}: ${cause}`);
  }
  let written: unknown;
  try {
    written = document.toJS({ reviver: exactly });
  } catch (error) {
    throw refusal(`${path}: ${(error as Error).message}`);
  }
  const { data, error } = configSchema.safeParse(written ?? {});
  if (error) throw refusal(`${path}: ${error.issues.map(faultOf).join("; ")}`);
  return data;
}

/** Its paths count from its own folder, so it means the same store from wherever it is used. */
export async function readConfig(path: string): Promise<Config> {
  const config = parseConfig(textOf(await readUserFile(path), path), path);
  const beside = (file: string): string => resolve(dirname(path), file);
  return {
    ...config,
    store: config.store?.replace(/(?<=^sqlite:\/\/)(?!:memory:$).+/i, beside),
    ownGames: config.ownGames?.map((file) => (file.startsWith("file:") ? file : beside(file))),
  };
}
