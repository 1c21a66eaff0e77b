import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { connectInThread } from "../../src/store/sqlite-connection.js";
import { sqlite } from "../support/databases.js";
import { scratchFolder } from "../support/program.js";
import { NOTE, opened } from "../support/store-checks.js";

const INSERT = "INSERT INTO moves VALUES (?) RETURNING ply";

function rivalOn(test, file) {
  const rival = new DatabaseSync(file);
  test.onTestFinished(() => rival.close());
  return rival;
}

function twoConnections(test) {
  const file = join(scratchFolder(test), "games.sqlite");
  const theirs = rivalOn(test, file);
  theirs.exec("PRAGMA journal_mode=WAL; CREATE TABLE moves (ply INTEGER PRIMARY KEY)");
  const ours = connectInThread(file, 100);
  test.onTestFinished(() => ours.close());
  return { ours, theirs, saved: () => theirs.prepare("SELECT ply FROM moves").all() };
}

describe("a SQLite connection", () => {
  it("runs statements in order, and finishes them before it closes", async (test) => {
    const { ours } = twoConnections(test);
    const plies = Array.from({ length: 200 }, (_, index) => index + 1);
    const rows = Promise.all(plies.map(() => ours.query(INSERT, null)));
    await ours.close();
    expect(await rows).toEqual(plies.map((ply) => [{ ply }]));
    await expect(ours.query(INSERT, null)).rejects.toThrow("closed");
  });

  it("keeps every write that it reports done, though one before it gave up on a lock", async (test) => {
    const { ours, theirs, saved } = twoConnections(test);
    theirs.exec("BEGIN IMMEDIATE");
    const [first, ...later] = [1, 2, 3, 4, 5].map((ply) => ours.query(INSERT, ply));
    await expect(first).rejects.toThrow("locked");
    theirs.exec("COMMIT");
    const written = await Promise.all(later.map((write) => write.catch(() => [])));
    expect(written.flat()).not.toEqual([]);
    expect(saved()).toEqual(written.flat());
  });

  it("rejects a statement that cannot be prepared, and goes on", async (test) => {
    const { ours } = twoConnections(test);
    await expect(ours.query("SELECT * FROM boards WHERE id = ?", 1)).rejects.toThrow("boards");
    expect(await ours.query(INSERT, 1)).toEqual([{ ply: 1 }]);
  });

  it("leaves the host free to read while a write is held up", async (test) => {
    const { url } = await sqlite(test);
    const store = await opened(test, url);
    await store.set(NOTE, ["g"], "before");
    const rival = rivalOn(test, url.slice("sqlite://".length));
    rival.exec("BEGIN IMMEDIATE");
    const writing = store.set(NOTE, ["g"], "after");
    await sleep(100);
    expect(await store.get(NOTE, ["g"])).toBe("before");
    expect(await (await opened(test, url)).get(NOTE, ["g"])).toBe("before");
    rival.exec("COMMIT");
    await writing;
    expect(await store.get(NOTE, ["g"])).toBe("after");
  });
});
