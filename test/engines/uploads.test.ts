import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { describe, expect, it, onTestFinished } from "vitest";
import { EngineShelf } from "../../src/arena/engines/shelf.js";
import { Tables } from "../../src/arena/engines/tables.js";
import { plain } from "../../src/core/text.js";
import { createArcade } from "../../src/index.js";
import { openStore } from "../../src/store/connect.js";
import { MemoryAdapter } from "../support/memory-adapter.js";
import { openTerminal } from "../support/terminal.js";
import { folder, guest, saved } from "./support.js";

const lastMove = saved("last.js", guest('print("bestmove " + moves.at(-1))'));
const illegal = saved("illegal.js", guest('print("bestmove z9")'));

async function open(options) {
  const terminal = await openTerminal({ games: ["tictactoe"], folder, ...options });
  onTestFinished(terminal.close);
  return terminal;
}

/** The terminal makes a manager of everyone, so an ordinary member needs a chat of its own. */
function asMember(arcade, id) {
  const desk = arcade.connect({ frameMs: 0 });
  return async (subcommand, args) => {
    const origin = { guildId: "local", channelId: "c", member: { id, name: id }, isManager: false };
    const texts = [];
    const reply = async (view) => texts.push(plain(view.text));
    await desk.handle({ ...origin, path: ["engine", subcommand], args }, { reply });
    return texts.at(-1);
  };
}

