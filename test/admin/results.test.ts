import * as fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { Arena } from "../../src/arena/arena.js";
import { Games } from "../../src/arena/games.js";
import { Voiding } from "../../src/arena/rankings/voiding.js";
import { Phrasebook } from "../../src/core/phrasebook.js";
import { openStore } from "../../src/store/connect.js";
import { MemoryAdapter } from "../support/memory-adapter.js";
import { idOf, killedDuring, openClub } from "./club.js";

afterEach(() => vi.useRealTimers());

const games = await Games.load(["tictactoe"]);
const guildId = "guild";
const member = (name) => ({ kind: "member", id: name, name });
const bot = (name, anchor) => ({ kind: "bot", id: name, name, anchor });
const PLAYERS = [
  member("a"),
  member("b"),
  member("c"),
  bot("level", 1400),
  bot("own"),
  member("d"),
  bot("rival"),
];

/** Plays these results in a new arena, and gives all that it then holds of each player. */
async function playOut(results, afterwards = async () => {}) {
  const options = { games, host: {}, phrasebook: new Phrasebook(), vet: async () => {} };
  const arena = new Arena({
    ...options,
    store: await openStore(new MemoryAdapter()),
    onError: expect.unreachable,
  });
  const silent = { move: () => new Promise(() => {}), close: async () => {} };
  arena.roster.add({ list: async () => [], open: async () => silent });
  const { rankings } = arena;
  const voiding = new Voiding(arena, () => {});
  for (const { id, date, pair, newSeason, struck } of results) {
    vi.setSystemTime(date);
    if (newSeason)
      await rankings.seasons.start(guildId, (await rankings.seasons.current(guildId)) + 1);
    if (struck) continue;
    const [seats, setup] = [pair.map((index) => PLAYERS[index]), { options: {}, seed: 0 }];
    const match = await arena.start({
      id,
      guildId,
      channelId: "c",
      hostId: "host",
      game: "tictactoe",
      setup,
      seats,
    });
    await arena.send(match, { type: "forfeit", revision: 0, seat: 1, reason: "crash", detail: "" });
    await afterwards(voiding, id);
  }
  const held = [];
  for (let season = await rankings.seasons.current(guildId); season > 0; season--) {
    for (const division of ["members", "bots"])
      held.push((await rankings.table([guildId, "tictactoe", division], season)).ordered("rating"));
  }
  for (const { kind, name } of PLAYERS) {
    const history = await rankings.history(
      guildId,
      "tictactoe",
      kind === "bot" ? `bot:${name}` : name,
      1000,
    );
    held.push(history.filter(({ result }) => result !== "void"));
  }
  await arena.close();
  return held;
}

