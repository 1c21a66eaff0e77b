import { type Command, Option } from "commander";
import type { Logger } from "pino";
import type { Arcade } from "../arcade/arcade.js";
import { Refusal } from "../core/refusal.js";
import type { Shards } from "../store/scope.js";
import { strayVariables } from "./configure.js";
import { type Address, readAddress, readWebUrl, whole } from "./flags.js";
import { keepHeapSmall } from "./heap.js";
import { type LogFlags, logFault, openLog, withLogFlags } from "./log.js";
import type { Monitor } from "./monitor.js";
import { type ArcadeFlags, lockLost, openArcade, withArcadeFlags } from "./open-arcade.js";
import { type ShardFlags, shardsOf, withShardFlags } from "./shards.js";
import { interrupted, shutDown } from "./stopping.js";

interface Flags extends ArcadeFlags, LogFlags, ShardFlags {
  port: number;
  monitor?: Address;
}

interface Running {
  /** Rejects if the chat cannot go on. */
  readonly failed?: Promise<never>;
  close(): Promise<void>;
}

interface Parts {
  readonly arcade: Arcade;
  readonly log: Logger;
  readonly shards?: Shards;
  readonly monitor?: Monitor;
  onError(error: unknown): void;
}

function ready({ log, monitor }: Parts, news: string): void {
  if (monitor) monitor.connected = true;
  log.info(news);
}

async function onDiscord(token: string, flags: Flags, parts: Parts): Promise<Running> {
  const { runBot } = await import("../chat/discord/standalone.js");
  const { arcade, log, shards, monitor, onError } = parts;
  return runBot(arcade, {
    ...{ token, api: flags.discordApi, shards, onError },
    onReady: (name, inviteUrl) =>
      ready(
        parts,
        `Goldstone is on Discord as ${name}. Open ${inviteUrl} to invite it to a server.`,
      ),
    onGateway: (shard, connected) =>
      connected
        ? log.info({ shard }, `Shard ${shard} is connected.`)
        : log.warn({ shard }, `Shard ${shard} is reconnecting.`),
    onAnswered: (seconds) => monitor?.interactions.observe(seconds),
  });
}

async function inPlayground({ port }: Flags, parts: Parts): Promise<Running> {
  const { servePlayground } = await import("../chat/web/index.js");
  const playground = await servePlayground(parts.arcade, { port });
  ready(parts, `Goldstone's playground is at ${playground.url} until DISCORD_TOKEN is set.`);
  return playground;
}

/** A ShardingManager gives all its processes the same settings, so each adds its shard's number. */
async function listen({ host, port }: Address, { monitor, log, shards }: Parts): Promise<void> {
  const offset = process.env.SHARDING_MANAGER && port > 0 ? (shards?.ids[0] ?? 0) : 0;
  const url = await monitor?.listen({ host, port: port + offset });
  log.info({ url }, `The health check is at ${url}/health and the metrics at /metrics.`);
}

async function start(flags: Flags, { parent: program }: Command): Promise<void> {
  keepHeapSmall();
  const stopped = interrupted();
  const token = process.env.DISCORD_TOKEN?.trim();
  const shards = shardsOf(flags);
  if (shards && !token) throw new Refusal("Shards are Discord's: set DISCORD_TOKEN.");
  const log = (await openLog(flags)).child({ shards: flags.shards });
  for (const name of program ? strayVariables(program) : []) {
    log.warn(`${name} is not one of Goldstone's variables, and has no effect.`);
  }
  let monitor: Monitor | undefined;
  let chat: Running | undefined;
  function onError(error: unknown): void {
    monitor?.faults.inc();
    logFault(log, error);
  }

  const arcade = await openArcade(flags, { shards, onError });
  const ended = Promise.race([stopped, lockLost(arcade)]);
  ended.catch(() => {});
  try {
    monitor = flags.monitor && new (await import("./monitor.js")).Monitor(arcade);
    const parts = { arcade, log, shards, monitor, onError };
    if (flags.monitor) await listen(flags.monitor, parts);
    chat = await (token ? onDiscord(token, flags, parts) : inPlayground(flags, parts));
    await Promise.race([ended, chat.failed ?? ended]);
    log.info("Stopping.");
  } finally {
    await shutDown(log, async () => {
      await arcade.drain();
      await chat?.close();
      monitor?.close();
    });
  }
  log.info("Stopped. Unfinished games go on at the next start.");
}

export function addStartCommand(program: Command): void {
  const port = new Option("--port <n>", "the playground's port; 0 takes any that is free");
  const monitor = new Option(
    "--monitor <[host:]port>",
    "serve /health and /metrics, on loopback unless a host is given",
  );
  const api = new Option("--discord-api <url>", "another address for Discord's API, as of a proxy");
  const niceness = new Option(
    "--worker-niceness <n>",
    "on Linux, how far bots' threads give way to answering members",
  );
  withLogFlags(withShardFlags(withArcadeFlags(program.command("start"))))
    .description("run on Discord if DISCORD_TOKEN is set, or else serve the playground")
    .addOption(port.env("PORT").argParser(whole(0, 65_535)).default(4646))
    .addOption(monitor.env("GOLDSTONE_MONITOR").argParser(readAddress))
    .addOption(api.env("DISCORD_API").argParser(readWebUrl))
    .addOption(niceness.env("GOLDSTONE_WORKER_NICENESS").argParser(whole(0, 19)).default(10))
    .action(start);
}
