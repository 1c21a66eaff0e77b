import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { loadImage } from "@napi-rs/canvas";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { z } from "zod";
import { readArchive, writeArchive } from "../../src/ai/nn/archive.js";
import { labels, until } from "../support/discord/host.js";
import { openDiscord, privateReason } from "../support/discord/table.js";
import { openTerminal } from "../support/terminal.js";

const games = ["tictactoe", "wythoff"];
const folder = mkdtempSync(join(tmpdir(), "goldstone-learning-"));
afterAll(() => rmSync(folder, { recursive: true }));

describe("learning in a chat", () => {
  let chat: Awaited<ReturnType<typeof openTerminal>>;
  beforeAll(async () => {
    chat = await openTerminal({ games, folder });
    return () => chat.close();
  });
  beforeEach(async () => {
    chat.store.before = chat.store.after = () => {};
    await chat.say("/model reset", "press Reset");
    chat.errors.length = 0;
  });

  async function exported() {
    return readFileSync(/Saved as (.*)/.exec(await chat.ask("/model export"))[1]);
  }

  function importing(bytes, options = "") {
    const path = join(folder, "given.model");
    writeFileSync(path, bytes);
    return chat.ask(`/model import ${options} file:${path}`);
  }

  /** Makes these moves as X while they are legal, resigns if need be, and says who won. */
  async function play(moves) {
    const ended = chat.ends.length;
    await chat.say("/tictactoe bot:qlearning first:me");
    for (const move of moves) if (chat.ends.length === ended) await chat.say(`/move ${move}`);
    if (chat.ends.length === ended) await chat.say("/game resign", "press Resign");
    return chat.ends.at(-1);
  }

  it("goes from knowing nothing to unbeatable, and still knows it after a restart", async () => {
    expect(await chat.ask("/model")).toContain("knows nothing yet");
    const messages = await chat.say("/train");
    expect(messages[0]).toMatchObject({
      text: expect.stringContaining("0 of 5,000 games"),
      buttons: ["Stop"],
    });
    expect(messages.at(-1).text).toMatch(/99\.5% moving first and 91\.6%.*\nUnbeatable/);

    const restarted = await openTerminal({ games, store: chat.store.snapshot() });
    // Against opposite corners, an edge draws and a corner loses.
    const map = await restarted.ask("/model position:X---O---X");
    expect(map).toMatch(/3 +X \+0\.0\d −0\.\d\d\n 2 \+0\.0\d +O \+0\.0\d\n/);
    await restarted.close();
  });

  it("stops falling for a trick that has beaten it", async () => {
    const verdict = await chat.ask("/train episodes:100 seed:1");
    const line = /plays O: (.*)/.exec(verdict)[1].split(" ");
    const trick = line.filter((_, ply) => ply % 2 === 0);
    const first = await play(trick);
    expect(first).toMatchObject({ reason: "line", winner: expect.anything() });
    expect((await play(trick)).winner).not.toEqual(first.winner);
    expect(await chat.ask("/model")).toContain("Real games learned from: 2.");
  });

  it("refuses a board that the bot cannot play before the game begins", async () => {
    expect(await chat.ask("/tictactoe bot:qlearning size:4")).toMatch(/cannot.*dqn, qmcts/);
    expect(await chat.ask("/wythoff bot:qlearning piles:26,3")).toContain("up to 25 stones");
    expect(await chat.ask("/train bot:dqn episodes:200001")).toContain("at most 200,000 games");
    expect(await chat.ask("/train bot:dqn preset:classic")).toContain(
      "dqn has no preset classic for tic-tac-toe",
    );
  });

  it("treats a heat map of one's own live game as a hint", async () => {
    await chat.say("player1: /tictactoe opponent:player2 first:me", "player2: press Accept");
    await chat.say("player1: /move b2");
    expect(await chat.ask("player2: /model position:----X----")).toContain("counts as help");
    await chat.say("player2: /game resign", "player2: press Resign");
  });

  it("takes back another game's model by the command that its export names", async () => {
    await chat.say("/train game:wythoff episodes:50 seed:1");
    const told = await chat.ask("/model export game:wythoff");
    const [, command, path] = /(\/model .*) takes it back.*\nSaved as (.*)/.exec(told);
    expect(await chat.ask(`/model file:${path}`)).toContain("The option game");
    expect(await chat.ask(`${command} file:${path}`)).toContain("Imported qlearning for Wythoff");
  });

  it("takes back what it exported, and refuses any other file with the cause", async () => {
    await chat.say("/train episodes:300 seed:1");
    const [status, file] = [await chat.ask("/model"), await exported()];
    const { header, arrays } = readArchive(file, z.looseObject({}));
    const altered = (changes, others = {}) =>
      writeArchive({ header: { ...header, ...changes }, arrays: { ...arrays, ...others } });
    const text = gunzipSync(file).toString("latin1");
    const refusals = [
      [Buffer.alloc(0), "is empty"],
      [Buffer.from('{"weights": []}'), "not a Goldstone model"],
      [gzipSync("something else"), "not a Goldstone model"],
      [file.subarray(0, file.length >> 1), "cut short"],
      [Buffer.from(file.with(-6, file.at(-6) ^ 1)), "fail their check"],
      [gzipSync(Buffer.from(text.replace('"version":1', '"version":2'), "latin1")), "newer"],
      [gzipSync(Buffer.alloc(33 * 2 ** 20), { level: 1 }), "more than 32 MB"],
      [altered({ game: "wythoff" }), "for wythoff, not tictactoe"],
      [altered({ variant: "9x9-5" }), "does not have, 9x9-5"],
      [altered({ bot: "dqn" }), "weights is missing or wrong"],
      [altered({ games: -1 }), "games is missing or wrong"],
      [altered({}, { table: arrays.table.subarray(1) }), "table is missing or wrong"],
      [altered({}, { table: arrays.table.with(3, Number.NaN) }), "not numbers"],
    ];
    for (const [bytes, cause] of refusals) expect(await importing(bytes)).toContain(cause);
    expect(await importing(file, "bot:dqn")).toContain("for qlearning, not dqn");
    expect(await chat.ask("/model")).toBe(status);

    await chat.say("/model reset", "press Reset");
    expect(await importing(file)).toContain("Imported");
    expect(await chat.ask("/model")).toBe(status);
    expect(chat.errors).toEqual([]);
  });

  it("keeps an unbeatable model when a run comes out worse", async () => {
    await chat.say("/train episodes:2000 seed:1");
    const before = await exported();
    expect(await chat.ask("/train preset:classic episodes:50")).toContain("that one stays");
    expect(await exported()).toEqual(before);
  });

  it.each(["model-file", "model"])("keeps the old model if writing the %s fails", async (kind) => {
    await chat.say("/train episodes:50 seed:1");
    const before = await exported();
    chat.store.before = (operation, key) => {
      if (operation === "set" && key.startsWith(`goldstone:${kind}:`)) throw new Error("Disk full");
    };
    expect(await chat.ask("/train episodes:2000")).toContain("failed");
    expect(await exported()).toEqual(before);
    expect(chat.errors).toHaveLength(1);
  });
});

