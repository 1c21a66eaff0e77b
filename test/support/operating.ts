import { z } from "zod";
import { until } from "./discord/host.js";
import { DiscordServer, TOKEN } from "./discord/server.js";
import { goldstone } from "./program.js";

/** A kind of record, read without Goldstone's schema. */
export const anyRecord = (name) => ({ name, version: 1, schema: z.unknown() });

/** A Discord with two members, and ways to run bots on it and to play. */
export async function openOperation(test) {
  const server = await DiscordServer.start();
  test.onTestFinished(() => server.close());
  const members = ["player1", "player2"].map((name) => server.member(name));
  const discord = { DISCORD_TOKEN: TOKEN, DISCORD_API: server.api };

  function launchBot(args, { env, cwd } = {}) {
    return goldstone(test, ["start", ...args], {
      env: { ...discord, GOLDSTONE_WORKER_NICENESS: "0", ...env },
      cwd,
    });
  }

  async function start(args, options) {
    const run = launchBot(args, options);
    const ready = () => run.stdout.includes("is on Discord") && server.commands.has("tictactoe");
    await until(() => ready() || run.child.exitCode !== null, 120_000);
    if (!ready()) throw new Error(`The bot did not start: ${run.stderr}`);
    return run;
  }

  /** Tic-tac-toe, in which player1 moves first. Gives its message. */
  async function duel(where = {}, options = {}) {
    const challenge = { opponent: members[1], first: "me", ...options };
    const asked = await server.command(members[0], "tictactoe", challenge, where);
    const board = await until(() => asked.original?.components.length > 0 && asked.original);
    await press(board, members[1], "Accept");
    return board;
  }

  async function press(board, member, label) {
    const before = board.content;
    await server.press(member, board, label);
    await until(() => board.content !== before);
  }

  return { server, members, discord, launchBot, start, duel, press };
}
