import {
  type Attachment,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type CommandInteractionOption,
  type Interaction,
  type MessageComponentInteraction,
  MessageFlags,
  ApplicationCommandOptionType as OptionType,
  PermissionFlagsBits,
  type User,
} from "discord.js";
import { DIRECT_MESSAGES } from "../../arena/match.js";
import type {
  Argument,
  CommandRequest,
  NamedMember,
  PressRequest,
  Upload,
} from "../../commands/chat.js";
import type { Caller } from "../../commands/command.js";
import { Refusal } from "../../core/refusal.js";
import { catalogue } from "../../core/text.js";
import { ID_PREFIX } from "./payload.js";

const DOWNLOAD_MS = 30_000;

const say = catalogue("discord", {
  downloadFailed: "The file could not be fetched from Discord. Attach it again.",
});

/** A member is an object of discord.js's if its guild is cached, and Discord's own JSON if not. */
function memberOf(
  user: User,
  member: { nickname?: string | null; nick?: string | null } | null = null,
): NamedMember {
  return {
    id: user.id,
    name: member?.nickname ?? member?.nick ?? user.displayName,
    isBot: user.bot,
  };
}

function uploadOf({ name, size, url }: Attachment): Upload {
  return {
    name,
    size,
    async bytes() {
      const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MS) }).catch(
        () => {},
      );
      if (!response?.ok) throw new Refusal(say("downloadFailed"));
      return new Uint8Array(await response.arrayBuffer());
    },
  };
}

function argumentOf(option: CommandInteractionOption): Argument {
  const { user, member, role, channel, attachment, value = "" } = option;
  if (user) return memberOf(user, member);
  const named = role ?? channel;
  if (named) return { id: named.id, name: named.name ?? named.id };
  return attachment ? uploadOf(attachment) : value;
}

function callerOf(interaction: Interaction): Caller {
  const { id, name } = memberOf(interaction.user, interaction.member);
  return {
    guildId: interaction.guildId ?? DIRECT_MESSAGES,
    channelId: interaction.channelId ?? "",
    member: { id, name },
    isManager: interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
  };
}

/** `name` is the command's usual name, whatever the host calls it. */
export function commandRequest(
  interaction: ChatInputCommandInteraction | AutocompleteInteraction,
  name: string,
): CommandRequest {
  const given: readonly CommandInteractionOption[] = interaction.options.data;
  const subcommand = given.find(({ type }) => type === OptionType.Subcommand);
  const options = subcommand ? (subcommand.options ?? []) : given;
  return {
    ...callerOf(interaction),
    locale: interaction.locale,
    path: subcommand ? [name, subcommand.name] : [name],
    args: Object.fromEntries(options.map((option) => [option.name, argumentOf(option)])),
  };
}

export function pressRequest(interaction: Interaction & MessageComponentInteraction): PressRequest {
  return {
    ...callerOf(interaction),
    locale: interaction.locale,
    messageId: interaction.message.id,
    isPrivate: interaction.message.flags.has(MessageFlags.Ephemeral),
    pressed: interaction.customId.slice(ID_PREFIX.length),
    value: interaction.isStringSelectMenu() ? interaction.values[0] : undefined,
  };
}