describe("an upload", () => {
  it("is checked, survives a bad new version and a restart, and plays", async () => {
    const { say, ask, store, close } = await open();
    const [stored] = await say(`player1: /engine upload file:${lastMove} game:tictactoe`);
    expect(stored).toMatchObject({
      private: true,
      text: expect.stringMatching(/last, version 1.*\nIt passed/),
    });
    const failed = await ask(`player1: /engine upload file:${illegal} game:tictactoe name:LAST`);
    expect(failed).toMatch(/version 1 of last plays on.*illegal-move.*< bestmove z9/s);
    const taken = await ask(`player2: /engine upload file:${illegal} game:tictactoe name:last`);
    expect(taken).toMatch(/player1's engine/);
    await close();

    const again = await open({ store });
    expect(await again.ask("player2: /tictactoe bot:last first:them")).toMatch(/played c1/);
    await again.say("player1: /engine remove last");
    expect(await again.ask("player2: /move a3")).toMatch(/played b1/);
    expect(await again.ask("player3: /tictactoe bot:last")).toMatch(/no bot last/);
    expect(again.errors).toEqual([]);
  });

  it("fails its check if all that it does is resign", async () => {
    const { ask } = await open();
    const file = saved("quitter.js", guest('print("nobestmove")'));
    expect(await ask(`/engine upload file:${file} game:tictactoe`)).toMatch(
      /failed the check \(resignation\).*never made a move/,
    );
  });

  it("forfeits with its reason, which only its author and managers can look into", async () => {
    const { arcade, ask, ends } = await open();
    const [author, other] = [asMember(arcade, "player1"), asMember(arcade, "player2")];
    const bytes = async () => Buffer.from(guest('print("bestmove z9")'));
    const args = { file: { name: "Wild (1).js", size: 1, bytes }, game: "tictactoe" };
    expect(await author("upload", args)).toMatch(/Only members with Manage Server/);
    expect(await author("access", { who: "everyone" })).toMatch(/Manage Server/);
    await ask("/engine access everyone");
    expect(await author("upload", args)).toMatch(/Stored wild.*failed the check/s);
    for (const subcommand of ["log", "check", "remove"]) {
      expect(await other(subcommand, { name: "wild" })).toBe("wild is player1's engine.");
    }
    await ask("/showdown game:tictactoe bot1:wild bot2:random");
    expect(ends).toMatchObject([{ winner: "bot:random", reason: "illegal-move" }]);
    expect(await author("log", { name: "wild" })).toContain(`Game ${ends[0].matchId}`);
    const table = await arcade.leaderboard({ guildId: "local", game: "tictactoe", table: "bots" });
    expect(table).toContainEqual(expect.objectContaining({ name: "wild", losses: 1 }));
  });

  it("is flagged on entering a tournament if it failed, and has its author in the standings", async () => {
    const { say, ask } = await open();
    await say(
      `Player1: /engine upload file:${lastMove} game:tictactoe`,
      `Player2: /engine upload file:${illegal} game:tictactoe`,
      "/tournament create game:tictactoe",
    );
    expect(await ask("/tournament join bot:*")).toMatch(
      /: illegal \(bot\) \(failed its check\), last \(bot\)\.$/,
    );
    await say("/tournament start");
    const [, path] = /Saved as (.*)/.exec(await ask("/tournament export standings"));
    expect(parse(readFileSync(path), { bom: true, columns: true })).toMatchObject([
      { name: "last", wins: "2", forfeits: "0", author: "Player1", author_id: "player1" },
      { name: "illegal", losses: "2", forfeits: "2", author: "Player2", author_id: "player2" },
    ]);
  });

  it.each([
    [`file:${lastMove} name:best`, /another bot's name/],
    [`file:${lastMove} name:@everyone`, /cannot be an engine's name/],
    [`file:${lastMove} protocol:gtp`, /not a protocol for Tic-tac-toe/],
    ["file:assets/templates/uci.js", /uci is not a protocol for Tic-tac-toe/],
    [`file:${lastMove} fullspeed:true`, /not turned on/],
    ["file:assets/templates/simple.py", /not turned on/],
    [`file:${saved("huge.js", Buffer.alloc(8_000_001, 32))}`, /8000/],
  ])("is refused unrun: %#", async (options, message) => {
    const { ask } = await open();
    expect(await ask(`/engine upload game:tictactoe ${options}`)).toMatch(message);
    expect(await ask("/engine list")).toMatch(/No engine/);
  });

  it("can start from a template and the reference", async () => {
    const { ask } = await open();
    expect(await ask("/engine template language:c")).toMatch(/Saved as .*simple\.c/);
    expect(await ask("/engine protocol")).toMatch(/go time MS.*Tic-tac-toe b2/s);
  });
});

describe("the shelf", () => {
  const owner = { id: "player1", name: "player1" };
  const usual = { game: "go", owner, protocol: "gtp", runtime: "wasi", size: 1, passed: true };

  it("keeps a held version through new ones and removal, and deletes it on release", async () => {
    const shelf = new EngineShelf(await openStore(new MemoryAdapter()));
    const put = (byte) => shelf.put("g", { ...usual, name: "e" }, Uint8Array.of(byte), false);
    const [first, second] = [await put(1), await put(2)];
    await shelf.hold("g", "cup", [first.botId]);
    for (const byte of [3, 4, 5, 6]) await put(byte);
    await shelf.sweep("g", []);
    expect(await shelf.list("g")).toMatchObject([{ version: 6 }]);
    expect(await shelf.version("g", second.botId)).toBeUndefined();
    await shelf.remove("g", "e");
    await shelf.sweep("g", []);
    expect([...(await shelf.code("g", first))]).toEqual([1]);
    expect(await shelf.version("other", first.botId)).toBeUndefined();
    await shelf.hold("g", "cup", []);
    await shelf.sweep("g", []);
    await expect(shelf.code("g", first)).rejects.toThrow(/missing/);
  });

  it("holds a member to five engines, however they race", async () => {
    const shelf = new EngineShelf(await openStore(new MemoryAdapter()));
    const put = (name, isManager) =>
      shelf.put("g", { ...usual, name }, Uint8Array.of(0), isManager);
    const results = await Promise.allSettled([..."abcdefg"].map((name) => put(name, false)));
    expect(results.filter(({ status }) => status === "fulfilled")).toHaveLength(5);
    expect(await put("h", true)).toMatchObject({ version: 1 });
  });
});

describe("the operator's engines", () => {
  const command = [process.execPath, "test/fixtures/engines/scripted.js", "first"];

  it("can be played in any guild", async () => {
    const { ask } = await open({ engines: [{ name: "First", game: " TicTacToe ", command }] });
    expect(await ask("/tictactoe bot:first first:them")).toMatch(/played a3/);
  });

  it.each([
    [{ name: "best" }, /Two bots/],
    [{ protocol: "uci" }, /not a protocol/],
    [{ comand: "x" }, /engines\[0\]: .*comand/],
    [{ options: { Hash: null } }, /engines\[0\]\.options\.Hash: expected some text/],
  ])("are refused at start-up with %j", async (change, message) => {
    const engines = [{ name: "first", game: "tictactoe", command, ...change }];
    const options = { store: new MemoryAdapter(), games: ["tictactoe"], engines };
    await expect(createArcade(options)).rejects.toThrow(message);
  });
});

it("bounds the engines that are open, without starving any game", async () => {
  const tables = new Tables(3, new AbortController().signal);
  const running = new Set();
  let most = 0;
  const seat = (matchId, urgency) => {
    const engine = {
      async move() {
        most = Math.max(most, running.add(engine).size);
        await new Promise(setImmediate);
      },
      close: async () => void running.delete(engine),
    };
    return tables.seat(matchId, urgency, engine);
  };
  async function showdown(id) {
    const seats = [seat(id, "background"), seat(id, "background")];
    for (let ply = 0; ply < 6; ply++) await seats[ply % 2].move();
    await Promise.all(seats.map((engine) => engine.close()));
  }
  // These people never move again, and nothing closes their opponents.
  const people = [..."abcdefgh"].map((id) => seat(id, "waiting").move());
  await Promise.all([...people, ...[..."stuvwxyz"].map(showdown)]);
  expect(most).toBeLessThanOrEqual(4);
});
