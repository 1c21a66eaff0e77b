import { loadImage } from "@napi-rs/canvas";
import { describe, expect, it } from "vitest";
import { labels, until } from "../support/discord/host.js";
import { frozen, openDiscord } from "../support/discord/table.js";

const CARD = /^(\w+) \d$/;
const firstCard = (hand) => labels(hand).find((label) => CARD.test(label));
const privately = (server, { id }) =>
  [...server.messages.values()].filter(({ onlyFor }) => onlyFor === id);
const timeOn = (message) => /(\d:\d\d) left/.exec(message.attachments[0].description)[1];

describe("Towers in Discord", () => {
  it("runs a battle in real time, in one public message and a private one each", async (test) => {
    const table = await openDiscord(test, { games: ["towers"] });
    const { server, ann, bob, cat } = table;
    const challenge = await server.command(ann, "towers", { opponent: bob, deck: "sky" });
    // Whoever sees the answer to a command can read its options.
    expect(challenge.replies.map(({ onlyFor }) => onlyFor)).toEqual([ann.id]);
    const board = await until(() => server.shown()[0]);
    expect(board.pings).toEqual([bob.id]);
    await server.press(bob, board, "Accept");
    const bobs = await until(() => privately(server, bob)[0]);
    await until(() => labels(challenge.original).includes("Ready"));
    await server.press(ann, challenge.original, "Ready");
    await server.press(bob, bobs, "Ready");
    expect((await server.press(cat, board, "My hand")).replies[0].content).toContain("not playing");

    await until(() => firstCard(bobs));
    const [before, card] = [frozen(bobs), firstCard(bobs)];
    const typed = await server.command(ann, "move", { move: "1 right back" });
    expect(typed.replies.map(({ onlyFor }) => onlyFor)).toEqual([ann.id]);
    await until(() => privately(server, ann).length === 1);
    await until(() => timeOn(bobs) !== "3:00");
    await server.press(bob, before, card);
    await until(() => !labels(bobs).includes(card));
    expect((await loadImage(bobs.attachments[0].bytes)).width).toBeGreaterThan(500);

    // A new process has no tokens, and old ones expire: the board goes on, and a hand is reopened.
    server.expireTokens();
    await table.restart();
    const stopped = timeOn(board);
    await until(() => timeOn(board) !== stopped);
    const { original: reopened } = await server.press(bob, board, "My hand");
    const opened = timeOn(reopened);
    await until(() => timeOn(reopened) !== opened);

    await server.press(ann, board, "Resign");
    await until(() => reopened.content.includes("player2 wins"));
    await until(() => server.shown().length === 1);
    expect(server.shown()).toEqual([board]);
    expect(await table.standings("towers")).toMatchObject([["player2", 2, 1, 0, 0], {}]);
    const replay = await server.press(bob, reopened, "Replay");
    const [gif] = (await until(() => replay.replies[0])).attachments;
    expect(gif.bytes.subarray(0, 6).toString()).toBe("GIF89a");
  });

  it("keeps a typed order private even when the answer is slow", async (test) => {
    const { server, ann, host } = await openDiscord(test, { games: ["towers"] });
    await server.command(ann, "towers", { bot: "easy", mode: "untimed" });
    await until(() => privately(server, ann)[0]);
    let release = () => {};
    const held = new Promise((resolve) => {
      release = resolve;
    });
    host.store.before = (operation) => operation === "set" && held;
    const { original } = await server.command(ann, "move", { move: "1 left" });
    expect(original.onlyFor).toBe(ann.id);
    release();
    await until(() => original.content.includes("Energy"));
  });
});
