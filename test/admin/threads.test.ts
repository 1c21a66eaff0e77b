import { describe, expect, it } from "vitest";
import { labels, until } from "../support/discord/host.js";
import { openDiscord, privateReason } from "../support/discord/table.js";

async function openWithThreads(test) {
  const table = await openDiscord(test, {
    games: ["tictactoe", "towers"],
    settings: { threads: true },
  });
  const { server } = table;
  const threads = () => [...server.channels.values()].filter(({ type }) => type === 11);
  const boardsIn = (channelId) =>
    server.shown(channelId).filter((each) => labels(each).includes("Resign"));
  const privately = () => [...server.messages.values()].filter(({ onlyFor }) => onlyFor);
  return Object.assign(table, { threads, boardsIn, privately });
}

describe("a match in its thread", () => {
  it("stays there whatever is typed in the channel, until the thread is gone", async (test) => {
    const table = await openWithThreads(test);
    const { server, ann, threads, boardsIn } = table;
    await server.command(ann, "tictactoe", { bot: "random", first: "me" });
    const { id } = await until(() => server.shown().length > 0 && threads()[0]);
    for (const [command, options] of [["game show"], ["move", { move: "b2" }], ["game show"]]) {
      const asked = await server.command(ann, command, options);
      await until(() => privateReason(asked) === `The game is in <#${id}>.`);
      await until(() => boardsIn(id).length === 1);
      expect(boardsIn(server.channelId)).toEqual([]);
      if (command === "move") await table.restart();
    }
    server.channels.delete(id);
    await server.command(ann, "game show");
    await until(() => boardsIn(server.channelId).length === 1);
    expect(table.host.errors).toEqual([]);
  });

  it.for([{}, { deck: "sky" }])("has its hand there too, with %j", async (options, test) => {
    const { server, ann, host, threads, boardsIn, privately } = await openWithThreads(test);
    const asked = await server.command(ann, "towers", { mode: "untimed", ...options });
    await until(() => privately()[0].content.includes("My hand"));
    const [{ id }] = threads();
    expect(privately()).toMatchObject([
      { content: `The game is in <#${id}>. Press **My hand** there.` },
    ]);
    // Whoever sees the answer to a command can read its options.
    expect(asked.replies.every(({ onlyFor }) => onlyFor)).toBe("deck" in options);
    expect(server.shown().map(({ content }) => content)).toEqual([
      expect.stringContaining(`<#${id}>`),
    ]);
    const opened = await server.press(ann, boardsIn(id)[0], "My hand");
    const hand = await until(() => opened.replies[0]);
    expect([hand.channel_id, hand.onlyFor, labels(hand).includes("Wait")]).toEqual([
      id,
      ann.id,
      true,
    ]);
    expect(host.errors).toEqual([]);
  });
});
