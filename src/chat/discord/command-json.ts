// The builders come through discord.js: imported from their own package, they load a second time.
import {
  type ApplicationCommandOptionBase,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  type SharedNameAndDescription,
  SlashCommandBuilder,
  SlashCommandSubcommandBuilder,
} from "discord.js";
import type { Action, Command, CommandOption } from "../../commands/command.js";
import type { Phrasebook } from "../../core/phrasebook.js";
import type { Text } from "../../core/text.js";
import { describe } from "./localizations.js";
import type { Names } from "./names.js";

export type CommandJson = RESTPostAPIChatInputApplicationCommandsJSONBody;

type Builder = SlashCommandBuilder | SlashCommandSubcommandBuilder;

const MOST_CHOICES = 25;

/** Wherever commands can be used, and the forums whose posts they can be used in. */
const PLAYABLE_CHANNELS = [
  ChannelType.GuildText,
  ChannelType.GuildVoice,
  ChannelType.GuildAnnouncement,
  ChannelType.GuildForum,
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
] as const;

function labelled<Part extends SharedNameAndDescription>(
  part: Part,
  { name, description }: { readonly name: string; readonly description: Text },
  phrasebook: Phrasebook,
): Part {
  const { usual, localized } = describe(description, phrasebook);
  return part.setName(name).setDescription(usual).setDescriptionLocalizations(localized);
}

function addOption(builder: Builder, spec: CommandOption, phrasebook: Phrasebook): void {
  const named = <Option extends ApplicationCommandOptionBase>(option: Option): Option =>
    labelled(option, spec, phrasebook).setRequired(spec.required ?? false);
  if (spec.kind === "member") builder.addUserOption(named);
  else if (spec.kind === "file") builder.addAttachmentOption(named);
  else if (spec.kind === "role") builder.addRoleOption(named);
  else if (spec.kind === "channel")
    builder.addChannelOption((o) => named(o).addChannelTypes(...PLAYABLE_CHANNELS));
  else if (spec.kind === "boolean") builder.addBooleanOption(named);
  else if (spec.kind === "integer") {
    builder.addIntegerOption((o) => named(o).setMinValue(spec.min).setMaxValue(spec.max));
  } else if (spec.kind === "number") {
    builder.addNumberOption((o) => named(o).setMinValue(spec.min).setMaxValue(spec.max));
  } else if (spec.kind !== "choice" || spec.choices.length > MOST_CHOICES) {
    builder.addStringOption((o) => (spec.suggest ? named(o).setAutocomplete(true) : named(o)));
  } else if (spec.choices.every(Number.isInteger)) {
    const choices = spec.choices.map((value) => ({ name: `${value}`, value: Number(value) }));
    builder.addIntegerOption((o) => named(o).addChoices(choices));
  } else {
    const choices = spec.choices.map((value) => ({ name: `${value}`, value: `${value}` }));
    builder.addStringOption((o) => named(o).addChoices(choices));
  }
}

function subcommand(action: Action, phrasebook: Phrasebook): SlashCommandSubcommandBuilder {
  const builder = labelled(new SlashCommandSubcommandBuilder(), action, phrasebook);
  for (const option of action.options ?? []) addOption(builder, option, phrasebook);
  return builder;
}

function commandJson(name: string, command: Command, phrasebook: Phrasebook): CommandJson {
  const builder = labelled(new SlashCommandBuilder(), { ...command, name }, phrasebook);
  const actions = "subcommands" in command ? command.subcommands : [command];
  if ("subcommands" in command)
    for (const action of actions) builder.addSubcommand(subcommand(action, phrasebook));
  else for (const option of command.options ?? []) addOption(builder, option, phrasebook);
  const { Guild, BotDM } = InteractionContextType;
  builder.setContexts(actions.every((action) => action.guildOnly) ? [Guild] : [Guild, BotDM]);
  // Where only a member has installed the app there is no bot, so a board would freeze in 15 minutes.
  builder.setIntegrationTypes(ApplicationIntegrationType.GuildInstall);
  if (actions.every((action) => action.managersOnly)) {
    builder.setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild);
  }
  return builder.toJSON();
}

export function commandsJson(names: Names, phrasebook: Phrasebook): CommandJson[] {
  return [...names.commands].map(([name, command]) => commandJson(name, command, phrasebook));
}
