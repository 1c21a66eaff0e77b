import { type Command, InvalidArgumentError, Option } from "commander";
import { Refusal } from "../core/refusal.js";
import type { Shards } from "../store/scope.js";
import { whole } from "./flags.js";

const MOST_SHARDS = 16_384;

export interface ShardFlags {
  shards?: number[];
  shardCount?: number;
}

const upTo = (count: number): number[] => [...Array(count).keys()];

/** Reads `0`, `0,2`, `0-3`, or the JSON list that discord.js takes. */
function readIds(text: string): number[] {
  const parts = text
    .replace(/^\s*\[(.*)\]\s*$/, "$1")
    .replace(/\s*-\s*/g, "-")
    .trim()
    .split(/[\s,;]+/);
  const ids = parts.flatMap((part) => {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    if (+first <= +last && +last < MOST_SHARDS) return upTo(+last + 1).slice(+first);
    throw new InvalidArgumentError("Give shard numbers from 0 up, as in 0, 0,2 or 0-3.");
  });
  return [...new Set(ids)].sort((a, b) => a - b);
}

/** The variables are those that discord.js's ShardingManager sets. */
export function withShardFlags(command: Command): Command {
  const ids = new Option("--shards <ids>", "this process's shards, as in 0-3 (default: all)");
  const count = new Option("--shard-count <n>", "shards in all (default: as Discord advises)");
  return command
    .addOption(ids.env("SHARDS").argParser(readIds))
    .addOption(count.env("SHARD_COUNT").argParser(whole(1, MOST_SHARDS)));
}

/** Undefined leaves the count to Discord, with every shard in this process. */
export function shardsOf({ shards: ids, shardCount: count }: ShardFlags): Shards | undefined {
  if (count === undefined) {
    if (ids) throw new Refusal("--shards (SHARDS) needs --shard-count (SHARD_COUNT) too.");
    return undefined;
  }
  const beyond = ids?.find((id) => id >= count);
  if (beyond !== undefined) {
    throw new Refusal(
      `--shards (SHARDS) names ${beyond}, but ${count} shards are numbered 0 to ${count - 1}.`,
    );
  }
  return { ids: ids ?? upTo(count), count };
}
