import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { type Browser, type BrowserContext, chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { servePlayground } from "../../src/chat/web/index.js";
import { type Arcade, createArcade } from "../../src/index.js";
import { MemoryAdapter } from "../support/memory-adapter.js";

let browser: Browser;
let context: BrowserContext;
let running: { arcade: Arcade; store: MemoryAdapter; url: string; close(): Promise<void> };
let problems: unknown[];

async function serve(store, port = 0) {
  const arcade = await createArcade({ store, onError: (error) => problems.push(error) });
  const playground = await servePlayground(arcade, { port });
  const close = () => playground.close().then(() => arcade.close());
  running = { arcade, store, url: playground.url, close };
}

/** A tab, with what its user does there. */
async function open(user) {
  const page = await context.newPage();
  page.on("pageerror", (error) => problems.push(error));
  await page.goto(running.url);
  const box = page.getByRole("combobox", { name: "Command" });
  const log = page.getByRole("log");
  const tab = {
    page,
    box,
    log,
    sees: (text) => log.getByText(text).first().waitFor(),
    press: (name) => log.getByRole("button", { name, exact: true }).click(),
    async send(line) {
      await box.fill(line);
      await box.press("Enter");
    },
    async become(name) {
      await page.getByRole("radio", { name }).check();
      await page.locator(`[data-viewer=${name}]`).waitFor({ state: "attached" });
    },
  };
  await tab.become(user);
  return tab;
}

beforeAll(async () => {
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath });
});
afterAll(() => browser.close());

beforeEach(async () => {
  problems = [];
  context = await browser.newContext();
  await serve(new MemoryAdapter());
});
afterEach(async () => {
  await context.close();
  await running.close();
  expect(problems).toEqual([]);
});