describe("a voided result", () => {
  it("leaves every table and history as if the game had never been played", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const sometimes = (share) => fc.nat(99).map((roll) => roll >= 100 * (1 - share));
    const result = fc.record({
      // The first wins. One member beats a level so often that the daily cap on points comes in.
      pair: fc.oneof(
        fc.constant([0, 3]),
        fc.uniqueArray(fc.nat(PLAYERS.length - 1), { minLength: 2, maxLength: 2 }),
        fc.uniqueArray(fc.nat(2), { minLength: 2, maxLength: 2 }),
      ),
      pause: sometimes(0.05),
      newSeason: sometimes(0.04),
      struck: sometimes(0.15),
      delay: fc.nat(30),
    });
    const property = fc.property(
      fc.array(result, { minLength: 30, maxLength: 40 }),
      async (list) => {
        let date = 1e12;
        const results = list.map((each, index) => {
          date += each.pause ? 15 * 86_400_000 : 1000;
          return {
            ...each,
            id: `${index}`,
            date,
            due: Math.min(list.length - 1, index + each.delay),
          };
        });
        const all = results.map((each) => ({ ...each, struck: false }));
        const voided = await playOut(all, async (voiding, now) => {
          for (const { id } of results.filter(({ struck, due }) => struck && `${due}` === now)) {
            await voiding.strike({ guildId, id });
          }
        });
        expect(voided).toEqual(await playOut(results));
      },
    );
    await fc.assert(property, { seed: 8, numRuns: 8, endOnFailure: true });
  });

  /** Gives the first game, on which all the others depend, and the table without it. */
  async function chain() {
    const [club, oracle] = [await openClub(), await openClub()];
    const id = await club.say.beat("ann", "bob");
    for (const { say } of [club, oracle]) {
      await say.beat("cat", "bob");
      await say.beat("dan", "cat");
    }
    await club.say(`boss: /gameadmin void ${id}`);
    return { ...club, id, before: await club.table(), expected: await oracle.table() };
  }

  it("is announced, shown in the history and voided only once", async () => {
    const { say, table, expected, id, messages } = await chain();
    expect(await say("boss: press Void it")).toMatch(
      /boss voided.*2 later games were rated again/s,
    );
    expect(await table()).toEqual(expected);
    expect(await say("boss: press Void it")).toMatch(/no result to void/);
    expect(await table()).toEqual(expected);
    expect(await say("ann: /game history")).toMatch(/Voided game against bob/);
    expect(await say(`ann: /game show match:${id}`)).toMatch(/voided this game's result/);
    await say("ann: /leaderboard");
    expect(messages.at(-1).note).toMatch(/^3 players/);
  });

  it("is all or nothing, wherever the process is killed", async () => {
    const { say, store, before, expected } = await chain();
    const [untouched, ...begun] = await killedDuring(store, () => say("boss: press Void it"));
    expect(await (await openClub({ store: untouched })).table()).toEqual(before);
    expect(begun.length).toBeGreaterThan(10);
    for (const left of begun)
      expect(await (await openClub({ store: left })).table()).toEqual(expected);
  });

  it("is seen through after a failed write, also if games end meanwhile", async () => {
    const { say, store, table, errors } = await chain();
    const oracle = await openClub();
    for (const pair of [
      ["cat", "bob"],
      ["dan", "cat"],
      ["bob", "dan"],
    ])
      await oracle.say.beat(...pair);
    await say.duel("bob", "dan");
    store.before = (operation, key) => {
      if (operation === "delete" || (operation === "set" && key.includes(":standings:")))
        throw new Error("down");
    };
    expect(await say("boss: press Void it")).toMatch(/went wrong/);
    store.before = () => {};
    await say("dan: /game resign");
    await vi.waitFor(async () => expect(await table()).toEqual(await oracle.table()), 20_000);
    expect(errors).not.toEqual([]);
  });

  it("is worked out with the ratings that a member had before deleting their data", async () => {
    const { say, arcade, table, expected } = await chain();
    await arcade.deleteMember({ memberId: idOf("cat") });
    await say("boss: press Void it");
    const bob = (rows) =>
      rows.filter(({ name }) => name === "bob").map(({ rank: _, ...row }) => row);
    expect(bob(await table())).toEqual(bob(expected));
    expect((await table()).map(({ name }) => name)).toEqual(["dan", "bob"]);
  });
});

describe("a season", () => {
  it("starts once, with empty tables, and keeps the old ones to look at", async () => {
    const { say, at, table, store } = await openClub();
    await say.beat("ann", "bob");
    await at({ guildId: "other" }).beat("ann", "bob");
    const first = await table();
    await say.duel("bob", "ann");
    await say("boss: /gameadmin season name: Spring | *1*", "boss: press Cancel");
    expect(await table()).toEqual(first);
    expect(await say("boss: press Start the season")).toMatch(
      /Season 2: Spring \| \*1\* has begun/,
    );
    expect(await say("boss: press Start the season")).toMatch(/already begun/);
    expect(await table()).toEqual([]);
    expect(await table({ guildId: "other" })).toEqual(first);
    await say("ann: /game resign");

    const later = await openClub({ store: store.snapshot() });
    expect(await later.table({ season: 1 })).toEqual(first);
    expect(await later.table()).toMatchObject([
      { name: "bob", rating: first[0].rating, wins: 1, losses: 0 },
      { name: "ann" },
    ]);
    expect(await later.say("cat: /leaderboard")).toMatch(/Season 2.*\n1\. bob/);
    expect(await later.say("cat: press Earlier season")).toMatch(/Season 1\n1\. ann/);
    expect(await later.say("cat: press By points")).toMatch(/by points · Season 1\n1\. ann/);
    expect(await later.say("cat: /leaderboard season:3")).toMatch(/no season 3/);
    expect(await later.say("ann: /game history")).toMatch(/Lost to bob.*Won against bob/s);
  });
});
