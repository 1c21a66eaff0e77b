import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Keyv, KeyvMemoryAdapter } from "keyv";
import { describe, expect, it } from "vitest";
import { createArcade } from "../../src/index.js";
import { openTerminal } from "../support/terminal.js";

const games = ["tictactoe"];
const query = { guildId: "local", game: "tictactoe" };
const duel = (a, b) => [
  `${a}: /tictactoe opponent:${b} first:me`,
  `${b}: press Accept`,
  `${a}: /move b2`,
];
const BEFORE = [...duel("player1", "player2"), ...duel("player3", "player1")];
const ENDINGS = ["player2: /game resign", "player3: /game resign"];

/** Everything that the two results leave behind. */
async function books({ arcade, ask }) {
  const history = await ask("player1: /game history");
  return [
    await arcade.leaderboard(query),
    history.match(/Won against.*/g).sort(),
    await ask("player1: /game list"),
  ];
}

/** Runs the endings with a hook on each write, and gives the terminal and the count of writes. */
async function finishing(hook, onWrite) {
  const terminal = await openTerminal({ games });
  await terminal.say(...BEFORE);
  let writes = 0;
  terminal.store[hook] = (operation, key) =>
    operation === "set" && !key.includes("pulse") && onWrite(++writes, terminal.store);
  // Somebody who is told of a failure tries again.
  for (const line of ENDINGS)
    if ((await terminal.ask(line)).includes("try again")) await terminal.say(line);
  terminal.store[hook] = () => {};
  return { terminal, writes };
}

describe("a result", async () => {
  const kills = [];
  const clean = await finishing("after", (_count, store) => kills.push(store.snapshot()));
  const expected = await books(clean.terminal);
  await clean.terminal.close();

  it("is counted in a run without trouble", () => {
    expect(expected[0][0]).toMatchObject({ name: "player1", points: 4, wins: 2 });
    expect(clean.writes).toBeGreaterThan(10);
  });

  it("counts exactly once after a kill at any write", async () => {
    for (const store of kills) {
      const terminal = await openTerminal({ games, store });
      await terminal.say(...ENDINGS);
      expect(await books(terminal)).toEqual(expected);
      await terminal.close();
    }
  });

  it.for(["before", "after"])(
    "counts and is announced exactly once if any write fails %s it lands",
    async (hook) => {
      for (let failing = 1; failing <= clean.writes; failing++) {
        const { terminal } = await finishing(
          hook,
          (count) => count === failing && Promise.reject(new Error("outage")),
        );
        expect(await books(terminal)).toEqual(expected);
        expect(terminal.ends).toHaveLength(2);
        expect(terminal.errors.map(({ message }) => message)).toEqual(["outage"]);
        await terminal.close();
      }
    },
  );
});

describe("a series", () => {
  it("plays each of its games once after a kill at any write", async () => {
    const first = await openTerminal({ games });
    const kills = [];
    first.store.after = (_operation, key) =>
      !key.includes("pulse") && kills.push(first.store.snapshot());
    await first.say("player1: /showdown tictactoe bot1:best bot2:random games:2");
    await first.close();
    const afterFirstGame = kills.filter(({ data }) => [...data.values()].join().includes('"over"'));
    for (const store of afterFirstGame.slice(0, 12).filter((_, index) => index % 3 !== 1)) {
      const { arcade, close } = await openTerminal({ games, store });
      const rows = await arcade.leaderboard({ ...query, table: "bots" });
      expect(rows.map(({ wins, draws, losses }) => wins + draws + losses)).toEqual([2, 2]);
      await close();
    }
  });
});

describe("the store", () => {
  it("keeps games in SQLite across a restart, also while their game is not offered", async (test) => {
    const folder = await mkdtemp(join(tmpdir(), "goldstone-"));
    test.onTestFinished(() => rm(folder, { recursive: true }));
    const store = `sqlite://${folder}/new folder/games.sqlite`;
    for (const [offered, line] of [
      [games, "/tictactoe open:true first:me"],
      [["wythoff"], "/wythoff open:true"],
    ]) {
      const terminal = await openTerminal({ games: offered, store });
      await terminal.say(`player1: ${line}`);
      await terminal.close();
    }
    const terminal = await openTerminal({ games, store });
    expect(await terminal.ask("player2: press Accept")).toContain("player1 as X vs player2 as O");
    await terminal.close();

    await writeFile(
      `${folder}/notes.txt`,
      "These notes are not a database, though they are long enough to be one.",
    );
    await expect(createArcade({ store: `sqlite://${folder}/notes.txt` })).rejects.toThrow(
      /cannot be opened.*not a database/,
    );
  });

  it("refuses what is not a store, without repeating a password", async () => {
    await expect(createArcade({ store: "mysql://me:secret@127.0.0.1" })).rejects.toThrow(
      /^The store must be a URL(?!.*secret)/,
    );
    await expect(createArcade({ store: new Keyv() })).rejects.toThrow("storage adapter");
  });

  it("leaves the namespace of an adapter that the host also uses", async () => {
    const store = new KeyvMemoryAdapter(new Map());
    const hosts = new Keyv({ store, namespace: "host" });
    await (await createArcade({ store, games })).close();
    expect([store.namespace, await hosts.set("a", 1)]).toEqual(["host", true]);
  });

  it.for([
    ["damaged", (text) => text.replace('"size":2', '"size":"two"')],
    ["newer version", (text) => text.replace('"version":1', '"version":2')],
  ])("reports a record that is %s, and never reads it as empty", async ([cause, change]) => {
    const { arcade, store, say, close } = await openTerminal({ games });
    await say(...duel("player1", "player2"), ENDINGS[0]);
    const key = [...store.data.keys()].find((each) => each.includes(":table:"));
    store.data.set(key, change(store.data.get(key)));
    await expect(arcade.leaderboard(query)).rejects.toThrow(cause);
    await close();
  });
});
