import { describe, expect, it, vi } from "vitest";
import { MemoryAdapter } from "../support/memory-adapter.js";
import { holding, idOf, killedDuring, leaveTraces, openClub } from "./club.js";

const NAME = "Zofia";
const memberId = idOf(NAME);
const EVERY_GUILD = ["guild", "other", "dm"];

async function withTraces() {
  const club = await openClub();
  return { ...club, running: await leaveTraces(club, NAME) };
}

const reopened = (stores) => Promise.all(stores.map((store) => openClub({ store })));
const kinds = (keys) => [...new Set(keys.map((key) => key.split(":")[1]))].sort();
const rowsBut = (rows, name) =>
  rows.filter((row) => row.name !== name).map(({ rank: _, ...row }) => row);

describe("/mydata export", () => {
  it("gives the member, alone, what every guild holds, and nothing of a running game's moves", async () => {
    const { say, messages, running } = await withTraces();
    await say(`${NAME}: /mydata export`);
    const { file, onlyFor } = messages.at(-1);
    expect(onlyFor).toBe(NAME);
    const { guilds } = JSON.parse(file.bytes);
    expect(guilds.map(({ guildId }) => guildId).sort()).toEqual(EVERY_GUILD.toSorted());
    const here = guilds.find(({ guildId }) => guildId === "guild");
    expect(here).toMatchObject({
      language: "en",
      tournaments: [{ name: "Cup", organisedAs: NAME, entries: [{ ownerId: memberId }] }],
    });
    expect(here.standings.map(({ season, wins, losses }) => [season, wins, losses]).sort()).toEqual(
      [
        [1, 1, 0],
        [2, 0, 1],
      ],
    );
    expect(here.matches.flatMap(({ history = [] }) => history).map(({ result }) => result)).toEqual(
      ["win", "void", "loss", "loss"],
    );
    expect(here.matches.find(({ id }) => id === running)).not.toHaveProperty("setup");
    for (const other of ["bob", "cat", "dan", "eve"])
      expect(`${file.bytes}`).not.toContain(idOf(other));

    await say(`${NAME}: /mydata export here`);
    expect(JSON.parse(messages.at(-1).file.bytes).guilds).toEqual([here]);
    expect(await say("nobody: /mydata export")).toMatch(/holds nothing/);
  });
});

describe("/mydata delete", () => {
  it("leaves no byte of the member, and takes nothing from the others", async () => {
    const { say, at, store, table, ends, running, errors } = await withTraces();
    const traces = holding(store, NAME, memberId);
    expect(kinds(traces)).toEqual([
      "career",
      "history",
      "languages",
      "match",
      "standings",
      "tournament",
      "tournament-entrants",
    ]);
    const old = await table({ season: 1 });
    await say(`${NAME}: /mydata delete`);
    expect(await say("bob: press Delete my data")).toMatch(/somebody else/);
    expect(holding(store, NAME, memberId)).toEqual(traces);

    expect(await say(`${NAME}: press Delete my data`)).toMatch(/has been deleted\./);
    expect(holding(store, NAME, memberId)).toEqual([]);
    expect(ends).toContainEqual(
      expect.objectContaining({ matchId: running, winner: idOf("eve"), rated: true }),
    );
    expect(await table()).toContainEqual(expect.objectContaining({ name: "eve", wins: 1 }));
    expect(rowsBut(await table({ season: 1 }))).toEqual(rowsBut(old, NAME));
    expect(await say("bob: /game history")).toMatch(
      /Won against \[deleted\].*Lost to \[deleted\]/s,
    );
    expect(await say("eve: press Rematch")).toMatch(/no longer here/);

    // The tournament goes on to its end without its organiser.
    const hall = at({ channelId: "hall" });
    for (let round = 0; round < 3; round++) await hall("cat: /game resign", "dan: /game resign");
    expect(await hall("bob: /tournament standings")).toMatch(/bob wins.*\[deleted\].*withdrawn/s);
    expect(holding(store, NAME, memberId)).toEqual([]);
    await say.beat(NAME, "fay");
    expect(await table()).toContainEqual(
      expect.objectContaining({ name: NAME, wins: 1, losses: 0 }),
    );
    expect(errors).toEqual([]);
  });

  it("can keep to one guild", async () => {
    const { at, store } = await withTraces();
    const before = holding(store, NAME, memberId);
    await at({ guildId: "other" })(`${NAME}: /mydata delete here`, `${NAME}: press Delete my data`);
    expect(holding(store, NAME, memberId)).toEqual(
      before.filter((key) => !key.includes(":other:")),
    );
  });

  it("is finished by the next process, wherever this one is killed", async () => {
    const { arcade, store, table } = await withTraces();
    const left = await killedDuring(store, () =>
      arcade.deleteMember({ memberId, guildId: "guild" }),
    );
    const owed = left.slice(left.findIndex((each) => holding(each, ":erasure:").length > 0));
    const records = async (rows) => (await rows).map(({ name }) => name).sort();
    expect(owed.length).toBeGreaterThan(40);
    for (const next of await reopened(owed)) {
      expect(
        holding(next.store, NAME, memberId).filter((key) => !/:(other|dm):/.test(key)),
      ).toEqual([]);
      expect(await next.table()).toContainEqual(expect.objectContaining({ name: "eve", wins: 1 }));
      expect(await records(next.table({ season: 1 }))).toEqual(await records(table({ season: 1 })));
      expect(next.errors).toEqual([]);
    }
  });

  it("is tried again after an outage, during which the member can start nothing", async () => {
    const { say, store } = await withTraces();
    store.before = (operation, key) => {
      if (operation === "delete" && key.includes(":career:")) throw new Error("down");
    };
    expect(await say(`${NAME}: /mydata delete`, `${NAME}: press Delete my data`)).toMatch(
      /went wrong/,
    );
    expect(await say(`${NAME}: /wythoff open:true`)).toMatch(/being deleted/);
    store.before = () => {};
    await vi.waitFor(() => expect(holding(store, NAME, memberId)).toEqual([]), 30_000);
  });

  it("reaches the guilds of other shards, running or not", async (test) => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    test.onTestFinished(() => vi.useRealTimers());
    const store = new MemoryAdapter();
    const guilds = [0, 1, 2].map((shard) => `${shard << 22}`);
    const open = (shard) =>
      openClub({ store, guilds: [guilds[shard]], shards: { ids: [shard], count: 3 } });
    const clubs = [await open(0), await open(1), await open(2)];
    for (const [shard, { at }] of clubs.entries())
      await at({ guildId: guilds[shard] }).duel(NAME, "bob");
    await clubs[2].arcade.close();
    const asked = clubs[0].at({ guildId: guilds[0] });
    expect(await asked(`${NAME}: /mydata delete`, `${NAME}: press Delete my data`)).toMatch(
      /except in 2 servers/,
    );
    await vi.advanceTimersByTimeAsync(15_000);
    await clubs[1].desk.idle();
    expect(holding(store, NAME).map((key) => key.split(":")[2])).toEqual([guilds[2]]);
    const { table } = await open(2);
    expect(holding(store, NAME, memberId)).toEqual([]);
    for (const guildId of guilds)
      expect(await table({ guildId })).toMatchObject([{ name: "bob", wins: 1 }]);
  });
});

