import { setTimeout as sleep } from "node:timers/promises";
import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Client,
  Events,
  GatewayDispatchEvents,
  type Guild,
  type Interaction,
  PermissionFlagsBits,
  type RepliableInteraction,
  Status,
} from "discord.js";
import type { Arcade } from "../../arcade/arcade.js";
import { backoff } from "../../arena/background.js";
import { DIRECT_MESSAGES } from "../../arena/match.js";
import type { Request } from "../../commands/chat.js";
import type { Command } from "../../commands/command.js";
import type { Desk } from "../../commands/desk.js";
import { type CommandJson, commandsJson } from "./command-json.js";
import { Courier } from "./courier.js";
import type { HostInteraction } from "./host-types.js";
import { discordMarkup } from "./markup.js";
import { Names, type NamingOptions } from "./names.js";
import { ID_PREFIX } from "./payload.js";
import { Registration } from "./registration.js";
import { commandRequest, pressRequest } from "./requests.js";
import { InteractionResponder, PATIENCE_MS } from "./responder.js";
import { ShardLock } from "./shard-lock.js";
import { Whereabouts } from "./whereabouts.js";

export interface DiscordOptions extends NamingOptions {
  /** False if your own deploy script registers `commands`. */
  readonly register?: boolean;
  /** False if your own router calls `handle`. */
  readonly listen?: boolean;
}

/** Discord allows a message about one edit a second. */
const FRAME_MS = 1100;
const SURVEY_WAIT_MS = 1000;
const REGISTRATION_TRIES = 10;

/** An arcade attached to a discord.js client. */
export class DiscordAttachment {
  /** Settles once the client is ready and the commands are registered. Never rejects. */
  readonly ready: Promise<void>;
  readonly #desk: Desk;
  readonly #names: Names;
  readonly #courier: Courier;
  readonly #lock: ShardLock;
  readonly #whereabouts = new Whereabouts();
  /** A host that calls `handle` while we also listen must not have us answer twice. */
  readonly #taken = new WeakMap<HostInteraction, Promise<boolean>>();
  #registration: Registration | undefined;
  #surveyed: Promise<unknown> | undefined;

