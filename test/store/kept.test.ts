import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { KeyvSqlite } from "@keyv/sqlite";
import { describe, expect, it, vi } from "vitest";
import { Trainer } from "../../src/arena/learning/trainer.js";
import { Pool } from "../../src/jobs/pool.js";
import { Store } from "../../src/store/store.js";
import { startHost } from "../support/discord/host.js";
import { DiscordServer } from "../support/discord/server.js";
import { launch, scratchFolder } from "../support/program.js";
import { opened } from "../support/store-checks.js";
import { openTerminal } from "../support/terminal.js";

// scripts/write-kept-store.ts wrote these, and tells the story that is played on from here.
const FOLDER = "test/fixtures/stores";
const KEPT = readdirSync(FOLDER);
const REPLIES = {
  wythoff: "1,0",
  tictactoe: "a1",
  gomoku: "i9",
  chess: "e7e5",
  xiangqi: "h9g7",
  go: "F6",
  towers: "wait",
};

function copyOf(test, name) {
  const file = join(scratchFolder(test), name);
  copyFileSync(join(FOLDER, name), file);
  return `sqlite://${file}`;
}

/** Read without Goldstone. */
function recordsOf(url) {
  using database = new DatabaseSync(url.slice("sqlite://".length));
  const rows = database.prepare("SELECT * FROM keyv").all();
  return rows.map(({ key: text, value }) => {
    const [, kind, ...key] = text.split(":").map(decodeURIComponent);
    return { kind, key, record: JSON.parse(value).value.record };
  });
}

function declaredKinds() {
  const declaration = /\bname: "([a-z-]+)",\s+version:|\bkind<\w+>\("([a-z-]+)"/g;
  return readdirSync("src", { recursive: true })
    .filter((path) => path.endsWith(".ts"))
    .flatMap((path) => [...readFileSync(join("src", path), "utf8").matchAll(declaration)])
    .map(([, name, other]) => name ?? other);
}

async function playOn(test, store, records) {
  const { arcade, say, errors, close } = await openTerminal({ store, folder: scratchFolder(test) });
  // A timed battle goes on by itself meanwhile, so an answer need not be the last message.
  const ask = async (line) => (await say(line)).map(({ text }) => text).join("\n");
  const table = async (query) =>
    (await arcade.leaderboard({ guildId: "local", game: "tictactoe", ...query })).map(
      ({ name, wins, losses }) => `${name} ${wins}-${losses}`,
    );
  // The voiding and the deletion that were cut short have been seen through.
  expect(await table()).toEqual(["player1 2-0", "player2 0-1"]);
  expect(await ask("/leaderboard game:tictactoe season:1")).toMatch(/player2.*player1/s);
  expect(await table({ table: "bots" })).toHaveLength(2);
  expect(await ask("/game history")).toMatch(/player2/);
  expect(await ask("/gameadmin show game:chess")).toMatch(/Default clock: 10/);
  expect(await ask("player9: /language")).toContain("Français");

  const moves = [];
  arcade.on("move", ({ hostId, ply }) => moves.push([hostId, ply]));
  for (const [game, reply] of Object.entries(REPLIES)) {
    const { record } = records.find(
      ({ kind, key, record }) =>
        kind === "match" &&
        key[0] === "local" &&
        record.game === game &&
        record.status === "playing" &&
        record.hostId === "player1",
    );
    await say(`player2: /move ${reply} match:${record.id}`);
    expect(moves.splice(0)).toContainEqual(["player1", 2]);
  }

  expect(await ask("player3: /engine log last")).toContain("bestmove");
  await say("player3: /move b2");
  expect(moves).toContainEqual(["player3", 3]);
  expect(await ask("player8: /game resign")).toContain("player7 wins");
  await say("player6: /game resign");
  expect(await ask("/tournament standings")).toMatch(/player5.*player6/s);
  expect(await ask("/model game:tictactoe")).toMatch(/in all: 50\./);
  await say("player4: /tictactoe bot:qlearning first:them");
  expect(moves).toContainEqual(["player4", 1]);
  await close();
  expect(errors).toEqual([]);
}

async function trainOn(test, url) {
  const [store, pool] = [await opened(test, url), new Pool(2)];
  test.onTestFinished(() => pool.close());
  const trainer = new Trainer(store, pool);
  const { done } = await trainer.stopped("local");
  expect((await (await trainer.resume("local")).stop()).done).toBeGreaterThan(done);
  await store.close();
}

async function logIn(store) {
  const server = await DiscordServer.start();
  const host = await startHost(server, { store, games: ["tictactoe"] });
  await host.close();
  await server.close();
  expect(host.errors).toEqual([]);
}

describe("the stores of released versions", () => {
  it("hold every kind of record between them", (test) => {
    const all = KEPT.map((name) => recordsOf(copyOf(test, name)));
    const kept = new Set(all.flat().map(({ kind }) => kind));
    const documented = [...readFileSync("docs/data.md", "utf8").matchAll(/`([a-z-]+):[A-Z]/g)];
    const kinds = new Set([...declaredKinds(), ...documented.map(([, kind]) => kind)]);
    expect(kinds.size).toBeGreaterThanOrEqual(25);
    expect([...kinds].filter((kind) => !kept.has(kind))).toEqual([]);
  });

  it.for(KEPT)("%s opens whole, and play goes on from it", async (name, test) => {
    const [played, untouched] = [copyOf(test, name), copyOf(test, name)];
    const records = recordsOf(untouched);
    const reads = vi.spyOn(Store.prototype, "get");
    test.onTestFinished(() => reads.mockRestore());
    await playOn(test, played, records);
    await trainOn(test, played);
    await logIn(played);

    // Every record must pass the schema that the product read its kind with, and lose no field.
    const checked = reads.mock.calls
      .map(([kind]) => kind)
      .filter(({ version }) => Number.isFinite(version));
    const kinds = new Map(checked.map((kind) => [kind.name, kind]));
    expect(records.map(({ kind }) => kind).filter((kind) => !kinds.has(kind))).toEqual([]);
    const store = await opened(test, untouched);
    for (const { kind, key, record } of records) {
      expect({ record: await store.get(kinds.get(kind), key) }).toMatchObject({ record });
    }
  });

  it("are converted under a host's own adapter too, into its namespace", async (test) => {
    const url = copyOf(test, "0.1.0-keyv5.db");
    const records = recordsOf(url);
    const adapter = Object.assign(new KeyvSqlite(url), { namespace: "host" });
    test.onTestFinished(() => adapter.disconnect());
    const store = await opened(test, adapter);
    for (const { kind, key, record } of records) {
      expect(await store.unchecked({ kind, key })).toEqual(record);
    }
  });

  it("are converted once, however many processes open them together", async (test) => {
    const urls = Array.from({ length: 40 }, () => copyOf(test, "0.1.0-keyv5.db"));
    const records = recordsOf(urls[0]);
    const opener = `const { openDatabase } = await import("./src/store/connect.js");
      for (const [index, url] of ${JSON.stringify(urls)}.entries()) {
        while (Date.now() < ${Date.now() + 1500} + 40 * index);
        await (await openDatabase(url)).close();
      }`;
    const args = [...process.execArgv, "--input-type=module", "--eval", opener];
    const ends = await Promise.all([1, 2].map(() => launch(test, process.execPath, args).finished));
    expect(ends).toMatchObject([{ status: 0 }, { status: 0 }]);
    for (const url of urls) expect(new Set(recordsOf(url))).toEqual(new Set(records));
  });
});