describe("the playground in Chromium", () => {
  it("plays a rated game between two tabs, by buttons", async () => {
    const [one, two] = [await open("player1"), await open("player2")];
    await one.send("/tictactoe opponent:player2 first:me");
    await two.press("Accept");
    for (const [index, cell] of ["a1", "a2", "b1", "b2", "c1"].entries()) {
      const tab = index % 2 === 0 ? one : two;
      await tab.sees(`player${1 + (index % 2)} to move`);
      await tab.press(cell);
    }
    await two.sees(/player1 wins/);
    const picture = two.log.getByRole("img", { name: "X: a1, b1, c1. O: a2, b2." });
    expect(await picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(300);
    const table = await running.arcade.leaderboard({ guildId: "playground", game: "tictactoe" });
    expect(table.map(({ name, points }) => `${name} ${points}`)).toEqual([
      "player1 2",
      "player2 0",
    ]);
  });

  it("plays a bot by menus at phone width, with nothing off the side", async () => {
    const { page, log, send, sees } = await open("player1");
    await page.setViewportSize({ width: 340, height: 700 });
    await send("/wythoff piles:3,9 bot:best first:me");
    await log.getByLabel("Take from pile B").selectOption("2 from B, leaving 3 and 7");
    await sees("played 2 from B");
    await log.getByRole("img", { name: "Pile A has 3 and pile B has 5" }).waitFor();
    const overflows = (elements) => elements.some((each) => each.scrollWidth > each.clientWidth);
    expect(await page.locator("html, #scroller").evaluateAll(overflows)).toBe(false);
  });

  it("shows a board, whose turn it is and every button at once on a phone, and holds them still", async () => {
    const { page, log, send, sees, press } = await open("player1");
    await page.setViewportSize({ width: 390, height: 760 });
    await send("/xiangqi first:me");
    await sees("player1 to move");
    const box = (locator) => locator.boundingBox();
    const top = (await box(page.locator("#scroller"))).y;
    expect((await box(log.getByText("player1", { exact: true }))).y).toBeGreaterThanOrEqual(top);
    const lines = (buttons) => new Set(buttons.map((each) => each.offsetTop)).size;
    expect(await log.getByRole("button").evaluateAll(lines)).toBe(5);
    expect(await page.locator("#scroller").evaluate((each) => each.scrollWidth)).toBe(390);

    const fixtures = [log.getByRole("img"), log.getByRole("button", { name: "Resign" })];
    const before = await Promise.all(fixtures.map(box));
    await press("General e0");
    await sees("Back");
    expect(await Promise.all(fixtures.map(box))).toEqual(before);
  });

  it("lets a private message be dismissed, for good", async () => {
    const { page, log, send, sees, press, become } = await open("player1");
    await send("/tictactoe first:me");
    await press("Hint");
    await press("Dismiss");
    await log.getByText("Only you").waitFor({ state: "detached" });
    await page.reload();
    await become("player1");
    await sees("player1 to move");
    expect(await log.locator(".message").count()).toBe(1);
  });

  it("replays a game the way up that its board is", async () => {
    const { log, send, sees, press } = await open("player1");
    await send("/chess bot:random first:them");
    await sees("player1 to move");
    const replays = log.locator("img[src^='data:image/gif']");
    await send("/game replay");
    const asBlack = await replays.getAttribute("src");
    const board = await log.getByRole("img").first().elementHandle();
    await press("Flip");
    await board?.waitForElementState("hidden");
    await send("/game replay");
    expect(await replays.nth(1).getAttribute("src")).not.toBe(asBlack);
  });

  it("says that a slow answer is on its way", async () => {
    const { page, send } = await open("player1");
    const held = new Promise((resolve) => page.route("**/command", resolve));
    await send("/profile");
    await page.getByRole("status").waitFor();
    await (await held).continue();
    await page.getByRole("status").waitFor({ state: "hidden" });
  });

  it("completes a command, its options and a move from the keyboard and the mouse", async () => {
    const { page, box, sees } = await open("player1");
    const option = (name) => page.getByRole("listbox").getByRole("option", { name });
    await box.fill("/tic");
    await option("/tictactoe").waitFor();
    await box.press("Tab");
    await option("first:").click();
    await option(/^me$/).waitFor();
    await box.press("ArrowDown");
    await box.press("Enter");
    expect(await box.inputValue()).toBe("/tictactoe first:me ");
    await box.press("Enter");
    await sees("player1 to move");
    await box.fill("/move b");
    await option("b2").click();
    await box.press("Enter");
    await page.getByRole("img", { name: "X: b2." }).waitFor();
  });

  it("shows a private message to its user alone, and what was typed as text", async () => {
    const { log, send, sees, become } = await open("player1");
    const typed = '<img src=x onerror="x()">**a**';
    await send(`/wythoff piles:${typed}`);
    await sees(typed);
    expect(await log.locator("img").count()).toBe(0);
    await become("player2");
    expect(await log.textContent()).toBe("");
    await become("player1");
    await sees("Only you can see this");
  });

  it("takes a record as an attachment, and gives one as a download", async () => {
    const { page, log, send, sees } = await open("player1");
    const buffer = Buffer.from("1. f3 e5 2. g4 Qh4# 0-1\n");
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Attach a file" }).click();
    await (await chooser).setFiles({ name: "game.pgn", mimeType: "text/plain", buffer });
    await send("/game import");
    await log.locator("img[src^='data:image/gif']").waitFor();

    await send("/chess bot:random first:me");
    await sees("player1 to move");
    await send("/move e4");
    await sees(/random.* played/);
    await send("/game export");
    const download = page.waitForEvent("download");
    await log.getByRole("link", { name: ".pgn" }).click();
    expect(await readFile(await (await download).path(), "utf8")).toContain("1. e4");
  });

  it("brings a live board back after a reload, and after a restart", async () => {
    const { page, log, send, sees, press, become } = await open("player1");
    await send("/tictactoe opponent:player2 first:me");
    await become("player2");
    await press("Accept");
    await sees("player1 to move");
    await page.reload();
    await press("b2");
    await sees("not your turn");

    const { store, url } = running;
    await running.close();
    // The process ran on for an hour, so that the board is not shown again merely for being recent.
    const pulse = [...store.data.keys()].find((key) => key.includes(":pulse:"));
    const later = (_, time) => `"record":${Number(time) + 3_600_000}`;
    store.data.set(pulse, store.data.get(pulse).replace(/"record":(\d+)/, later));
    await page.getByRole("alert").getByText("not answering").waitFor();
    await serve(store, Number(new URL(url).port));
    await log.getByText("not your turn").waitFor({ state: "detached" });
    await sees("in 23 hours");
    await become("player1");
    await press("b2");
    await sees("player2 to move");
    expect(await log.getByRole("img").count()).toBe(1);
  });
});