  /** Use `attachDiscord`. */
  constructor(
    private readonly arcade: Arcade,
    private readonly client: Client,
    private readonly options: DiscordOptions,
  ) {
    this.#names = new Names(arcade.commands, options);
    const courier = new Courier(client.rest, discordMarkup(this.#names));
    this.#courier = courier;
    this.#desk = arcade.connect({
      frameMs: FRAME_MS,
      post: (channel, view) => courier.post(channel, view),
      edit: (message, view) => courier.edit(message, view),
      remove: (message) => courier.remove(message),
      openThread: (channel, name) => courier.openThread(channel, name),
      reachable: () => client.readyAt === null || this.#connected(),
    });
    this.#lock = new ShardLock(this.#desk, client);
    const commands = options.register === false ? undefined : this.commands;
    this.ready = new Promise<Client<true>>((resolve) => {
      if (client.isReady()) resolve(client);
      else client.once(Events.ClientReady, resolve);
    }).then((ready) => this.#begin(ready, commands));
    this.#listen();
  }

  /** The slash commands as Discord's JSON, for a deploy script. */
  get commands(): CommandJson[] {
    return commandsJson(this.#names, this.arcade.phrasebook);
  }

  /** Answers the interaction if it is Goldstone's, and says whether it was. Never rejects. */
  readonly handle = (interaction: HostInteraction): Promise<boolean> =>
    this.#taken.getOrInsertComputed(interaction, () =>
      this.#handle(interaction as Interaction).catch((error) => {
        this.#desk.report(error);
        return true;
      }),
    );

  #connected(): boolean {
    const { client } = this;
    return client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);
  }

  #listen(): void {
    const { client, handle } = this;
    const resume = async (guild: Guild): Promise<void> => {
      if (await this.#lock.held()) this.#desk.resume(guild.id);
    };
    client.on(Events.GuildCreate, resume);
    client.ws.on(GatewayDispatchEvents.InteractionCreate, this.#whereabouts.note);
    if (this.options.listen !== false) client.on(Events.InteractionCreate, handle);
    this.#desk.closed.addEventListener("abort", () => {
      client.off(Events.GuildCreate, resume).off(Events.InteractionCreate, handle);
      client.ws.off(GatewayDispatchEvents.InteractionCreate, this.#whereabouts.note);
      this.#courier.close();
    });
  }

  async #begin(client: Client<true>, commands: CommandJson[] | undefined): Promise<void> {
    if (!(await this.#lock.held()))
      return this.#lock.whenTaken(() => this.#begin(client, commands));
    const desk = this.#desk;
    // Direct messages go to shard 0, which also speaks for all in registering.
    const leads = client.ws.shards.has(0);
    for (const guildId of client.guilds.cache.keys()) desk.resume(guildId);
    if (leads) desk.resume(DIRECT_MESSAGES);
    if (!commands) return;
    const registration = new Registration(desk.store, client.rest, client.application.id, commands);
    this.#registration = registration;
    let warned = false;
    for (let tries = 1; tries <= REGISTRATION_TRIES && !desk.closed.aborted; tries++) {
      try {
        const surveying = registration.survey();
        this.#surveyed = surveying.catch(() => {});
        const survey = await surveying;
        this.#surveyed = undefined;
        if (!leads) return;
        if (!warned) for (const name of survey.clashes) this.#warnOfClash(name);
        warned = true;
        return await registration.write(survey);
      } catch (error) {
        desk.report(error);
        await sleep(backoff(tries + 2), undefined, { ref: false });
      }
    }
  }

  #warnOfClash(name: string): void {
    const usual = JSON.stringify(this.#names.commands.get(name)?.name);
    console.warn(
      `Goldstone: your bot already has a /${name} command, so Goldstone's was left out. ` +
        `Pass { rename: { ${usual}: "game-${name}" } } or { omit: [${usual}] } to attachDiscord.`,
    );
  }

  /** The command of ours that was used, if it was one. */
  async #ownCommand(
    interaction: ChatInputCommandInteraction | AutocompleteInteraction,
  ): Promise<Command | undefined> {
    const command = this.#names.commands.get(interaction.commandName);
    if (!command || this.options.register === false) return command;
    // Ours are global, so one of a guild's own is the host's.
    if (interaction.commandGuildId) return undefined;
    if (this.#surveyed) await Promise.race([this.#surveyed, sleep(SURVEY_WAIT_MS)]);
    return (this.#registration?.owned.has(interaction.commandName) ?? true) ? command : undefined;
  }

  async #handle(interaction: Interaction): Promise<boolean> {
    const deadline = performance.now() + PATIENCE_MS;
    const standing = this.#whereabouts.take(interaction);
    if (interaction.isButton() || interaction.isStringSelectMenu()) {
      if (!interaction.customId.startsWith(ID_PREFIX)) return false;
      // Without the lock, it is another process that answers.
      if (!(await this.#lock.held())) return true;
      await this.#answer(
        interaction,
        { ...pressRequest(interaction), ...standing },
        false,
        deadline,
      );
      return true;
    }
    if (!interaction.isChatInputCommand() && !interaction.isAutocomplete()) return false;
    if (!this.#names.commands.has(interaction.commandName)) return false;
    // The lock comes first, since the survey of whose commands are whose begins after it.
    const held = await this.#lock.held();
    const command = await this.#ownCommand(interaction);
    if (!command || !held) return command !== undefined;
    const request = { ...commandRequest(interaction, command.name), ...standing };
    if (interaction.isAutocomplete()) {
      const suggestions = this.#desk.suggest(request, interaction.options.getFocused(true).name);
      const none = sleep(deadline - performance.now(), [], { ref: false });
      await interaction.respond(await Promise.race([suggestions, none]));
    } else {
      const action =
        "subcommands" in command
          ? command.subcommands.find(({ name }) => name === request.path[1])
          : command;
      await this.#answer(interaction, request, action?.private ?? false, deadline);
    }
    return true;
  }

  #answer(
    interaction: RepliableInteraction,
    request: Request,
    likelyPrivate: boolean,
    deadline: number,
  ): Promise<void> {
    const { appPermissions } = interaction;
    const stated = interaction.inGuild() && appPermissions.bitfield !== 0n;
    this.#courier.mayAttach(
      request.channelId,
      !stated || appPermissions.has(PermissionFlagsBits.AttachFiles),
    );
    const report = (error: unknown): void => this.#desk.report(error);
    const patience = deadline - performance.now();
    return this.#desk.handle(
      request,
      new InteractionResponder(interaction, this.#courier, likelyPrivate, patience, report),
    );
  }
}
