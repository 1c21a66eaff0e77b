import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { ApiError } from "../support/discord/api.js";
import { labels, until } from "../support/discord/host.js";
import { rateLimited } from "../support/discord/server.js";
import { openDiscord, privateReason } from "../support/discord/table.js";

/** Holds up whoever waits at it until it is opened. */
function gate() {
  const { promise: opened, resolve: open } = Promise.withResolvers<void>();
  const self = {
    reached: false,
    open,
    wait: () => Object.assign(self, { reached: true }) && opened,
  };
  return self;
}

/** A game in which the bot's reply is held in the store until `release` is called. */
async function botAboutToReply({ server, ann, host }, where = {}) {
  const { original: board } = await server.command(ann, "tictactoe", { first: "me" }, where);
  const { wait, open: release } = gate();
  host.store.before = (_operation, _key, value) => value?.includes('"moves":["b2",') && wait();
  await server.press(ann, board, "b2");
  return { board, release };
}

const botHasReplied = (message) => message?.content.includes("medium (bot) played");

describe("when things go wrong", () => {
  it("posts the board again if its message is deleted", async (test) => {
    const table = await openDiscord(test);
    const { server, ann } = table;
    const { board, release } = await botAboutToReply(table);
    server.messages.delete(board.id);
    release();
    const again = await until(() => server.shown().find(botHasReplied));
    expect((await server.press(ann, again, "Resign")).answer.type).toBe(7);
  });

  it("reopens an archived thread with a new board", async (test) => {
    const table = await openDiscord(test);
    const thread = table.server.addChannel({ type: 11 });
    const { release } = await botAboutToReply(table, { channelId: thread.id });
    thread.archived = true;
    release();
    await until(() => table.server.shown(thread.id).some(botHasReplied));
  });

  it.for([
    ["is deleted", (server, channel) => server.channels.delete(channel.id)],
    ["is closed to the bot", (_server, channel) => Object.assign(channel, { canView: false })],
  ])("lets the game go on elsewhere if its channel %s", async ([, lose], test) => {
    const table = await openDiscord(test);
    const { server, ann, host } = table;
    const channel = server.addChannel();
    const { release } = await botAboutToReply(table, { channelId: channel.id });
    server.expireTokens();
    lose(server, channel);
    release();
    await until(() =>
      server.calls.some(({ method, path }) => method === "POST" && path.startsWith("channels")),
    );
    const { original: board } = await server.command(ann, "game show");
    expect(botHasReplied(board)).toBe(true);
    await server.press(ann, board, "Resign");
    expect([host.ends.length, host.errors]).toEqual([1, []]);
  });

  it("turns to text when it loses the right to attach files in mid-game", async (test) => {
    const table = await openDiscord(test);
    const { board, release } = await botAboutToReply(table);
    table.server.channel(board.channel_id).canAttach = false;
    release();
    await until(() => botHasReplied(board));
    expect([board.attachments, board.content.includes("```")]).toEqual([[], true]);
  });

  it.for([
    ["429", () => rateLimited(0.05)],
    ["5xx", () => new ApiError(503, 0)],
  ])("gets the board through a run of %s answers", async ([, failure], test) => {
    const table = await openDiscord(test);
    const { board, release } = await botAboutToReply(table);
    let failures = 6;
    table.server.intercept = () => failures-- > 0 && Promise.reject(failure());
    release();
    await until(() => botHasReplied(board));
  });

  it("mends a board that it had given up on at the next click", async (test) => {
    const { server, ann, bob, duel } = await openDiscord(test);
    const board = await duel();
    server.intercept = () => Promise.reject(new ApiError(403, 50001));
    server.calls.length = 0;
    await server.press(ann, board, "b2", { mayGoUnanswered: true });
    await until(() =>
      server.calls.some(({ method, path }) => method === "POST" && path.startsWith("channels")),
    );
    server.intercept = () => {};
    await until(async () => {
      await server.press(bob, board, "a1");
      return server.shown().at(-1).content.includes("played **b2**");
    });
  });

  it("keeps a board where the opponent can find it", async (test) => {
    const { server, ann, bob, duel } = await openDiscord(test);
    const board = await duel();
    const elsewhere = { channelId: server.addChannel().id };
    expect(privateReason(await server.command(ann, "move", { move: "b2" }, elsewhere))).toContain(
      "on the board",
    );
    await until(() => board.content.includes("played **b2**"));
    await server.command(ann, "game show", {}, elsewhere);
    await until(() => board.content.includes("moved to another channel"));
    expect((await server.command(bob, "game show")).original.content).toContain(
      "**player2** to move",
    );
  });

  it("survives an `onError` that fails too", async (test) => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    const onError = () => Promise.reject(new Error("the log channel is gone"));
    const { server, ann } = await openDiscord(test, {
      onError,
      beforeMatch: () => JSON.parse("{"),
    });
    await server.command(ann, "wythoff");
    expect(logged.mock.calls).toMatchObject([
      [{ name: "SyntaxError" }, { message: "the log channel is gone" }],
    ]);
    logged.mockRestore();
  });

  it("shows a saved move even if Discord has lost its interaction", async (test) => {
    const { server, ann, duel } = await openDiscord(test);
    const board = await duel();
    server.intercept = ({ path }) =>
      path.endsWith("callback") && Promise.reject(new ApiError(404, 10062));
    await server.press(ann, board, "b2", { mayGoUnanswered: true });
    await until(() => board.content.includes("played **b2**"));
  });

  it("answers a press after the edit that is on its way, so the board never goes back", async (test) => {
    const table = await openDiscord(test);
    const { server, ann } = table;
    const { board, release } = await botAboutToReply(table);
    const edit = gate();
    server.intercept = ({ method }) => method === "PATCH" && edit.wait();
    release();
    await until(() => edit.reached);
    const pressed = server.press(ann, board, "Resign");
    await Promise.race([pressed, sleep(400)]);
    expect(board.content).not.toContain("wins");
    edit.open();
    await pressed;
    await until(() => board.content.includes("wins"));
    expect(board.versions.filter((content) => content.includes("wins"))).toHaveLength(1);
  });

  it("answers without an edit that is stuck, and mends the board when that lands", async (test) => {
    const table = await openDiscord(test);
    const { server, ann } = table;
    const { board, release } = await botAboutToReply(table);
    const slowEdit = gate();
    server.intercept = ({ method }) => method === "PATCH" && slowEdit.wait();
    release();
    await until(() => slowEdit.reached);
    await server.press(ann, board, "Resign");
    slowEdit.open();
    await until(() => board.versions.at(-2).includes("to move") && board.content.includes("wins"));
  });

  it("says so privately when the store fails, and loses nothing", async (test) => {
    const { server, ann, host, duel, play, standings } = await openDiscord(test);
    const board = await duel();
    host.store.before = () => Promise.reject(new Error("disk on fire"));
    expect(privateReason(await server.press(ann, board, "a1"))).toContain("try again");
    expect(privateReason(await server.command(ann, "leaderboard"))).toContain("try again");
    await expect(standings()).rejects.toThrow("disk on fire");
    host.store.before = () => {};
    await play(board, "a1", "b1", "a2", "b2", "a3");
    expect(await standings()).toEqual([
      ["player1", 2, 1, 0, 0],
      ["player2", 0, 0, 0, 1],
    ]);
    expect(host.errors[0].message).toBe("disk on fire");
  });

  it("defers when the store is slow, and keeps a late refusal private", async (test) => {
    const { server, ann, bob, host, duel } = await openDiscord(test);
    const board = await duel();
    const { wait, open: release } = gate();
    host.store.before = wait;
    const [click, refused, challenge] = await Promise.all([
      server.press(ann, board, "b2"),
      server.command(bob, "game resign", { match: "z9" }),
      server.command(bob, "wythoff", { open: true }),
    ]);
    expect([click, refused, challenge].map(({ answer }) => answer.type)).toEqual([6, 5, 5]);
    release();
    await until(
      () =>
        board.content.includes("played **b2**") && labels(challenge.original).includes("Accept"),
    );
    await until(() => !server.messages.has(refused.original.id));
    expect(refused.replies[1]).toMatchObject({
      onlyFor: bob.id,
      content: expect.stringContaining("z9"),
    });
    expect(server.shown()).toEqual([board, challenge.original]);
  });

  it("takes it for no fault when a board is deleted under a slow press", async (test) => {
    const { server, ann, host, duel } = await openDiscord(test);
    const board = await duel();
    const { wait, open: release } = gate();
    host.store.before = wait;
    await server.press(ann, board, "b2");
    server.messages.delete(board.id);
    release();
    await until(() => server.shown().some(({ content }) => content.includes("played **b2**")));
    expect(host.errors).toEqual([]);
  });

  it("posts a slow rematch once, though Discord fails after making the message", async (test) => {
    const { server, ann, host, duel, play } = await openDiscord(test);
    const board = await duel();
    await play(board, "a1", "b1", "a2", "b2", "a3");
    const { wait, open: release } = gate();
    host.store.before = wait;
    expect((await server.press(ann, board, "Rematch")).answer.type).toBe(6);
    const answer = server.answer.bind(server);
    let posts = 0;
    server.answer = (call) => {
      const result = answer(call);
      if (call.method === "POST" && ++posts === 1) throw new ApiError(502, 0);
      return result;
    };
    release();
    await until(() => posts === 2);
    expect(server.shown().filter((each) => labels(each).includes("Accept"))).toHaveLength(1);
  });

  it("survives hooks that throw or hang, and honours a veto", async (test) => {
    let verdict = () => "Not during the exam, @everyone.";
    const { server, ann, host, duel, play, standings } = await openDiscord(test, {
      beforeMatch: async () => verdict(),
    });
    expect(privateReason(await server.command(ann, "wythoff"))).toContain("Not during the exam");
    verdict = () => Promise.reject(new Error("veto"));
    expect(privateReason(await server.command(ann, "wythoff"))).toContain("went wrong");
    verdict = () => true;
    host.arcade.on("start", () => JSON.parse("{"));
    host.arcade.on("move", () => new Promise(() => {}));
    host.arcade.on("end", () => Promise.reject(new Error("end")));
    await play(await duel(), "a1", "b1", "a2", "b2", "a3");
    expect(await standings()).toHaveLength(2);
    expect(host.errors.map(({ name }) => name)).toEqual(["Error", "SyntaxError", "Error"]);
  });

  it("makes a player who stalls lose, and lets a game nobody moved in expire unrated", async (test) => {
    const { duel, play, host, standings } = await openDiscord(test);
    const [stalled, untouched] = [await duel({ clock: "3s" }), await duel({ clock: "1s" })];
    await play(stalled, "b2");
    await until(
      () =>
        stalled.content.includes("**player1 wins** on time") &&
        untouched.content.includes("expired"),
    );
    expect(await standings()).toEqual([
      ["player1", 2, 1, 0, 0],
      ["player2", 0, 0, 0, 1],
    ]);
    expect(host.ends.map(({ reason }) => reason).sort()).toEqual(["expired", "timeout"]);
  });
});

