import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { connect, connectToServe } from "../../src/store/sqlite-connection.js";
import { until } from "../support/discord/host.js";
import { launch, scratchFolder } from "../support/program.js";

const INSERT = "INSERT INTO moves VALUES (?) RETURNING ply";

async function twoConnections(test, patience = 0) {
  const file = join(scratchFolder(test), "games.sqlite");
  const ours = await connectToServe(file, patience);
  await ours.query("CREATE TABLE moves (ply INTEGER PRIMARY KEY)");
  const theirs = await connect(file, "write", 0);
  test.onTestFinished(() => theirs.close());
  return { file, ours, theirs };
}

describe("a SQLite connection", () => {
  it("gives each of many like statements its own rows, and closes with them prepared", async (test) => {
    const { ours } = await twoConnections(test);
    for (const first of [0, 200]) {
      const plies = Array.from({ length: 200 }, (_, index) => first + index);
      const rows = await Promise.all(plies.map((ply) => ours.query(INSERT, ply)));
      expect(rows).toEqual(plies.map((ply) => [{ ply }]));
    }
    await ours.close();
  });

  it("commits the writes that follow one that found the file locked", async (test) => {
    const { ours, theirs } = await twoConnections(test);
    await theirs.query("BEGIN IMMEDIATE");
    await expect(ours.query(INSERT, 1)).rejects.toMatchObject({ code: "SQLITE_BUSY" });
    await theirs.query("COMMIT");
    await ours.query("REPLACE INTO moves VALUES (?)", 2);
    expect(await theirs.query("SELECT ply FROM moves")).toEqual([{ ply: 2 }]);
    await ours.close();
  });

  it("keeps every write that it reports done, though one before it gave up on a lock", async (test) => {
    const { file, ours, theirs } = await twoConnections(test, 1000);
    const holdsTheLock = `const db = new (require("sqlite3").Database)(process.argv[1]);
      db.exec("BEGIN IMMEDIATE", () => console.log(setTimeout(() => db.close(), 1500) && "held"));`;
    const rival = launch(test, process.execPath, ["--eval", holdsTheLock, file]);
    await until(() => rival.stdout.includes("held"));
    const written = await Promise.all(
      [1, 2, 3, 4, 5].map((ply) => ours.query(INSERT, ply).catch(() => [])),
    );
    await ours.close();
    expect(written.flat()).not.toEqual([]);
    expect(await theirs.query("SELECT ply FROM moves")).toEqual(written.flat());
  });

  it("reads on while a write is held up, and then reads what that wrote", async (test) => {
    const { ours, theirs } = await twoConnections(test, 60_000);
    await theirs.query("BEGIN IMMEDIATE");
    const writing = ours.query(INSERT, 1);
    for (let read = 0; read < 20; read++)
      expect(await ours.query("SELECT ply FROM moves")).toEqual([]);
    await theirs.query("COMMIT");
    await writing;
    expect(await ours.query("SELECT ply FROM moves")).toEqual([{ ply: 1 }]);
    await ours.close();
  });

  it("rejects a statement that cannot be prepared, and goes on", async (test) => {
    const { ours } = await twoConnections(test);
    await expect(ours.query("SELECT * FROM boards WHERE id = ?", 1)).rejects.toThrow("boards");
    expect(await ours.query(INSERT, 1)).toEqual([{ ply: 1 }]);
    await ours.close();
  });
});
