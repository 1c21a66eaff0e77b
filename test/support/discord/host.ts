import { Client, GatewayIntentBits } from "discord.js";
import { vi } from "vitest";
import { attachDiscord } from "../../../src/chat/discord/index.js";
import { type ArcadeOptions, createArcade } from "../../../src/index.js";
import { MemoryAdapter } from "../memory-adapter.js";
import type { Message } from "./records.js";
import { type DiscordServer, TOKEN } from "./server.js";

/** A developer's discord.js bot with Goldstone added, logged in to the server. */
export async function startHost(
  server: DiscordServer,
  {
    store = new MemoryAdapter(),
    discord,
    ...options
  }: ArcadeOptions & { discord?: Parameters<typeof attachDiscord>[2] } = {},
) {
  const [errors, ends]: unknown[][] = [[], []];
  const arcade = await createArcade({ store, onError: (error) => errors.push(error), ...options });
  arcade.on("end", (event) => ends.push(event));
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: server.api } });
  const attached = attachDiscord(arcade, client, discord);
  await client.login(TOKEN);
  await attached.ready;

  async function close() {
    await arcade.close();
    await client.destroy();
  }
  return { arcade, client, attached, store, errors, ends, close };
}

/** Waits until `check` returns something truthy without throwing, and gives that. */
export function until<Found>(check: () => Found | Promise<Found>, timeout = 30_000) {
  const truthy = async () => (await check()) || Promise.reject(new Error(`Never true: ${check}`));
  return vi.waitFor(truthy, { timeout, interval: 10 });
}

/** The labels that can be pressed under a message. */
export function labels({ components }: Message) {
  const controls = components.flatMap((row) => row.components).filter((each) => !each.disabled);
  return controls.flatMap((each) => (each.options ?? [each]).map(({ label }) => label));
}
