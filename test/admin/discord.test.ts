import { describe, expect, it } from "vitest";
import { servePlayground } from "../../src/chat/web/index.js";
import { createArcade } from "../../src/index.js";
import { labels, until } from "../support/discord/host.js";
import { openDiscord, privateReason } from "../support/discord/table.js";
import { MemoryAdapter } from "../support/memory-adapter.js";
import { holding } from "./club.js";

async function openWithManager(test) {
  const table = await openDiscord(test);
  const boss = table.server.member("boss", { manager: true });
  const set = async (name, options) =>
    privateReason(await table.server.command(boss, `gameadmin ${name}`, options));
  return Object.assign(table, { boss, set });
}

describe("/gameadmin on Discord", () => {
  it("goes by roles, channels and the parents of threads", async (test) => {
    const { server, ann, set } = await openWithManager(test);
    const [role, lounge] = [server.role("Players"), server.addChannel()];
    const thread = server.addChannel({ type: 11, parentId: lounge.id });
    const player = server.member("player4", { roles: [role] });
    expect(await set("channels", { add: lounge })).toContain(`<#${lounge.id}>`);
    expect(await set("roles", { add: role })).toContain(`<@&${role.id}>`);
    const start = (user, channelId) =>
      server.command(user, "tictactoe", { open: true }, { channelId });
    expect(privateReason(await start(player))).toContain(`Go to <#${lounge.id}>`);
    const { original } = await start(player, thread.id);
    expect(privateReason(await server.press(ann, original, "Accept"))).toContain(`<@&${role.id}>`);
    await set("roles", { add: { id: server.guildId, name: "@everyone" } });
    await server.press(ann, original, "Accept");
    expect(labels(original)).toContain("Resign");
    expect(server.commands.get("gameadmin").default_member_permissions).toBe("32");
    expect(server.commands.get("train").default_member_permissions ?? null).toBeNull();
  });

  it("fits the longest settings in a message", async (test) => {
    const { server, host, set } = await openWithManager(test);
    const ids = Array.from({ length: 50 }, (_, index) => `${10n ** 19n + BigInt(index)}`);
    const lists = Object.fromEntries(
      ["channels", "roles", "trainers", "uploaders", "organisers"].map((name) => [name, ids]),
    );
    await host.arcade.configure(server.guildId, lists);
    expect(await set("show")).toContain("44 more");
    expect((await set("roles")).match(/<@&/g)).toHaveLength(50);
    expect(await set("channels", { add: server.addChannel() })).toContain("may hold 50");
  });

  it("opens a thread for each match, pings in it, and keeps it across a restart", async (test) => {
    const table = await openWithManager(test);
    const { server, ann, bob, set } = table;
    await set("threads", { enabled: true });
    await set("pings", { enabled: true });
    const threads = () => [...server.channels.values()].filter(({ type }) => type === 11);
    await server.command(ann, "tictactoe", { opponent: bob, first: "me" });
    await until(() => server.shown()[0]?.content.includes(`<#${threads()[0].id}>`));
    const [thread] = threads();
    expect(thread).toMatchObject({
      name: "Tic-tac-toe: player1 vs player2",
      parentId: server.channelId,
    });
    const [board] = server.shown(thread.id);
    await server.press(bob, board, "Accept");
    await server.press(ann, board, "a1");
    const pings = () => server.shown(thread.id).slice(1);
    await until(
      () => pings().length === 1 && pings()[0].content.startsWith(`<@${bob.id}>, it is your move`),
    );
    expect(pings()[0].pings).toEqual([bob.id]);

    await table.restart();
    await server.press(bob, board, "Resign");
    await until(() => labels(board).includes("Rematch"));
    const { original } = await server.press(bob, board, "Rematch");
    expect([original.channel_id, threads().length, server.shown().length]).toEqual([
      thread.id,
      1,
      1,
    ]);

    const closed = server.addChannel({ canThread: false });
    await server.command(ann, "wythoff", { open: true }, { channelId: closed.id });
    await until(() => labels(server.shown(closed.id)[0]).includes("Accept"));
    expect(table.host.errors).toEqual([]);
  });

  it("opens a thread for a tournament's game too", async (test) => {
    const { server, ann, bob, boss, set } = await openWithManager(test);
    await set("threads", { enabled: true });
    const { original } = await server.command(boss, "tournament create", { game: "wythoff" });
    for (const player of [ann, bob]) await server.press(player, original, "Join");
    await server.press(boss, original, "Start");
    const pointer = await until(() => server.shown().find(({ content }) => content.includes("<#")));
    const [board] = server.shown(/<#(\d+)>/.exec(pointer.content)[1]);
    expect(labels(board)).toContain("Resign");
  });

  it("voids in the open, and /mydata answers in private", async (test) => {
    const { server, host, ann, bob, boss, duel, standings } = await openWithManager(test);
    const board = await duel();
    await server.press(bob, board, "Resign");
    await until(() => host.ends.length > 0);
    const asked = await server.command(boss, "gameadmin void", { match: host.ends[0].matchId });
    await server.press(boss, asked.original, "Void it");
    await until(() => server.shown().at(-1).content.includes("voided the result"));
    expect(await standings()).toEqual([]);

    const { replies } = await server.command(ann, "mydata export");
    await until(() => replies[0].attachments.length > 0);
    expect(replies).toMatchObject([
      { onlyFor: ann.id, attachments: [{ filename: "mydata.json" }] },
    ]);
    const { original } = await server.command(ann, "mydata delete");
    await server.press(ann, original, "Delete my data");
    await until(() => original.content.includes("has been deleted"));
    expect(original.onlyFor).toBe(ann.id);
    expect(holding(host.store, ann.id, "player1")).toEqual([]);
    expect(host.errors).toEqual([]);
  });
});

describe("/gameadmin in the playground", () => {
  it("turns a game off, and /mydata asks before it deletes", async (test) => {
    const arcade = await createArcade({
      store: new MemoryAdapter(),
      games: ["wythoff", "tictactoe"],
    });
    const playground = await servePlayground(arcade, { port: 0 });
    test.onTestFinished(() => playground.close().then(() => arcade.close()));
    for (const line of [
      "/gameadmin games off:wythoff",
      "/wythoff",
      "/gameadmin channels add:#other",
      "/tictactoe",
      "/mydata delete",
    ]) {
      await fetch(`${playground.url}command`, {
        method: "POST",
        body: new URLSearchParams({ user: "player1", line }),
      });
    }
    let page = "";
    const { body } = await fetch(`${playground.url}events?user=player1`);
    for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
      page += chunk;
      if (page.includes("\n\n")) break;
    }
    expect(page).toMatch(/turned off here.*Go to .*#other.*Delete my data/s);
  });
});
