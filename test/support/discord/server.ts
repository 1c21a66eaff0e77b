import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { Busboy } from "@fastify/busboy";
import { ApiError, DiscordApi, snowflake } from "./api.js";
import { Gateway } from "./gateway.js";
import type { Body, Call, Channel, Interaction, Message, Upload, User } from "./records.js";

export const TOKEN = "test.token.value";

const PERMISSIONS = { manageGuild: 1n << 5n, viewAndSend: 3n << 10n, attach: 1n << 15n };
const OPTION = { subcommand: 1, user: 6, channel: 7, role: 8, attachment: 11 };

interface Settings {
  readonly channelId?: string;
  /** The option being typed, which makes a command a request for suggestions. */
  readonly focused?: string;
  readonly commandGuildId?: string;
  readonly pressed?: Message;
  readonly mayGoUnanswered?: boolean;
}

/** Leaves the server's own bookkeeping out of what is sent. */
const onWire = (value: unknown) =>
  JSON.stringify(value, (key, each) =>
    ["bytes", "versions", "pings"].includes(key) ? undefined : each,
  );

async function readCall(request: IncomingMessage) {
  const { method = "", url: target = "" } = request;
  const url = new URL(target, "http://127.0.0.1");
  const path = decodeURIComponent(url.pathname).replace(/^\/(api\/v10\/)?/, "");
  const call: Call = { method, path, query: url.searchParams, body: {}, files: [] };
  const { "content-type": type = "" } = request.headers;
  if (type.startsWith("application/json")) call.body = (await json(request)) as Body;
  if (!type.startsWith("multipart/")) return call;
  // Under load, the Blobs of `Response.formData` stop this process for a full collection each second.
  const form = new Busboy({ headers: { "content-type": type }, preservePath: true });
  const [fields, uploads] = [new Map<string, string>(), [] as Promise<Upload>[]];
  form.on("field", (name, value) => fields.set(name, value));
  form.on("file", (_, file, name) => {
    const upload = file.toArray().then((parts) => ({ name, bytes: Buffer.concat(parts) }));
    // A request that is cut short fails below.
    upload.catch(() => {});
    uploads.push(upload);
  });
  await pipeline(request, form);
  const body = JSON.parse(fields.get("payload_json") ?? "{}");
  return { ...call, body, files: await Promise.all(uploads) };
}

