import type { Client } from "discord.js";
import type { Arcade } from "../../arcade/arcade.js";
import { DiscordAttachment, type DiscordOptions } from "./attachment.js";
import { type CommandJson, commandsJson } from "./command-json.js";
import type { HostClient } from "./host-types.js";
import { Names, type NamingOptions } from "./names.js";

export type { CommandJson, DiscordAttachment, DiscordOptions, NamingOptions };

/**
 * Adds the arcade's games to your discord.js client, before or after it logs in. It needs no
 * privileged intent, and leaves your own commands and components alone.
 */
export function attachDiscord(
  arcade: Arcade,
  client: HostClient,
  options: DiscordOptions = {},
): DiscordAttachment {
  return new DiscordAttachment(arcade, client as Client, options);
}

/** The arcade's slash commands as Discord's JSON, for a deploy script that has no client. */
export function discordCommands(arcade: Arcade, options: NamingOptions = {}): CommandJson[] {
  return commandsJson(new Names(arcade.commands, options), arcade.phrasebook);
}
