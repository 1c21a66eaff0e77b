import { z } from "zod";
import type { Text } from "../core/text.js";
import { say } from "./messages.js";

/** Some of a bot's shards, as discord.js numbers them: `ids` run from 0 to `count` − 1. */
export interface Shards {
  readonly ids: readonly number[];
  readonly count: number;
}

/** The guilds that one writer answers for. */
export type Scope = Shards | { readonly guildId: string };

export const scopeSchema: z.ZodType<Scope> = z.union([
  z.object({ guildId: z.string() }),
  z
    .object({ ids: z.array(z.int().min(0)).min(1), count: z.int() })
    .refine(({ ids, count }) => ids.every((id) => id < count)),
]);

export const EVERY_GUILD: Shards = { ids: [0], count: 1 };

/** Discord's rule. Direct messages, and the guilds of other chats, belong to shard 0. */
function shardOf(guildId: string, count: number): number {
  return /^\d+$/.test(guildId) ? Number((BigInt(guildId) >> 22n) % BigInt(count)) : 0;
}

export function covers(scope: Scope, guildId: string): boolean {
  if ("guildId" in scope) return scope.guildId === guildId;
  return scope.ids.includes(shardOf(guildId, scope.count));
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** Whether any guild is in both. Shards i of m and j of n meet when i ≡ j modulo gcd(m, n). */
export function overlap(a: Scope, b: Scope): boolean {
  if ("guildId" in a) return covers(b, a.guildId);
  if ("guildId" in b) return covers(a, b.guildId);
  const common = gcd(a.count, b.count);
  return a.ids.some((i) => b.ids.some((j) => i % common === j % common));
}

export function scopeText(scope: Scope): Text {
  if ("guildId" in scope) return say("oneGuild", { guild: scope.guildId });
  const { ids, count: total } = scope;
  if (new Set(ids).size === total) return say("everyGuild");
  return say("someShards", { count: ids.length, ids: ids.join(", "), total });
}