/** A Discord on loopback that an unmodified discord.js client logs in to, with members to drive it. */
export class DiscordServer extends DiscordApi {
  guildId = snowflake();
  guildIds = [this.guildId];
  channelId = this.addChannel().id;
  /** The number of shards that Discord recommends. */
  shardCount = 1;
  /** Every HTTP call so far. */
  calls: Call[] = [];
  /** Runs before each call is answered. It may wait, or throw an `ApiError`. */
  intercept = (_call: Call): unknown => undefined;
  #uploads = new Map<string, Uint8Array>();
  // Closing idle connections would race with the next request of a bot that is short of CPU.
  #http = createServer({ keepAliveTimeout: 0 }, (request, response) =>
    this.#serve(request, response),
  );
  #gateway: Gateway = new Gateway(this, this.#http, onWire);

  static async start() {
    const server = new this();
    await once(server.#http.listen(0, "127.0.0.1"), "listening");
    return server;
  }

  get address(): string {
    return `127.0.0.1:${(this.#http.address() as AddressInfo).port}`;
  }

  /** For a client's `rest.api`. */
  get api() {
    return `http://${this.address}/api`;
  }

  /** The number of shards that are logged in. */
  get connected() {
    return this.#gateway.connected;
  }

  /** Cuts every shard's connection. One that is `resumable` is later sent all that it missed. */
  dropGateway({ resumable = true } = {}) {
    this.#gateway.drop(resumable);
  }

  async close() {
    this.#gateway.close();
    this.#http.closeAllConnections();
    await new Promise((resolve) => this.#http.close(resolve));
  }

  /** A text channel by default. `type` 11 is a thread in `parentId`, and `guildId: null` makes a DM. */
  addChannel(settings: Partial<Channel> = {}): Channel {
    const channel = {
      id: snowflake(),
      type: 0,
      guildId: this.guildId,
      canView: true,
      canAttach: true,
      canThread: true,
      ...settings,
    };
    this.channels.set(channel.id, channel);
    return channel;
  }

  member(
    name: string,
    { manager = false, bot = false, roles = [] as User["roles"], locale = "en-US" } = {},
  ) {
    return { id: snowflake(), username: name, discriminator: "0", bot, manager, roles, locale };
  }

  /** A role, for a member's `roles` and for options. */
  role(name: string) {
    return { id: snowflake(), name };
  }

  /** As if 15 minutes had passed since every interaction so far. */
  expireTokens() {
    for (const interaction of this.interactions.values()) interaction.expired = true;
  }

  /** The messages in a channel that everyone sees, oldest first. */
  shown(channelId = this.channelId) {
    return [...this.messages.values()].filter(
      (each) => each.channel_id === channelId && !each.onlyFor,
    );
  }

  /**
   * Uses a slash command, such as `game resign`. Members, roles and channels are given as
   * themselves, and files as `{ name, bytes }`. Resolves with the interaction once the bot has answered it.
   */
  command(user: User, path: string, options: object = {}, settings: Settings = {}) {
    return this.#interact(
      settings.focused ? 4 : 2,
      user,
      this.#commandData(path, options, settings),
      settings,
    );
  }

  /** Presses the button or menu item with this label, as the message stood in `message`. */
  press(user: User, message: Message, label?: string, settings: Settings = {}) {
    const control = message.components
      .flatMap((row) => row.components)
      .find((each) => each.label === label || each.options?.some((item) => item.label === label));
    if (!control) throw new Error(`No control "${label}" under: ${message.content}`);
    const values = control.options
      ?.filter((item) => item.label === label)
      .map(({ value }) => value);
    const data = { custom_id: control.custom_id, component_type: control.type, values };
    return this.#interact(3, user, data, {
      channelId: message.channel_id,
      pressed: message,
      ...settings,
    });
  }

  #commandData(path: string, values: object, { focused, commandGuildId }: Settings) {
    const [name, subcommand] = path.split(" ");
    const command = this.commands.get(name);
    const declared = subcommand
      ? command?.options?.find((each) => each.name === subcommand)
      : command;
    if (!command || !declared) throw new Error(`/${path} is not registered.`);
    const resolved: Record<string, Record<string, object>> = {
      users: {},
      members: {},
      roles: {},
      channels: {},
      attachments: {},
    };
    const options = Object.entries(values).map(([option, value]) => {
      const type = declared.options?.find((each) => each.name === option)?.type;
      if (type === undefined) throw new Error(`/${path} has no option ${option}.`);
      if (type === OPTION.user) {
        resolved.users[value.id] = value;
        resolved.members[value.id] = { roles: [], permissions: "0" };
        return { name: option, type, value: value.id };
      }
      if (type === OPTION.role || type === OPTION.channel) {
        const { id, name = "channel", type: kind } = value;
        resolved[type === OPTION.role ? "roles" : "channels"][id] = {
          id,
          name,
          type: kind,
          permissions: "0",
        };
        return { name: option, type, value: id };
      }
      if (type !== OPTION.attachment)
        return { name: option, type, value, focused: option === focused };
      const id = snowflake();
      this.#uploads.set(`files/${id}`, value.bytes);
      const url = `http://${this.address}/files/${id}`;
      resolved.attachments[id] = { id, filename: value.name, size: value.bytes.length, url };
      return { name: option, type, value: id };
    });
    const nested = subcommand ? [{ name: subcommand, type: OPTION.subcommand, options }] : options;
    return { id: command.id, name, type: 1, guild_id: commandGuildId, options: nested, resolved };
  }

  #interact(
    type: Interaction["type"],
    user: User,
    data: object,
    { channelId = this.channelId, pressed, mayGoUnanswered }: Settings,
  ): Promise<Interaction> {
    const { guildId, type: channelType, canAttach, parentId } = this.channel(channelId);
    const [id, token] = [snowflake(), `token${snowflake()}`];
    const interaction: Interaction = {
      id,
      type,
      channelId,
      userId: user.id,
      pressed,
      replies: [],
      sentAt: performance.now(),
    };
    this.interactions.set(token, interaction);
    const permissions = `${PERMISSIONS.viewAndSend | (user.manager ? PERMISSIONS.manageGuild : 0n)}`;
    const roles = (user.roles ?? []).map((role) => (typeof role === "string" ? role : role.id));
    const who = guildId ? { guild_id: guildId, member: { user, roles, permissions } } : { user };
    this.#gateway.dispatch(guildId, "INTERACTION_CREATE", {
      ...{
        id,
        token,
        type,
        data,
        message: pressed,
        application_id: this.bot.id,
        version: 1,
        ...who,
      },
      ...{ locale: user.locale ?? "en-US", entitlements: [], authorizing_integration_owners: {} },
      channel: {
        id: channelId,
        type: guildId ? channelType : 1,
        guild_id: guildId ?? undefined,
        parent_id: parentId,
      },
      app_permissions: `${PERMISSIONS.viewAndSend | (canAttach ? PERMISSIONS.attach : 0n)}`,
    });
    return new Promise((resolve) => {
      const late = setTimeout(
        () => {
          if (!mayGoUnanswered) this.violations.push("an interaction went unanswered");
          resolve(interaction);
        },
        mayGoUnanswered ? 300 : 3100,
      );
      interaction.onAnswer = () => {
        clearTimeout(late);
        resolve(interaction);
      };
    });
  }

  async #serve(request: IncomingMessage, response: ServerResponse) {
    const send = (status: number, body: unknown, headers?: object) => {
      response.writeHead(status, {
        ...(body !== undefined && { "content-type": "application/json" }),
        ...headers,
      });
      response.end(onWire(body));
    };
    try {
      const call = await readCall(request);
      if (this.#uploads.has(call.path)) return response.end(this.#uploads.get(call.path));
      const byToken = /^(interactions|webhooks)\//.test(call.path);
      if (!byToken && request.headers.authorization !== `Bot ${TOKEN}`) throw new ApiError(401, 0);
      if (call.path === "gateway/bot") {
        const session_start_limit = {
          total: 1000,
          remaining: 1000,
          reset_after: 0,
          max_concurrency: 16,
        };
        return send(200, {
          url: `ws://${this.address}`,
          shards: this.shardCount,
          session_start_limit,
        });
      }
      this.calls.push(call);
      await this.intercept(call);
      const result = this.answer(call);
      send(result === undefined ? 204 : 200, result);
    } catch (error) {
      const { status = 500, code, message, retryAfter } = error as Partial<ApiError>;
      if (!(error instanceof ApiError) && `${code}` !== "ECONNRESET") this.violations.push(error);
      send(
        status,
        { code, message, retry_after: retryAfter },
        retryAfter ? { "retry-after": retryAfter } : {},
      );
    }
  }
}

export function rateLimited(seconds: number, code = 0) {
  return Object.assign(new ApiError(429, code), { retryAfter: seconds });
}
