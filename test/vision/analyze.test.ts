import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { cardsPicture } from "../../src/games/towers/art/card-sheet.js";
import { battlePicture } from "../../src/games/towers/art/frame.js";
import { READY_DECKS } from "../../src/games/towers/rules/decks.js";
import { toPng } from "../../src/render/canvas.js";
import { openTerminal } from "../support/terminal.js";
import { chatWindow, staged } from "./scenes.js";

const folder = mkdtempSync(join(tmpdir(), "goldstone-"));
let terminal: Awaited<ReturnType<typeof openTerminal>>;
beforeAll(async () => {
  terminal = await openTerminal({ folder, games: ["towers", "wythoff"] });
});
afterAll(async () => {
  await terminal.close();
  rmSync(folder, { recursive: true });
  expect(terminal.errors).toEqual([]);
});

function analyze(bytes, more = "", member = "reader") {
  writeFileSync(join(folder, "shot"), bytes);
  return terminal.ask(`${member}: /analyze screenshot:${join(folder, "shot")} ${more}`);
}

const battle = staged(
  [0, "tortoise", 3500, 12_000],
  [0, "archer", 8000, 9000],
  [1, "prism", 5000, 19_000],
  [1, "wasps", 13_000, 18_000],
  [1, "shade", 9000, 22_000],
);
const [arena, blue, red] = [null, 0, 1].map((viewer) => battlePicture(battle, viewer));
const valued = (text) =>
  [...text.matchAll(/(\w+) (?:centre|\w+ \w+) [+-]\d/g)].map(([, card]) => card);
const DARK = "#313338";

describe("/analyze with a screenshot", () => {
  it.for([
    ["as it was sent", () => toPng(red)],
    [
      "small, in a dark chat",
      () => chatWindow(900, 600, DARK, [red, 133, 71, 0.45]).encodeSync("jpeg", 70),
    ],
    [
      "large, in a light chat",
      () => chatWindow(2600, 1700, "#fff", [red, 700.5, 90, 1.9]).encodeSync("jpeg", 80),
    ],
    ["as WebP", () => chatWindow(500, 700, DARK, [red, 40, 60, 0.7]).encodeSync("webp", 75)],
    [
      "beside a larger public picture",
      () => chatWindow(1000, 800, DARK, [arena, 40, 9, 0.9], [red, 520, 99, 0.6]).encodeSync("png"),
    ],
  ])("reads a seat's frame %s", async ([, file]) => {
    const text = await analyze(file());
    expect(text).toContain("Blue: Archer and Tortoise\nRed: Prism, Shade");
    expect(text).toContain("3 × Wasps\nRed has 5 energy");
    expect(valued(text).sort()).toEqual(["Moth", "Prism", "Warden", "Wasps"]);
  });

  it("values every card for both sides where no hand is shown", async () => {
    const cropped = chatWindow(560, 800, DARK, [blue, 40, 0, 1]);
    for (const file of [toPng(arena), cropped.encodeSync("png")]) {
      const text = await analyze(file);
      expect(text).toContain("Red: Prism and 3 × Wasps");
      expect(valued(text)).toHaveLength(28);
    }
  });

  it.for([
    ["another picture", () => toPng(cardsPicture())],
    ["a lawn", () => chatWindow(432, 720, "#9fca78").encodeSync("png")],
    ["a single pixel", () => chatWindow(1, 1, "#9fca78").encodeSync("png")],
    [
      "a field without its foot",
      () => chatWindow(700, 730, DARK, [blue, 40, 0, 1]).encodeSync("png"),
    ],
    [
      "a field without its clock",
      () => chatWindow(700, 800, DARK, [blue, 40, -36, 1]).encodeSync("png"),
    ],
    ["a thumbnail", () => chatWindow(300, 300, DARK, [blue, 40, 0, 0.2]).encodeSync("png")],
  ])("refuses %s", async ([, file]) => {
    expect(await analyze(file())).toContain("I found no Towers picture in that screenshot");
  });

  it("refuses files that it cannot or should not open", async () => {
    const png = toPng(blue);
    for (const file of [
      "",
      "1. e4 e5",
      '<svg xmlns="http://www.w3.org/2000/svg"/>',
      png.subarray(0, 12),
    ]) {
      expect(await analyze(file)).toContain("not a PNG, JPEG or WebP");
    }
    expect(await analyze(png.subarray(0, 40))).toContain("damaged");
    expect(await analyze(png.subarray(0, png.length / 2))).toMatch(/damaged|found no Towers/);
    const huge = Buffer.from(png);
    for (const side of [16, 20]) huge.writeUInt32BE(30_000, side);
    expect(await analyze(huge)).toContain("30000×30000 pixels");
    expect(await analyze(png, "game:wythoff")).toContain("only for Towers");
    expect(await analyze(png, "position:3,5")).toContain("not two of them");
  });
});

describe("/analyze during a game of Towers", () => {
  const challenge = (host, guest) =>
    terminal.say(`${host}: /towers opponent:${guest} first:me mode:untimed deck:siege`);

  it("shows a player their own hand, in private, and counts as help", async () => {
    await challenge("ann", "bob");
    await terminal.say("bob: press Accept");
    const [onlooker] = await terminal.say("cat: /analyze");
    expect(valued(onlooker.text)).toHaveLength(28);
    expect(onlooker.text).not.toContain("counts as help");
    const reply = (await terminal.say("ann: /analyze")).at(-1);
    expect(reply.private).toBeTruthy();
    expect(reply.text).toMatch(/Blue has 5 energy.*counts as help/s);
    const hand = valued(reply.text).map((card) => card.toLowerCase());
    expect(hand).toHaveLength(4);
    expect(READY_DECKS.siege).toEqual(expect.arrayContaining(hand));
  });

  it("counts a screenshot or a typed position as help, but not a refused file", async () => {
    await challenge("dan", "eve");
    await terminal.say("eve: press Accept");
    expect(await analyze(toPng(cardsPicture()), "", "dan")).not.toContain("counts as help");
    expect(await analyze(toPng(arena), "", "dan")).toContain("counts as help");
    expect(await terminal.ask("eve: /analyze game:towers position:raid sky")).toContain(
      "counts as help",
    );
  });
});