describe("after a restart", () => {
  it("shows a move that a brief run in between did not get to show either", async (test) => {
    const { server, ann, host, duel, restart } = await openDiscord(test);
    const board = await duel();
    server.intercept = ({ path }) =>
      /^(channels|webhooks|interactions)/.test(path) && Promise.reject(new ApiError(403, 50_001));
    await server.press(ann, board, "b2", { mayGoUnanswered: true });
    const edits = () => server.calls.filter(({ method }) => method === "PATCH").length;
    await until(edits);
    let before = 0;
    await restart(host.store, async () => {
      before = edits();
    });
    await until(() => edits() > before);
    await restart(host.store, async () => {
      const { data } = host.store;
      const aMinuteOn = (_, time) => `"record":${Number(time) + 60_000}`;
      for (const [key, value] of data) {
        if (key.includes(":pulse:")) data.set(key, value.replace(/"record":(\d+)/, aMinuteOn));
      }
      server.intercept = () => {};
    });
    await until(() => board.content.includes("played **b2**"));
  });

  it("has the same game behind the same buttons", async (test) => {
    const { server, ann, bob, duel, play, restart, standings } = await openDiscord(test);
    const board = await duel();
    await play(board, "a1", "b1", "a2", "b2");
    const { original: challenge } = await server.command(ann, "wythoff", { opponent: bob });
    await restart();
    await server.press(ann, board, "a3");
    await server.press(bob, challenge, "Accept");
    expect(challenge.content).toContain("to move");
    expect((await standings())[0]).toEqual(["player1", 2, 1, 0, 0]);
  });

  it("makes the reply that a bot owed when it was killed", async (test) => {
    const table = await openDiscord(test);
    const { board, release } = await botAboutToReply(table);
    const atTheKill = table.host.store.snapshot();
    const closing = table.host.arcade.close();
    release();
    await closing;
    table.server.expireTokens();
    expect(botHasReplied(board)).toBe(false);
    await table.restart(atTheKill);
    await until(() => botHasReplied(board));
  });

  it("does not charge the downtime, and then runs the clock out unprompted", async (test) => {
    const table = await openDiscord(test);
    const board = await table.duel({ clock: "4s" });
    await table.play(board, "b2");
    await table.restart(table.host.store.snapshot(), () => sleep(4500));
    await table.server.press(table.bob, board, "a1");
    await table.restart();
    await until(() => board.content.includes("**player2 wins** on time"));
  });
});

