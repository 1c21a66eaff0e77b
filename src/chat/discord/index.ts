import type { Client } from "discord.js";
import type { Arcade } from "../../arcade/arcade.js";
import { DiscordAttachment, type DiscordOptions } from "./attachment.js";
import { type CommandJson, commandsJson } from "./command-json.js";
import type { HostClient } from "./host-types.js";
import { Names, type NamingOptions } from "./names.js";

export type { CommandJson, DiscordAttachment, DiscordOptions, NamingOptions };

/** In plain JavaScript, a forgotten `await` would otherwise fail far from its cause. */
function checkArcade(arcade: Arcade): void {
  if (Array.isArray(arcade?.commands)) return;
  throw new TypeError("The first argument must be an arcade, from `await createArcade()`.");
}

/**
 * Adds the arcade's games to your discord.js client, before or after it logs in. It needs no
 * privileged intent, and leaves your own commands and components alone.
 */
export function attachDiscord(
  arcade: Arcade,
  client: HostClient,
  options: DiscordOptions = {},
): DiscordAttachment {
  checkArcade(arcade);
  if (!client?.rest) throw new TypeError("The second argument must be a discord.js Client.");
  return new DiscordAttachment(arcade, client as Client, options);
}

/** The arcade's slash commands as Discord's JSON, for a deploy script that has no client. */
export function discordCommands(arcade: Arcade, options: NamingOptions = {}): CommandJson[] {
  checkArcade(arcade);
  return commandsJson(new Names(arcade.commands, options), arcade.phrasebook);
}
