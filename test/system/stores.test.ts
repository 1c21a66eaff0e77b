import { execFileSync } from "node:child_process";
import KeyvPostgres from "@keyv/postgres";
import KeyvRedis from "@keyv/redis";
import { describe, expect, it } from "vitest";
import { openDatabase, openStore } from "../../src/store/connect.js";
import { postgres, redis } from "../support/databases.js";
import { NOTE, opened, sharesWithHost, storeChecks } from "../support/store-checks.js";
import { openTerminal } from "../support/terminal.js";

const SERVERS = [
  ["redis", redis, KeyvRedis],
  ["postgres", postgres, KeyvPostgres],
];

describe.for(SERVERS)("%s as the store", ([, start, Adapter]) => {
  it("lists, locks, backs up and restores as SQLite does", async (test) => {
    const { url } = await start(test);
    await expect(openStore(url.replace("@", "x@"))).rejects.toThrow(/password/);
    for (const check of Object.values(storeChecks)) await check(test, url);
    await sharesWithHost(test, url, new Adapter(url));
  });

  it("keeps a game across a restart, and its outage is an error", async (test) => {
    const { url: store, stop } = await start(test);
    const before = await openTerminal({ store });
    await before.say("player1: /wythoff opponent:player2", "player2: press Accept");
    await before.close();

    const { arcade, say, close } = await openTerminal({ store });
    await say("player2: /game resign");
    const query = { guildId: "local", game: "wythoff" };
    expect(await arcade.leaderboard(query)).toMatchObject([
      { name: "player1", points: 2 },
      { name: "player2" },
    ]);
    await stop();
    await expect(arcade.leaderboard(query)).rejects.toThrow();
    await close();
    await expect(openTerminal({ store })).rejects.toThrow("cannot be opened");
  });
});

describe("PostgreSQL's table", () => {
  it("opens as Keyv 5 made it, and later while a backup is reading it", async (test) => {
    const { url } = await postgres(test);
    const older = `CREATE TABLE keyv (key VARCHAR(255) PRIMARY KEY, value TEXT);
      INSERT INTO keyv VALUES ('goldstone:note:g', '{"value":{"version":1,"record":7}}')`;
    execFileSync("psql", [url, "--command", older]);
    const first = await opened(test, url);
    expect(await first.update(NOTE, ["g"], (number) => number + 1)).toBe(8);

    const database = await openDatabase(url);
    const backup = database.snapshot();
    expect((await backup.next()).value).toHaveLength(1);
    expect(await (await opened(test, url)).get(NOTE, ["g"])).toBe(8);
    await backup.return();
    await database.close();
  });
});
