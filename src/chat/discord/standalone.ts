import {
  Client,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  OAuth2Scopes,
  Options,
} from "discord.js";
import type { Arcade } from "../../arcade/arcade.js";
import { Refusal } from "../../core/refusal.js";
import { catalogue } from "../../core/text.js";
import type { Shards } from "../../store/scope.js";
import { attachDiscord } from "./index.js";

const say = catalogue("standalone", {
  badToken:
    "Discord refused DISCORD_TOKEN. Copy a new one from the Bot page of your application in the Developer Portal.",
  cannotLogIn: "Discord could not be reached: {{cause}}",
  turnedAway: "Discord has closed shard {{shard}} for good: {{cause}}.",
});

export interface BotOptions {
  readonly token: string;
  /** Replaces Discord's address, as for a proxy. */
  readonly api?: string;
  /** By default as many as Discord advises, all in this process. */
  readonly shards?: Shards;
  onReady(name: string, inviteUrl: string): void;
  onGateway(shard: number, connected: boolean): void;
  onAnswered(seconds: number): void;
  onError(error: unknown): void;
}

export interface RunningBot {
  /** Rejects with a `Refusal` if it cannot log in, or if Discord later turns it away. */
  readonly failed: Promise<never>;
  close(): Promise<void>;
}

function clientFor({ api, shards }: BotOptions): Client {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: shards?.ids ?? "auto",
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: 1000,
      GuildMemberManager: { maxSize: 0, keepOverLimit: ({ id, client }) => id === client.user.id },
    }),
    rest: api ? { api } : {},
  });
  // Given to the constructor, a count of 1 would give way to the environment's.
  client.options.shardCount = shards?.count ?? 1;
  return client;
}

function inviteUrl(client: Client): string {
  return client.generateInvite({
    scopes: [OAuth2Scopes.Bot, OAuth2Scopes.ApplicationsCommands],
    permissions: [
      "ViewChannel",
      "SendMessages",
      "SendMessagesInThreads",
      "CreatePublicThreads",
      "AttachFiles",
    ],
  });
}

function loginRefusal({ code, message }: NodeJS.ErrnoException, token: string): Refusal {
  // A token with a line break in it fails as a header, in a message that would quote it.
  const badToken = code === DiscordjsErrorCodes.TokenInvalid || /[^!-~ ]/.test(token);
  return new Refusal(badToken ? say("badToken") : say("cannotLogIn", { cause: message }));
}

/** Runs the arcade as a bot of its own. It returns at once, since many shards log in slowly. */
export function runBot(arcade: Arcade, options: BotOptions): RunningBot {
  const { token, onReady, onGateway, onAnswered, onError } = options;
  const client = clientFor(options);
  const { handle } = attachDiscord(arcade, client, { listen: false });
  client
    .on(Events.Error, onError)
    .once(Events.ClientReady, ({ user }) => onReady(user.tag, inviteUrl(client)))
    .on(Events.ShardReady, (shard) => onGateway(shard, true))
    .on(Events.ShardResume, (shard) => onGateway(shard, true))
    .on(Events.ShardReconnecting, (shard) => onGateway(shard, false))
    .on(Events.InteractionCreate, async (interaction) => {
      const arrived = performance.now();
      if (await handle(interaction)) onAnswered((performance.now() - arrived) / 1000);
    });
  const failed = new Promise<never>((_, reject) => {
    client.on(Events.ShardDisconnect, ({ code }, shard) => {
      const cause = `${code} ${GatewayCloseCodes[code] ?? ""}`.trim();
      const badToken = code === GatewayCloseCodes.AuthenticationFailed;
      reject(new Refusal(badToken ? say("badToken") : say("turnedAway", { shard, cause })));
    });
    client.login(token).catch((error) => reject(loginRefusal(error, token)));
  });
  return { failed, close: () => client.removeAllListeners(Events.ShardReconnecting).destroy() };
}
