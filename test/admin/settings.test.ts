import { afterEach, describe, expect, it, vi } from "vitest";
import { createArcade } from "../../src/index.js";
import { MemoryAdapter } from "../support/memory-adapter.js";
import { openTerminal } from "../support/terminal.js";
import { idOf, openClub } from "./club.js";

afterEach(() => vi.useRealTimers());

/** Leaves an open challenge, a finished game, a rematch on offer and a call for entries. */
async function withWaysIn() {
  const club = await openClub({
    settings: { organisers: "everyone", trainers: "everyone", uploaders: "everyone" },
    files: { "a.js": "" },
  });
  const [finished, offered] = [
    club.at({ channelId: "finished" }),
    club.at({ channelId: "offered" }),
  ];
  await finished.beat("ann", "bob");
  await offered.beat("ann", "cat");
  await offered("cat: press Rematch");
  await club.say("bob: /tictactoe open:true", "ann: /tournament create tictactoe name:Cup");
  await club.say("bob: press Join", "cat: press Join");
  const { say } = club;
  const waysIn = [
    [say, "ann: /tictactoe first:me"],
    [say, "ann: /tictactoe opponent:dan"],
    [say, "ann: press Accept"],
    [finished, "ann: press Rematch"],
    [offered, "ann: press Rematch"],
    [offered, "ann: press Accept"],
    [say, "ann: /showdown TicTacToe"],
    [say, "ann: /tournament create tictactoe name:Other"],
    [say, "ann: /tournament join"],
    [say, "ann: press Join"],
    [say, "ann: /tournament start"],
    [say, "ann: press Start"],
    [say, "ann: /analyze tictactoe"],
    [say, "ann: /train"],
    [say, "ann: /model"],
    [say, "ann: /engine upload file:a.js game:tictactoe"],
  ];
  return { ...club, waysIn };
}

describe("a restriction", () => {
  it.for([
    ["games off:tictactoe", /turned off/],
    ["games off:all", /turned off/],
    ["channels add:elsewhere", /not played in this channel. Go to elsewhere/],
    ["channels add:elsewhere game:tictactoe", /not played in this channel. Go to elsewhere/],
    ["roles add:staff", /takes the role staff/],
    ["roles add:staff game:tictactoe", /takes the role staff/],
  ])("by /gameadmin %s holds on every way in", async ([setting, refusal]) => {
    const { say, waysIn, store, messages, errors } = await withWaysIn();
    expect(await say.suggest("ann", "/tictactoe", "bot")).toContain("easy");
    await say(`boss: /gameadmin ${setting}`);
    const records = () => [...store.data].filter(([key]) => !key.includes(":pulse:"));
    const before = records();
    for (const [place, line] of waysIn) {
      expect(await place(line), line).toMatch(refusal);
      expect(messages.at(-1).onlyFor).toBe("ann");
    }
    expect(await say.suggest("ann", "/tictactoe", "bot")).toEqual([]);
    expect(await say.suggest("ann", "/showdown game:tictactoe", "bot1")).toEqual([]);
    expect(records()).toEqual(before);
    expect(errors).toEqual([]);
  });

  it("holds for an imported game", async () => {
    const files = {};
    const { say, messages } = await openClub({ files });
    await say.beat("ann", "bob");
    await say("ann: /game export");
    files.game = messages.at(-1).file.bytes;
    expect(await say("ann: /game import file:game")).toContain("ann");
    await say("boss: /gameadmin games off:tictactoe");
    expect(await say("ann: /game import file:game")).toBe("Tic-tac-toe is turned off here.");
  });

  it("lets a running game be finished where it is, and not be carried out of bounds", async () => {
    const { say, at, table } = await openClub();
    await say.duel("ann", "bob");
    await say(
      "boss: /gameadmin channels add:lounge",
      "boss: /gameadmin channels add:general game:wythoff",
    );
    for (const line of ["ann: /game show", "ann: /game resign"]) {
      expect(await at({ channelId: "general" })(line)).toMatch(/Go to lounge/);
    }
    await say("boss: /gameadmin roles add:staff", "boss: /gameadmin games off:all");
    expect(await say("cat: /game show")).toMatch(/turned off/);
    await say("ann: press a1", "bob: /move b1", "ann: /move a2", "bob: press b2", "ann: press a3");
    expect(await table()).toMatchObject([{ name: "ann", wins: 1 }, { name: "bob" }]);
    expect(await say("bob: press Rematch")).toMatch(/turned off/);
    expect(await say("bob: /mydata export")).toMatch(/This file/);
  });

  it("follows a thread's parent, a member's roles, and a game's own rules", async () => {
    const { say, at } = await openClub({ roles: { ann: ["other", "staff"] } });
    await say("boss: /gameadmin channels add:<#games>", "boss: /gameadmin roles add:@Staff");
    await say(
      "boss: /gameadmin channels add:#piles game:wythoff",
      "boss: /gameadmin roles everyone:true game:wythoff",
    );
    const starts = async (where, name, game) =>
      /challenges/.test(await at(where)(`${name}: /${game} open:true`));
    expect(await starts({ channelId: "thread", parentId: "games" }, "ann", "tictactoe")).toBe(true);
    expect(await starts({ channelId: "thread", parentId: "piles" }, "ann", "tictactoe")).toBe(
      false,
    );
    expect([await starts({}, "bob", "tictactoe"), await starts({}, "boss", "tictactoe")]).toEqual([
      false,
      true,
    ]);
    expect([
      await starts({}, "ann", "wythoff"),
      await starts({ channelId: "piles" }, "bob", "wythoff"),
    ]).toEqual([false, true]);
    expect(await starts({ guildId: "other", channelId: "any" }, "bob", "tictactoe")).toBe(true);
    await say("boss: /gameadmin reset wythoff");
    expect(await starts({}, "ann", "wythoff")).toBe(true);
  });
});