describe("training in Discord", () => {
  it("is for managers, one run at a time, and stops and resumes across a restart", async (test) => {
    const { server, ann, restart } = await openDiscord(test);
    const manager = server.member("player4", { manager: true });
    expect(privateReason(await server.command(ann, "train"))).toContain("Manage Server");
    const reset = await server.command(ann, "model", { action: "reset" });
    expect(privateReason(reset)).toContain("Manage Server");

    const { original: message } = await server.command(manager, "train", { episodes: 1_000_000 });
    expect(privateReason(await server.command(manager, "train"))).toContain("one at a time");
    expect(privateReason(await server.press(ann, message, "Stop"))).toContain("Manage Server");
    await server.press(manager, message, "Stop");
    await until(() => labels(message).includes("Resume"));
    const [, done] = /([\d,]+) of 1,000,000/.exec(message.content);
    expect(done).not.toBe("0");

    await restart();
    await server.press(manager, message, "Resume");
    await until(() => message.content.includes(`Resumed from game ${done}`));
    await server.command(manager, "train", { action: "stop" });
    await until(() => labels(message).includes("Resume"));
    expect((await server.command(ann, "model")).original.content).toMatch(
      /knows nothing.*resumed/s,
    );

    const { original: last } = await server.command(manager, "train", { episodes: 2000, seed: 1 });
    await until(() => last.content.includes("Unbeatable"));
    const { original: map } = await server.command(ann, "model", { action: "heatmap" });
    for (const { attachments } of [last, map]) {
      expect((await loadImage(attachments[0].bytes)).width).toBeGreaterThan(500);
    }
  });
});
