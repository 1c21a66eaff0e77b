import { commandFaults, messageFaults, pingsOf, suggestionFaults } from "./limits.js";
import type { Call, Channel, CommandPart, Interaction, Message } from "./records.js";

const EPHEMERAL = 64;
const ANSWER_MS = 3000;

export class ApiError extends Error {
  retryAfter?: number;

  constructor(
    readonly status: number,
    readonly code: number,
    message = `Error ${code}`,
  ) {
    super(message);
  }
}

type Route = [method: string, path: RegExp, handler: (call: Call, ...ids: string[]) => unknown];
type Written = Pick<Call, "body" | "files"> & Partial<Call>;

let lastId = 1_300_000_000_000_000_000n;
export const snowflake = () => `${++lastId}`;

/** The state of a small Discord, and the part of its HTTP API that a bot uses. */
export class DiscordApi {
  bot = { id: snowflake(), username: "Goldstone", discriminator: "0", bot: true };
  channels = new Map<string, Channel>();
  messages = new Map<string, Message>();
  commands = new Map<string, CommandPart & { readonly id: string }>();
  interactions = new Map<string, Interaction>();
  /** Everything the bot did that Discord forbids. A test ends with this empty. */
  violations: unknown[] = [];

  routes: Route[] = [
    ["GET", /^applications\/\d+\/commands$/, (call) => this.listCommands(call)],
    [
      "POST",
      /^applications\/\d+\/commands$/,
      ({ body }) => this.upsertCommand(body as CommandPart),
    ],
    ["PUT", /^applications\/\d+\/commands$/, () => this.violate(["bulk overwrite"])],
    ["DELETE", /^applications\/\d+\/commands\/(\d+)$/, (_, id) => this.deleteCommand(id)],
    ["POST", /^interactions\/\d+\/([^/]+)\/callback$/, (call, token) => this.callback(call, token)],
    ["POST", /^webhooks\/\d+\/([^/]+)$/, (call, token) => this.followUp(call, token)],
    ["*", /^webhooks\/\d+\/([^/]+)\/messages\/(.+)$/, (call, t, id) => this.byToken(call, t, id)],
    ["POST", /^channels\/(\d+)\/messages$/, (call, id) => this.postToChannel(call, id)],
    ["POST", /^channels\/(\d+)\/threads$/, (call, id) => this.startThread(call, id)],
    ["*", /^channels\/(\d+)\/messages\/(\d+)$/, (call, ch, id) => this.byChannel(call, ch, id)],
  ];

  answer(call: Call) {
    for (const [method, pattern, handler] of this.routes) {
      const found = pattern.exec(call.path);
      if (found && [call.method, "*"].includes(method)) return handler(call, ...found.slice(1));
    }
    return this.violate([`unknown route ${call.method} ${call.path}`]);
  }

  violate(faults: readonly string[]) {
    if (faults.length === 0) return;
    this.violations.push(...faults);
    throw new ApiError(400, 50035, `Invalid Form Body: ${faults}`);
  }

  upsertCommand(body: CommandPart) {
    this.violate(commandFaults(body));
    const id = this.commands.get(body.name)?.id ?? snowflake();
    // Discord leaves out what is false, and adds what is missing.
    const listed = JSON.parse(JSON.stringify(body), (_, value) =>
      value === false || value === null ? undefined : value,
    );
    this.commands.set(body.name, {
      type: 1,
      default_member_permissions: null,
      integration_types: [0, 1],
      ...listed,
      id,
      version: snowflake(),
    });
    return this.commands.get(body.name);
  }

  listCommands({ query }: Call) {
    const whole = query.get("with_localizations") === "true";
    return JSON.parse(JSON.stringify([...this.commands.values()]), (key, value) =>
      key.endsWith("_localizations") && !whole ? undefined : value,
    );
  }

  deleteCommand(id: string) {
    for (const [name, command] of this.commands) if (command.id === id) this.commands.delete(name);
  }

  channel(id: string) {
    const channel = this.channels.get(id);
    if (!channel) throw new ApiError(404, 10003);
    return channel;
  }

  create(channelId: string, call: Written, extra: Partial<Message> = {}): Message {
    const message = {
      ...{ id: snowflake(), channel_id: channelId, author: this.bot, type: 0, embeds: [] },
      ...{ content: "", components: [], attachments: [], timestamp: new Date().toISOString() },
      ...{
        flags: call.body.flags ?? 0,
        nonce: call.body.nonce,
        versions: [],
        pings: pingsOf(call.body),
      },
      ...extra,
    };
    this.write(message, call, false);
    this.messages.set(message.id, message);
    return message;
  }

