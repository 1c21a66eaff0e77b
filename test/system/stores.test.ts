import { describe, expect, it } from "vitest";
import { openStore } from "../../src/store/connect.js";
import { postgres, redis } from "../support/databases.js";
import { storeChecks } from "../support/store-checks.js";
import { openTerminal } from "../support/terminal.js";

describe.for(Object.entries({ redis, postgres }))("%s as the store", ([, start]) => {
  it("lists, locks, backs up and restores as SQLite does", async (test) => {
    const { url } = await start(test);
    await expect(openStore(url.replace("@", "x@"))).rejects.toThrow(/password/);
    for (const check of Object.values(storeChecks)) await check(test, url);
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