describe("/gameadmin", () => {
  it("is for managers, also at its buttons and in its completions", async () => {
    const { say, arcade, at } = await openClub();
    const id = await say.beat("ann", "bob");
    await at({ channelId: "secret" }).duel("cat", "dan");
    for (const { name } of arcade.commands.find((each) => each.name === "gameadmin").subcommands) {
      expect(await say(`ann: /gameadmin ${name}`)).toMatch(/Manage Server/);
    }
    await say(`boss: /gameadmin void ${id}`, "boss: /gameadmin season", "boss: /gameadmin reset");
    for (const label of ["Void it", "Start the season", "Reset the settings"]) {
      expect(await say(`ann: press ${label}`)).toMatch(/Manage Server/);
    }
    expect(await say.suggest("ann", "/gameadmin abort", "match")).toEqual([]);
    expect(await say.suggest("boss", "/gameadmin abort", "match")).toHaveLength(1);
  });

  it.for([
    ["train", "/train stop", /no run|not.* train/i],
    ["train", "/model reset", /Forget/i],
    ["upload", "/engine upload file:a.js game:tictactoe", /empty/],
    ["organise", "/tournament create wythoff name:#", /entrants/],
  ])("chooses who may %s: %s", async ([what, command, allowed]) => {
    const { say } = await openClub({ roles: { ann: ["coach"] }, files: { "a.js": "" } });
    let count = 0;
    const tries = (name) => say(`${name}: ${command.replace("#", ++count)}`);
    expect(await tries("ann")).toMatch(/Only members with Manage Server/);
    await say(`boss: /gameadmin access ${what} add:coach`);
    expect(await tries("ann")).toMatch(allowed);
    expect(await tries("bob")).toMatch(/or the role coach/);
    await say(`boss: /gameadmin access ${what} who:everyone`);
    expect(await tries("bob")).toMatch(allowed);
    await say(`boss: /gameadmin access ${what} who:managers`);
    expect(await tries("ann")).toMatch(/Only members with Manage Server/);
    expect(await tries("boss")).toMatch(allowed);
  });

  it("sets the clock of games and tournaments that name none", async () => {
    const { say, messages } = await openClub();
    await say("boss: /gameadmin clock 5+3", "boss: /gameadmin clock 45 s game:wythoff");
    const clockOf = async (line) => (await say(line)) && messages.at(-1).note.split(" · ")[0];
    expect(await clockOf("ann: /tictactoe open:true")).toBe("5m a game + 3s a move");
    expect(await clockOf("ann: /wythoff open:true")).toBe("45s a move");
    expect(await clockOf("ann: /wythoff open:true clock:2h")).toBe("2h a move");
    expect(await say("boss: /tournament create wythoff")).toContain("45s a move");
    expect(await say("boss: /gameadmin clock soon")).toMatch(/not a clock/);
    await say("boss: /gameadmin clock Default");
    expect(await clockOf("ann: /tictactoe open:true")).toBe("1d a move");
  });

  it("holds each member to a cooldown, which refusals do not start and haste does not beat", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const { say, messages } = await openClub();
    await say("boss: /gameadmin cooldown 1,5 min");
    expect(await say("ann: /tictactoe opponent:ann")).toMatch(/yourself/);
    await say.beat("ann", "bob");
    for (const line of ["/wythoff open:true", "/showdown wythoff", "press Rematch"]) {
      expect(await say(`ann: ${line}`)).toBe("You can start another game in 1m 30s.");
    }
    expect(await say("bob: press Rematch")).toMatch(/challenges you/);
    expect(await say("ann: press Accept")).toMatch(/to move/);
    vi.setSystemTime(Date.now() + 90_000);
    const request = { path: ["wythoff"], args: { open: true } };
    await Promise.all([1, 2, 3].map(() => say.send("ann", request)));
    expect(messages.filter(({ text }) => text.startsWith("ann challenges anyone"))).toHaveLength(1);
    expect(await say("boss: /gameadmin cooldown 2d")).toMatch(/not a cooldown/);
  });

  it("pings whoever another member has left to move, and takes the last ping away", async () => {
    const { say, messages, removed } = await openClub();
    const pings = () => messages.filter(({ text }) => text.includes("it is your move"));
    await say.beat("ann", "bob");
    await say("boss: /gameadmin pings on");
    await say.duel("ann", "bob");
    await say("ann: press a1", "bob: press Draw", "bob: press b1");
    expect(pings().map((each) => each.pings)).toEqual(
      ["ann", "bob", "ann"].map((name) => [idOf(name)]),
    );
    expect(pings().map(({ id }) => removed.has(id))).toEqual([true, true, false]);
    await say("ann: press Resign", "cat: /tictactoe first:me", "cat: press a1");
    await say("ann: /tictactoe opponent:bob first:them", "bob: press Accept");
    expect(pings().map(({ id }) => removed.has(id))).toEqual([true, true, true]);
  });

  it("calls off any game, which counts for nobody", async () => {
    const { say, at, table, ends } = await openClub();
    const id = await at({ channelId: "far" }).duel("ann", "bob");
    expect(await say(`boss: /gameadmin void ${id}`)).toMatch(/still going/);
    expect(await at({ guildId: "other" })(`boss: /gameadmin abort ${id}`)).toMatch(/no game/);
    expect(await say(`boss: /gameadmin abort ${id}`)).toMatch(/boss called off/);
    expect(await say(`boss: /gameadmin abort ${id}`)).toMatch(/is over/);
    expect(ends).toMatchObject([{ matchId: id, winner: null, rated: false }]);
    expect(await table()).toEqual([]);
  });

  it("works in the terminal, and is remembered", async () => {
    const before = await openTerminal({ games: ["wythoff", "tictactoe"] });
    await before.say("/gameadmin games off:ALL on:tic-tac-toe", "/gameadmin language fr");
    await before.close();
    const { ask, arcade, close } = await openTerminal({
      games: ["wythoff", "tictactoe"],
      store: before.store,
    });
    expect(await arcade.guildSettings("local")).toMatchObject({ language: "fr" });
    await ask("/gameadmin language default");
    expect(await ask("/wythoff")).toMatch(/turned off/);
    await ask("/gameadmin channels add:#other");
    expect(await ask("/tictactoe")).toMatch(/Go to other/);
    await ask("/gameadmin reset", "press Reset the settings");
    expect(await ask("/wythoff open:true")).toMatch(/challenges/);
    await close();
  });
});