describe("a guild's data", () => {
  const ofGuild = (store) => [...store.data.keys()].filter((key) => key.split(":")[2] === "guild");

  it("is exported whole, and deleted without touching another's", async () => {
    const { arcade, say, at, store, table, errors } = await withTraces();
    await at({ guildId: "guild2" }).beat("ann", "bob");
    const { records } = await arcade.exportGuild("guild");
    expect(records.map(({ kind, key }) => ["goldstone", kind, ...key].join(":")).sort()).toEqual(
      ofGuild(store).sort(),
    );
    const others = () => [...store.data].filter(([key]) => /:(other|dm|guild2)\b/.test(key));
    const before = others();
    await say("boss: /gameadmin games off:wythoff", "boss: /leaderboard");

    expect(await arcade.deleteGuild("guild")).toEqual({ waiting: [] });
    expect(await say("eve: /game list")).toMatch(/No games/);
    expect(ofGuild(store)).toEqual([]);
    expect(others()).toEqual(before);
    expect(await say("boss: /gameadmin show")).not.toMatch(/turned off/);
    await say.beat("fay", "gus");
    expect((await table()).map(({ name }) => name)).toEqual(["fay", "gus"]);
    expect(errors).toEqual([]);
    await expect(arcade.deleteGuild(42)).rejects.toThrow("guildId must be an id");
  });

  it("is deleted by the next process, wherever this one is killed", async () => {
    const { arcade, store } = await withTraces();
    const left = await killedDuring(store, () => arcade.deleteGuild("guild"));
    const owed = left.filter((each) => holding(each, ":erasure:").length > 0);
    expect(owed.length).toBeGreaterThan(40);
    for (const next of await reopened(owed)) expect(ofGuild(next.store)).toEqual([]);
  });

  it("is seen by no other guild, nor one member's direct games by another", async () => {
    const { say, at, messages, running } = await withTraces();
    await at({ channelId: "hall" })("bob: /tournament list");
    const [cup] = messages.at(-1).text.split(" ");
    const direct = /game (\w+)$/.exec(messages.find(({ guildId }) => guildId === "dm").note)[1];
    const finished = await say.beat(NAME, "bob");
    const elsewhere = [
      [at({ guildId: "third" }), [running, finished]],
      [at({ guildId: "dm", channelId: "bobs" }), [running, finished, direct]],
    ];
    const buttons = messages
      .filter(({ guildId }) => guildId !== "other")
      .flatMap(({ rows = [] }) => rows.flat().map(({ id }) => id));
    const from = messages.length;
    for (const [place, ids] of elsewhere) {
      for (const id of ids) {
        for (const command of [
          "game show",
          "game replay",
          "game export",
          "analyze",
          "gameadmin void",
          "gameadmin abort",
        ]) {
          expect(await place(`boss: /${command} match:${id}`)).toMatch(
            /no game|not yours|only works in a server/,
          );
        }
      }
      await place(
        "bob: /game list",
        "bob: /leaderboard",
        `bob: /game history member:${NAME}`,
        "bob: /game show",
      );
      await place(
        "bob: /profile",
        "bob: /tournament list",
        `bob: /tournament standings tournament:${cup}`,
      );
      for (const pressed of new Set([...buttons, `history|${memberId}||1`, `replay|${direct}|0`])) {
        if (!pressed.startsWith("admin-season"))
          await place.send("bob", { messageId: "any", pressed });
      }
      expect(await place.suggest("bob", "/game replay", "match")).toEqual([]);
    }
    await at({ guildId: "dm", channelId: "direct" })(`${NAME}: /game resign`);
    await elsewhere[1][0].send("bob", { messageId: "any", pressed: `history|${memberId}||1` });
    const seen = messages.slice(from).filter(({ channelId }) => channelId !== "direct");
    expect(
      seen
        .filter(({ text, figure }) => figure || /Zofia|Cup|against|Lost to/.test(text))
        .map(({ text }) => text),
    ).toEqual([]);
  });
});
