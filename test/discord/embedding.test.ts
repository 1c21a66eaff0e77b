import { describe, expect, it, vi } from "vitest";
import { BUILT_IN_GAMES } from "../../src/catalog.js";
import { attachDiscord, discordCommands } from "../../src/chat/discord/index.js";
import { createArcade } from "../../src/index.js";
import { openDiscord, privateReason } from "../support/discord/table.js";

const writes = (server) =>
  server.calls.filter(({ method, path }) => method !== "GET" && path.startsWith("applications"));
const hostHas =
  (...names) =>
  (server) => {
    for (const name of names) server.upsertCommand({ name, description: "The host's own" });
  };

describe("living in a host's bot", () => {
  it("warns of a misspelt option, and of no other", async (test) => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    test.onTestFinished(() => warn.mockRestore());
    await openDiscord(test, { storage: "redis://127.0.0.1:1", workers: 2 });
    expect(warn.mock.calls).toEqual([[expect.stringContaining("no option storage, and")]]);
  });

  it("names the slips that plain JavaScript lets through", async (test) => {
    const { arcade, client } = (await openDiscord(test)).host;
    const unawaited = Promise.resolve(arcade);
    expect(() => attachDiscord(unawaited, client)).toThrow("await createArcade()");
    expect(() => discordCommands(unawaited)).toThrow("await createArcade()");
    expect(() => attachDiscord(arcade)).toThrow("a discord.js Client");
    await expect(createArcade("sqlite://games.sqlite")).rejects.toThrow("expected object");
    await expect(createArcade({ games: "chess" })).rejects.toThrow("options.games");
    await expect(createArcade({ workers: 0 })).rejects.toThrow("options.workers");
    for (const guildId of [undefined, 1234]) {
      await expect(arcade.leaderboard({ guildId, game: "wythoff" })).rejects.toThrow("guildId");
    }
  });

  it("registers every command within Discord's limits, and writes nothing at the next start", async (test) => {
    const { server, restart } = await openDiscord(test, { games: BUILT_IN_GAMES }, hostHas("ping"));
    const expected = [
      ...BUILT_IN_GAMES,
      "ping",
      "move",
      "game",
      "showdown",
      "leaderboard",
      "profile",
      "analyze",
      "rules",
    ];
    expect([...server.commands.keys()]).toEqual(expect.arrayContaining(expected));
    server.calls.length = 0;
    await restart();
    expect(writes(server)).toEqual([]);
  });

  it("leaves the host's commands and buttons unanswered", async (test) => {
    const { server, ann } = await openDiscord(test, {}, hostHas("ping"));
    const components = [
      { type: 1, components: [{ type: 2, style: 1, label: "Vote", custom_id: "tap|1" }] },
    ];
    const poll = server.create(server.channelId, { body: { components }, files: [] });
    const settings = { mayGoUnanswered: true };
    const interactions = await Promise.all([
      server.command(ann, "ping", {}, settings),
      server.press(ann, poll, "Vote", settings),
      server.command(ann, "rules", {}, { ...settings, commandGuildId: server.guildId }),
    ]);
    await server.command(ann, "rules");
    expect(interactions.map(({ answer }) => answer)).toEqual([undefined, undefined, undefined]);
  });

  it("keeps a host's command of the same name, and says how to rename its own", async (test) => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    const { server, ann } = await openDiscord(test, {}, hostHas("leaderboard"));
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/\/leaderboard.*rename.*omit/)]]);
    warn.mockRestore();
    expect(server.commands.get("leaderboard").description).toBe("The host's own");
    expect(
      (await server.command(ann, "leaderboard", {}, { mayGoUnanswered: true })).answer,
    ).toBeUndefined();
  });

  it("renames and omits commands, in its own messages too, and removes their old names", async (test) => {
    const discord = {};
    const { server, ann, restart } = await openDiscord(test, { discord }, hostHas("ping"));
    Object.assign(discord, { rename: { game: "match" }, omit: ["profile"] });
    await restart();
    expect(["ping", "match", "game", "profile"].map((name) => server.commands.has(name))).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(privateReason(await server.command(ann, "match list"))).toContain("No games");
    expect(privateReason(await server.command(ann, "rules", { game: "wythoff" }))).toContain(
      "`/match` has resign",
    );
  });

  it("names a misspelt command in `rename` or `omit`", async (test) => {
    const { host } = await openDiscord(test);
    expect(() => attachDiscord(host.arcade, host.client, { omit: ["ladder"] })).toThrow(
      /"ladder".*leaderboard/,
    );
  });

  it("serves a host that has its own deploy script and router", async (test) => {
    const { server, ann, host } = await openDiscord(
      test,
      { discord: { register: false, listen: false } },
      hostHas("ping"),
    );
    expect(writes(server)).toEqual([]);
    for (const command of discordCommands(host.arcade)) server.upsertCommand(command);
    host.client.on("interactionCreate", async (interaction) => {
      if (!(await host.attached.handle(interaction))) await interaction.reply("pong");
    });
    expect((await server.command(ann, "ping")).original.content).toBe("pong");
    expect((await server.command(ann, "tictactoe")).original.attachments).toHaveLength(1);
  });

  it("answers once when attached after login to a host that also routes to it", async (test) => {
    const { server, ann, host } = await openDiscord(test, {
      discord: { register: false, listen: false },
    });
    const attached = attachDiscord(host.arcade, host.client);
    host.client.on("interactionCreate", attached.handle);
    await attached.ready;
    await server.command(ann, "wythoff", { open: true });
    expect(privateReason(await server.command(ann, "game list")).split("\n")).toHaveLength(1);
  });
});
