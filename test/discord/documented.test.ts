import { describe, expect, it } from "vitest";
import { Courier } from "../../src/chat/discord/courier.js";
import { discordMarkup } from "../../src/chat/discord/markup.js";
import { Names } from "../../src/chat/discord/names.js";
import { ApiError } from "../support/discord/api.js";
import { until } from "../support/discord/host.js";
import { openDiscord } from "../support/discord/table.js";

const refuseUploads = (status, code) => (call) =>
  call.files.length > 0 && Promise.reject(new ApiError(status, code));

describe("as Discord's documentation has it", () => {
  it("commands are for servers that have the bot, and changed contexts are registered again", async (test) => {
    const { server, restart } = await openDiscord(test);
    const installs = [...server.commands.values()].map((each) => each.integration_types.join());
    expect(new Set(installs)).toEqual(new Set(["0"]));
    await restart(undefined, async () => {
      server.commands.get("leaderboard").contexts = [0, 1];
    });
    expect(server.commands.get("leaderboard").contexts).toEqual([0]);
  });

  it("a server whose uploads are limited gets boards as text", async (test) => {
    const { server, ann } = await openDiscord(test);
    server.intercept = refuseUploads(403, 400_001);
    const { original } = await server.command(ann, "tictactoe", { first: "me" });
    expect([original.attachments, original.content.includes("```")]).toEqual([[], true]);
  });

  it("a file that is too large is not blamed on a permission", async (test) => {
    const { server, ann } = await openDiscord(test);
    server.intercept = refuseUploads(413, 40_005);
    const { original } = await server.command(ann, "engine template");
    expect(original.content).toContain("larger than Discord allows");
  });

  it("a token that Discord has disowned is not used again", async (test) => {
    const { server, ann, host } = await openDiscord(test);
    server.calls.length = 0;
    server.intercept = () => Promise.reject(new ApiError(404, 10_062));
    await server.command(ann, "rules", {}, { mayGoUnanswered: true });
    await until(() => host.errors.length === 2);
    expect(server.calls).toHaveLength(1);
  });

  it("a token's 15 minutes run from the interaction, not from a late answer", async (test) => {
    const { server, ann, host } = await openDiscord(test);
    const { original } = await server.command(ann, "rules");
    const board = server.create(server.channelId, { body: { content: "Board" }, files: [] });
    const courier = new Courier(host.client.rest, discordMarkup(new Names([], {})));
    const [token] = [...server.interactions].find(([, each]) => each.original === original);
    courier.canEdit(
      board.id,
      `/webhooks/${server.bot.id}/${token}/messages/${board.id}`,
      15 * 60_000,
    );
    await courier.edit({ ...server, messageId: board.id }, { text: "Moved" });
    expect([board.content, server.calls.at(-1).path.split("/")[0]]).toEqual(["Moved", "channels"]);
  });

  it("a token's requests do not wait for the bot's 50 a second", async (test) => {
    const { server, ann, host } = await openDiscord(test);
    const { original } = await server.command(ann, "tictactoe", { bot: "easy", first: "me" });
    Object.assign(host.client.rest, { globalRemaining: 0, globalReset: Date.now() + 3_600_000 });
    await server.press(ann, original, "b2");
    await until(() => server.calls.some(({ method }) => method === "PATCH"));
    await until(() => original.content.includes("**player1** to move"));
    expect(server.calls.at(-1).path.split("/")[0]).toBe("webhooks");
  });

  it("only snowflakes are listed as members who may be notified", async (test) => {
    const { server, ann, host } = await openDiscord(test);
    const courier = new Courier(host.client.rest, discordMarkup(new Names([], {})));
    const text = { member: ann.id, name: "player1" };
    const id = await courier.post(server, { text, pings: ["former-member", ann.id] });
    expect(server.message(id).pings).toEqual([ann.id]);
  });

  it("a thread is known by its parent, and a member by roles, with nothing in discord.js's caches", async (test) => {
    const { server, host } = await openDiscord(test);
    const [role, manager] = [server.role("Players"), server.member("manager", { manager: true })];
    const elsewhere = server.addChannel({ parentId: server.channelId });
    const thread = server.addChannel({ type: 11, parentId: server.channelId });
    await server.command(manager, "gameadmin channels", { add: server.channel(server.channelId) });
    await server.command(manager, "gameadmin roles", { add: role });
    expect(host.client.channels.cache.has(thread.id)).toBe(false);
    const mayPlay = async (channel, roles) => {
      const member = server.member("player", { roles });
      const where = { channelId: channel.id };
      return !(await server.command(member, "tictactoe", { first: "me" }, where)).original.onlyFor;
    };
    expect([
      await mayPlay(thread, [role]),
      await mayPlay(thread, []),
      await mayPlay(elsewhere, [role]),
    ]).toEqual([true, false, false]);
  });
});