  write(message: Message, { body, files }: Written, isEdit: boolean) {
    this.violate(messageFaults(body, files, { isEdit: isEdit || message.placeholder }));
    if (files.length > 0 && !this.channel(message.channel_id).canAttach)
      throw new ApiError(403, 50013);
    const uploads = files.map((file, at) => ({
      id: snowflake(),
      filename: file.name,
      size: file.bytes.length,
      description: body.attachments?.find(({ id }) => `${id}` === `${at}`)?.description,
      bytes: file.bytes,
    }));
    const kept = message.attachments.filter(
      ({ id }) => body.attachments?.some((a) => a.id === id) ?? true,
    );
    message.attachments = [...kept, ...uploads];
    message.content = body.content ?? message.content;
    message.components = body.components ?? message.components;
    message.versions.push(message.content);
    if (isEdit) message.placeholder = false;
    return message;
  }

  callback({ body: { type = 0, data = {} }, files, query }: Call, token: string) {
    const interaction = this.interactions.get(token);
    if (!interaction) return this.violate(["an answer to no interaction"]);
    if (interaction.answer) {
      if (!interaction.retried) this.violations.push("an interaction was answered twice");
      throw new ApiError(400, 40060);
    }
    if (performance.now() - interaction.sentAt > ANSWER_MS) {
      this.violations.push("an interaction was answered late");
      throw new ApiError(404, 10062);
    }
    const allowed = { 2: [4, 5], 3: [4, 5, 6, 7], 4: [8] }[interaction.type];
    this.violate(allowed.includes(type) ? [] : [`callback ${type} for type ${interaction.type}`]);
    const call = { body: data, files };
    if (type === 8) this.violate(suggestionFaults(data));
    if (type === 4 || type === 5) {
      interaction.original = this.reply(interaction, call, { placeholder: type === 5 });
    } else if (type !== 8) {
      interaction.original = interaction.pressed;
      if (type === 7) this.write(this.message(interaction.pressed?.id), call, true);
    }
    interaction.answer = { type, data, afterMs: performance.now() - interaction.sentAt };
    interaction.onAnswer?.();
    if (query.get("with_response") !== "true") return undefined;
    return {
      interaction: { id: interaction.id, type: interaction.type },
      resource: { type, message: interaction.original },
    };
  }

  reply(interaction: Interaction, call: Written, extra?: Partial<Message>) {
    const onlyFor = (call.body.flags ?? 0) & EPHEMERAL ? interaction.userId : undefined;
    const message = this.create(interaction.channelId, call, { onlyFor, ...extra });
    interaction.replies.push(message);
    return message;
  }

  answered(token: string) {
    const interaction = this.interactions.get(token);
    if (!interaction?.answer) throw new ApiError(404, 10015);
    if (interaction.expired) throw new ApiError(401, 50027);
    this.channel(interaction.channelId);
    return interaction;
  }

  followUp(call: Call, token: string) {
    const interaction = this.answered(token);
    this.violate(interaction.original?.placeholder ? ["follow-up over a placeholder"] : []);
    return this.reply(interaction, call);
  }

  message(id = "") {
    const message = this.messages.get(id);
    if (!message) throw new ApiError(404, 10008);
    return message;
  }

  onMessage(call: Call, message: Message) {
    if (call.method === "GET") return message;
    if (this.channel(message.channel_id).archived) throw new ApiError(400, 50083);
    if (call.method === "PATCH") return this.write(message, call, true);
    this.messages.delete(message.id);
  }

  byToken(call: Call, token: string, id: string) {
    const { original } = this.answered(token);
    return this.onMessage(call, this.message(id === "@original" ? original?.id : id));
  }

  open(channelId: string) {
    const channel = this.channel(channelId);
    if (!channel.canView) throw new ApiError(403, 50001);
    return channel;
  }

  byChannel(call: Call, channelId: string, id: string) {
    this.open(channelId);
    if (this.message(id).onlyFor) throw new ApiError(404, 10008);
    return this.onMessage(call, this.message(id));
  }

  startThread(
    { body: { name = "", type = 12, auto_archive_duration = 1440 } }: Call,
    channelId: string,
  ) {
    const parent = this.open(channelId);
    if (parent.type !== 0 || !parent.guildId) throw new ApiError(400, 50024);
    if (!parent.canThread) throw new ApiError(403, 50013);
    const lasts = [60, 1440, 4320, 10080].includes(auto_archive_duration);
    this.violate(lasts && name.length >= 1 && name.length <= 100 ? [] : ["a wrong thread"]);
    const thread = { ...parent, id: snowflake(), type, name, parentId: parent.id };
    this.channels.set(thread.id, thread);
    return { id: thread.id, type, name, parent_id: parent.id, guild_id: parent.guildId };
  }

  postToChannel(call: Call, channelId: string) {
    const channel = this.open(channelId);
    const { nonce, enforce_nonce } = call.body;
    const same = enforce_nonce && this.messages.values().find((each) => each.nonce === nonce);
    channel.archived = false;
    return same || this.create(channelId, call);
  }
}
