import { afterEach, describe, expect, it, vi } from "vitest";
import { createArcade } from "../../src/index.js";
import { sqlite } from "../support/databases.js";
import { idOf, killedDuring, openClub } from "./club.js";

afterEach(() => vi.useRealTimers());

describe("an option typed without its colon", () => {
  it("is that option, and not a value for the first", async () => {
    const { arcade, say } = await openClub();
    const after = async (...lines) => {
      await say(...lines.map((line) => `boss: /gameadmin ${line}`));
      return arcade.guildSettings("guild");
    };
    const lists = await after(
      "channels add #a",
      "channels #b",
      "channels Remove #a",
      "roles add @r",
    );
    expect(lists).toEqual({ channels: ["b"], roles: ["r"] });
    expect(
      await after("channels anywhere", "channels remove", "roles everyone", "games off wythoff"),
    ).toEqual({ channels: [], roles: [], perGame: { wythoff: { enabled: false } } });
  });
});

describe("a host", () => {
  it("turns games on and off over a manager's earlier choice", async () => {
    const { arcade, say } = await openClub();
    await say("boss: /gameadmin games off:tictactoe on:wythoff");
    await say("boss: /gameadmin clock 30s game:wythoff");
    await arcade.configure("guild", { games: ["tictactoe"] });
    expect(await say("ann: /wythoff opponent:bob")).toContain("turned off");
    expect(await say("ann: /tictactoe opponent:bob")).toContain("challenges you");
    expect((await arcade.guildSettings("guild")).perGame).toEqual({ wythoff: { clock: "30s" } });
  });

  it.for([null, "", 123])("is refused %j as a guild's id", async (guildId) => {
    const { arcade, say, table } = await openClub();
    await say.beat("ann", "bob");
    const query = { memberId: idOf("ann"), guildId };
    for (const call of [
      () => arcade.deleteMember(query),
      () => arcade.exportMember(query),
      () => arcade.configure(guildId, {}),
      () => arcade.guildSettings(guildId),
    ]) {
      await expect(call()).rejects.toThrow("guildId must be an id");
    }
    expect(await table()).toHaveLength(2);
  });

  it("hears once of a voided result, from whichever process finishes the work", async () => {
    const { arcade, store, say } = await openClub();
    const heard = [];
    arcade.on("void", ({ matchId, players }) => heard.push([matchId, players[0].name]));
    const id = await say.beat("ann", "bob");
    await say(`boss: /gameadmin void ${id}`);
    const [, begun] = await killedDuring(store, () => say("boss: press Void it"));
    await say("boss: press Void it");
    expect(heard).toEqual([[id, "ann"]]);

    const next = await openClub({ store: begun, guilds: [] });
    next.arcade.on("void", ({ matchId }) => heard.push(matchId));
    await next.say("ann: /game list");
    expect(heard.slice(1)).toEqual([id]);
  });
});

describe("an arcade beside the one that has the lock", () => {
  it("reads what is stored now, and takes over from that", async (test) => {
    const { url: store } = await sqlite(test);
    const first = await openClub({ store });
    const second = await openClub({ store, guilds: [] });
    await first.say.beat("ann", "bob");
    expect(await second.say("ann: /tictactoe opponent:bob")).toContain("Another Goldstone");
    expect(await second.table()).toHaveLength(2);

    await first.arcade.deleteGuild("guild");
    await first.say("boss: /gameadmin pings true", "ann: /language fr");
    expect(await second.table()).toEqual([]);
    expect(await second.arcade.guildSettings("guild")).toEqual({ pings: true });

    await first.arcade.close();
    await second.say("boss: /gameadmin threads true", "bob: /language de");
    const { records } = await second.arcade.exportGuild("guild");
    const held = (kind) => records.find((each) => each.kind === kind).record;
    expect(held("settings")).toEqual({ pings: true, threads: true });
    expect(held("languages").map(({ language }) => language)).toEqual(["fr", "de"]);
  });
});

describe("an earlier process's pulse", () => {
  it("is deleted once no unfinished game's clock depends on it", async () => {
    const { store, arcade, at } = await openClub();
    const pulses = () => [...store.data.keys()].filter((key) => key.includes(":pulse:"));
    await at({ guildId: "away" }).duel("ann", "bob");
    await arcade.close();
    const [needed] = pulses();
    const second = await openClub({ store });
    await second.say.duel("cat", "dan");
    await second.arcade.close();
    const [spent] = pulses().filter((key) => key !== needed);

    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const third = await createArcade({ store, games: ["tictactoe"] });
    const desk = third.connect({ frameMs: 0, post: async () => "m", edit: async () => {} });
    desk.resume("guild");
    await vi.advanceTimersByTimeAsync(9 * 60_000);
    expect(pulses()).toEqual([needed, spent, expect.any(String)]);
    await vi.advanceTimersByTimeAsync(2 * 60_000);
    expect(pulses()).toEqual([needed, expect.not.stringContaining(spent)]);
    await third.close();
  });
});