describe("the host's settings", () => {
  const host = {
    settings: { games: ["tictactoe"], clock: "1h" },
    guilds: { guild: { games: "all", perGame: { wythoff: { clock: "10s" } } } },
  };

  it("hold until a guild chooses otherwise, and again after a reset", async () => {
    const { say, at, arcade } = await openClub({ host });
    expect(await at({ guildId: "other" })("ann: /wythoff")).toMatch(/turned off/);
    expect(await at({ guildId: "dm" })("ann: /wythoff")).toMatch(/turned off/);
    expect(await say("boss: /gameadmin show wythoff")).toMatch(/turned on.*10s a move/s);
    await arcade.configure("guild", { clock: "2m", cooldown: 5 });
    await arcade.configure("guild", { cooldown: undefined });
    expect(await say("boss: /gameadmin show")).toMatch(/2m a move\nCooldown between games: none/);
    expect(await say("boss: /gameadmin reset", "boss: press Reset the settings")).toMatch(
      /1h a move/,
    );
    await expect(arcade.configure("guild", { clock: "soon" })).rejects.toThrow("not a clock");
  });

  it.for([
    [{ settings: { games: ["chekers"] } }, /settings.*no game chekers/],
    [{ settings: { ping: true } }, /ping/],
    [{ guilds: { 42: { language: "tlh" } } }, /guilds\.42.*no language tlh/],
    [{ guilds: { 42: { channels: [42] } } }, /channels/],
    [{ limits: { games: -1 } }, /games/],
    [{ limits: { game: 1 } }, /game/],
  ])("are refused by name: %j", async ([options, message]) => {
    const opening = createArcade({ store: new MemoryAdapter(), games: ["wythoff"], ...options });
    await expect(opening).rejects.toThrow(message);
  });

  it("keep who may upload as version 0.1 stored it", async () => {
    const store = new MemoryAdapter();
    const record = { uploaders: "everyone", current: [], retired: [], holds: [] };
    store.data.set("goldstone:engines:guild", JSON.stringify({ value: { version: 1, record } }));
    const { say } = await openClub({ store });
    expect(await say("boss: /gameadmin pings on", "boss: /gameadmin show")).toMatch(
      /upload engines: everyone/,
    );
    expect(await say("boss: /gameadmin reset", "boss: press Reset the settings")).toMatch(
      /upload engines: managers/,
    );
  });
});