describe("a showdown", () => {
  const series = { game: "tictactoe", bot1: "best", bot2: "best", games: 4 };

  it("outlives its token and a restart, in one message", async (test) => {
    const { server, ann, restart } = await openDiscord(test);
    const { original: board } = await server.command(ann, "showdown", series);
    server.expireTokens();
    await until(() => board.content.includes("Game 2 of 4"));
    expect(board.versions.join()).toContain("best (bot): a draw with best play");
    await restart();
    await until(() => board.content.includes("Final score: best (bot) **2 – 2**"));
    expect(server.shown()).toEqual([board]);
  });

  it("sends only the newest frame when it is rate-limited", async (test) => {
    const { server, ann, host } = await openDiscord(test);
    server.intercept = ({ method }) =>
      method === "PATCH" && host.ends.length < 20 && Promise.reject(rateLimited(0.3));
    const { original: board } = await server.command(ann, "showdown", { ...series, games: 20 });
    await until(() => board.content.includes("Final score"), 50_000);
    expect(board.versions.length).toBeLessThanOrEqual(3);
  });

  it("stops knocking at a channel that is closed to it, and can be found from another", async (test) => {
    const { server, ann, host } = await openDiscord(test);
    const channel = server.addChannel();
    await server.command(ann, "showdown", { ...series, games: 100 }, { channelId: channel.id });
    server.expireTokens();
    channel.canView = false;
    const knocks = () =>
      server.calls.filter(({ method, path }) => method === "POST" && path.startsWith("channels"));
    await until(() => knocks().length > 0);
    const played = host.ends.length;
    await until(() => host.ends.length > played + 12);
    expect(knocks()).toHaveLength(1);
    expect(labels((await server.command(ann, "game show")).original)).toEqual(["Stop"]);
  });

  it("can be stopped by whoever started it, and by no onlooker", async (test) => {
    const { server, ann, bob, host } = await openDiscord(test);
    const { original: board } = await server.command(ann, "showdown", { ...series, games: 100 });
    const firstFrame = { ...board };
    expect(privateReason(await server.press(bob, board, "Stop"))).toContain("Only the member");
    await until(() => host.ends.length > 0);
    await server.press(ann, firstFrame, "Stop");
    await until(() => board.content.includes("stopped"));
    expect(privateReason(await server.command(ann, "game list"))).toContain("No games");
  });
});