describe("a limit", () => {
  it("on games holds for a member, a guild and the process, until one ends", async () => {
    const { say, at } = await openClub({ limits: { memberGames: 2, guildGames: 3, games: 4 } });
    const start = (name, place = say) => place(`${name}: /wythoff open:true`);
    const other = at({ guildId: "other" });
    for (const name of ["ann", "ann", "bob"]) expect(await start(name)).toMatch(/challenges/);
    expect(await start("ann")).toMatch(/You already have 2 games/);
    expect(await start("cat")).toMatch(/already 3 games going here/);
    expect(await start("ann", other)).toMatch(/challenges/);
    expect(await start("bob", other)).toMatch(/limit of 4 games/);
    await say("bob: /game resign");
    expect(await start("bob", other)).toMatch(/challenges/);
  });

  it("on real-time games leaves room for untimed ones", async () => {
    const limits = { memberRealTimeGames: 1, guildRealTimeGames: 2, realTimeGames: 3 };
    const { say, at } = await openClub({ games: ["towers"], limits });
    const start = (name, place = say, mode = "timed") =>
      place(`${name}: /towers open:true mode:${mode}`);
    const other = at({ guildId: "other" });
    for (const name of ["ann", "bob"]) expect(await start(name)).toMatch(/challenges/);
    expect(await start("ann")).toMatch(/already started 1 timed/);
    expect(await start("cat")).toMatch(/2 timed games are already going here/);
    expect(await start("ann", other)).toMatch(/challenges/);
    expect(await start("bob", other)).toMatch(/limit of 3 timed/);
    expect(await start("ann", say, "untimed")).toMatch(/challenges/);
  });

  it.for([
    [{ memberShowdowns: 0 }, "/showdown wythoff", /You already have 0 showdowns/],
    [{ guildShowdowns: 0 }, "/showdown wythoff", /0 showdowns are already running/],
    [{ showdowns: 0 }, "/showdown wythoff", /limit of 0 showdowns/],
    [{ guildTournaments: 0 }, "/tournament create wythoff", /may have 0 tournaments/],
    [{ guildJobs: 0 }, "/showdown wythoff", /0 jobs/],
    [{ textLength: 5 }, "/move abcdef", /most is 5 characters/],
    [{}, `/move ${"a".repeat(6001)}`, /most is 6000 characters/],
    [{ fileBytes: 2000 }, "/game import file:big", /most is 2 kB/],
  ])("of %j is refused with its figure", async ([limits, command, refusal]) => {
    const { say } = await openClub({ limits, files: { big: "x".repeat(2001) } });
    expect(await say(`boss: ${command}`)).toMatch(refusal);
  });
});
