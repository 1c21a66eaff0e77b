import { afterEach, describe, expect, it, vi } from "vitest";
import { Undeliverable } from "../../src/commands/chat.js";
import { Forfeit } from "../../src/engines/contestant.js";
import { byStrength, DRAWN_GAME, HERE, openHall, storedMatches } from "./hall.js";

let hall = null;
afterEach(async () => {
  await hall.close();
  vi.useRealTimers();
});

/** A started tournament. Names that begin with `player` are members, and the rest are bots. */
async function started(options, names, settings) {
  const [people, bots] = [true, false].map((wanted) =>
    names.filter((name) => name.startsWith("player") === wanted),
  );
  hall = await openHall({ bots, ...settings });
  await hall.say(
    `boss: /tournament create tictactoe name:Cup ${options}`,
    ...people.map((name) => `${name}: press Join`),
  );
  if (bots.length > 0) await hall.say(`boss: /tournament join bot:${bots}`);
  await hall.ask("boss: /tournament start");
  if (!settings?.think) await hall.desk.idle();
}

function useFakeTime() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date", "performance"] });
  return async (seconds) => {
    for (let passed = 0; passed < seconds; passed++) {
      await hall.desk.idle();
      await vi.advanceTimersByTimeAsync(1000);
    }
    await hall.desk.idle();
  };
}

const players = (count) => Array.from({ length: count }, (_, index) => `player${index + 1}`);
const lastStandings = () => hall.said(/final standings/).at(-1)?.text;
const playDraw = (first, second) =>
  hall.say(...DRAWN_GAME.map((move, ply) => `${ply % 2 ? second : first}: /move ${move}`));

describe("engines", () => {
  it("play a Swiss by themselves, in pairs with sides swapped, with no boards in the channel", async () => {
    await started("", ["e4", "e3", "e2"]);
    expect(await hall.results()).toEqual([
      ...["1 e4-e3 2-0 resignation", "1 e3-e4 0-2 resignation", "1 e2 bye 4"],
      ...["2 e4-e2 2-0 resignation", "2 e2-e4 0-2 resignation", "2 e3 bye 4"],
    ]);
    expect(hall.said(/round \d of 2/)).toHaveLength(2);
    expect(lastStandings()).toContain(
      "e4 (bot) wins!\n1. e4 (bot) · 8 · B 8 · SB 16\n2. e3 (bot) · 4 · B 8 · SB 0\n2. e2",
    );
    expect(hall.said(/ as X/)).toEqual([]);
    expect(hall.errors).toEqual([]);
  });

  it("play a bounded number of games at once, any of which an organiser can watch", async () => {
    const { promise: gate, resolve: release } = Promise.withResolvers<void>();
    await started("", ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8"], {
      think: (...turn) => gate.then(() => byStrength(...turn)),
    });
    await vi.waitFor(async () => expect(await hall.live()).toHaveLength(2), 30_000);
    expect((await hall.ask("boss: /tournament watch 4")).text).toBe(
      "That game has not been played.",
    );
    const board = await hall.ask("boss: /tournament watch 1");
    expect(await hall.live()).toHaveLength(2);
    release();
    await hall.desk.idle();
    expect(hall.messages.findLast(({ id }) => id === board.id).text).toContain(
      "a5 (bot) wins by resignation",
    );
    expect(await hall.results()).toHaveLength(24);
  });

  it.each([
    ["", 1000],
    ["clock:5s", 5000],
    ["clock:2d", 1000],
    ["clock:2d movetime:50", 50],
    ["clock:24s/game", 970],
  ])("with %j get %i ms for the first move", async (options, expected) => {
    const times = [];
    await started(options, ["e1", "e2"], { think: ({ movetime }) => times.push(movetime) && null });
    await hall.desk.idle();
    expect(times).toEqual([expected, expected]);
  });

  it("lose by their own faults, with the reason", async () => {
    const think = (turn, match) => {
      if (match.seats[turn.seat].name === "e9") throw new Forfeit("crash", "It threw.");
      return DRAWN_GAME[turn.moves.length];
    };
    await started("", ["e9", "e1"], { think });
    await hall.desk.idle();
    expect(await hall.results()).toEqual(["1 e9-e1 0-2 crash", "1 e1-e9 2-0 crash"]);
  });

  it("are never charged for the host's faults: the game is played again, however long that takes", async () => {
    const pass = useFakeTime();
    let isBroken = true;
    const think = (...turn) =>
      isBroken ? Promise.reject(new Error("No threads.")) : byStrength(...turn);
    await started("games:1", ["e2", "e1"], { think });
    await pass(60);
    expect(storedMatches(hall.store).map(({ result }) => result.reason)).toEqual(
      Array(3).fill("aborted"),
    );
    expect(hall.said(/cannot be played just now/).map(({ pings }) => pings)).toEqual([["boss"]]);
    expect(await hall.results()).toEqual([]);
    isBroken = false;
    await pass(600);
    expect(await hall.results()).toEqual(["1 e2-e1 2-0 resignation"]);
  });
});

describe("people", () => {
  it("get a board, a ping and a deadline, and the next round when theirs is done", async () => {
    await started("format:round-robin", players(3));
    const [call] = hall.said(/Your game has begun/);
    expect(call).toMatchObject({
      pings: ["player2", "player3"],
      text: expect.stringMatching(/first move is due \d{4}/),
    });
    await playDraw("player2", "player3");
    await hall.say("player2: /game resign", "player3: /game resign");
    expect(await hall.results()).toEqual([
      ...[
        "1 player2-player3 1-1 full-board",
        "1 player1 bye 0",
        "2 player1-player2 2-0 resignation",
      ],
      ...["2 player3 bye 0", "3 player3-player1 0-2 resignation", "3 player2 bye 0"],
    ]);
    expect(lastStandings()).toContain("player1 wins!");
  });

  it("play two games too where engines meet, so that every board is worth the same", async () => {
    await started("rounds:1", ["player1", "e1", "e2", "e3"]);
    await hall.say("player1: /game resign", "player1: /game resign");
    expect((await hall.results()).slice(0, 2)).toEqual([
      "1 player1-e2 0-2 resignation",
      "1 e2-player1 2-0 resignation",
    ]);
  });

  it("have no clock started while the chat cannot show their board", async () => {
    const pass = useFakeTime();
    hall = await openHall();
    await hall.say(
      "boss: /tournament create tictactoe clock:5s",
      ...players(4).map((name) => `${name}: press Join`),
    );
    const { post } = hall.chat;
    hall.chat.post = () => Promise.reject(new Error("Discord is down."));
    await hall.say("boss: /tournament start");
    await pass(10);
    expect(storedMatches(hall.store)).toEqual([]);
    hall.chat.post = post;
    await pass(7);
    expect(await hall.live()).toHaveLength(2);
  });

  it("who never answer the first move lose, are withdrawn, and may come back", async () => {
    const pass = useFakeTime();
    await started("clock:30s", players(4));
    await pass(10);
    await hall.say("player1: /move b2");
    await pass(15);
    await hall.say("player4: /move b2", "player2: /move a1");
    await pass(17);
    expect(await hall.results()).toEqual(["1 player1-player3 2-0 no-show"]);
    expect(hall.said(/did not turn up, and is withdrawn/).map(({ pings }) => pings)).toEqual([
      ["player3"],
    ]);
    expect(await hall.say("player3: /tournament join")).toContain("Entered");
    await pass(15);
    expect((await hall.results())[1]).toBe("1 player4-player2 0-2 timeout");
    expect(await hall.live()).toHaveLength(2);
  });

  it.each([
    ["before the deadline", 5, "0-2"],
    ["when asked after it", 45, "0-2"],
    ["too late", 70, "0-0"],
  ])("win against an absent first mover only by showing up: %s", async (_, seconds, score) => {
    const pass = useFakeTime();
    await started("clock:30s", players(2));
    expect(await hall.say("player9: press I'm here")).toBe("You are not playing in that game.");
    await pass(seconds);
    await hall.say("player2: press I'm here");
    await pass(30);
    expect(await hall.results()).toEqual([`1 player1-player2 ${score} no-show`]);
    expect(hall.said(/to take the win/)).toHaveLength(seconds < 30 ? 0 : 1);
  });

  it("who leave lose the game in play, rated, and are not paired again in a Swiss", async () => {
    await started("", players(4));
    await hall.say(
      "player1: /move b2",
      "player1: /tournament leave",
      "boss: /tournament leave member:player2",
    );
    expect(await hall.results()).toEqual([
      "1 player1-player3 0-2 resignation",
      "1 player4-player2 2-0 withdrawal",
    ]);
    expect((await hall.live()).map(({ seats }) => seats.map(({ id }) => id))).toEqual([
      ["player3", "player4"],
    ]);
  });

  it("who leave a round robin forfeit the rest, and it ends when one is left", async () => {
    await started("format:round-robin", players(4));
    await hall.say("player1: /tournament leave", "player2: /game resign");
    expect(await hall.results()).toContain("2 player1-player2 0-2 withdrawal");
    await hall.say("player2: /tournament leave", "player3: /tournament leave");
    expect(lastStandings()).toContain("after 2 of 3 rounds");
  });

  it("play on when the channel is gone", async () => {
    hall = await openHall();
    hall.chat.post = () => Promise.reject(new Undeliverable("channel"));
    await hall.say(
      "boss: /tournament create tictactoe",
      "player1: press Join",
      "player2: press Join",
      "boss: press Start",
    );
    await hall.say("player1: /game resign");
    expect(await hall.say("player1: /tournament standings")).toContain("player2 wins!");
  });
});

describe("a knockout", () => {
  it("settles a draw by a play-off with sides swapped", async () => {
    await started("format:knockout", players(2));
    await playDraw("player2", "player1");
    await hall.say("player1: /game resign");
    expect(await hall.results()).toEqual([
      "1 player2-player1 1-1 full-board",
      "1 player1-player2 0-2 resignation",
    ]);
    expect(lastStandings()).toContain("player2 wins!");
  });

  it("gives a board that is still level to the better seed", async () => {
    await started("format:knockout", ["a1", "b1", "c1"]);
    expect((await hall.results()).filter((line) => line.endsWith("full-board"))).toHaveLength(8);
    expect(lastStandings()).toMatch(
      /a1 \(bot\) wins!\n1\. a1 \(bot\) · 4 .*\n2\. b1 \(bot\) · 8 .*\n3\. c1/,
    );
  });

  it("has no winner if both lose the final", async () => {
    await started("format:knockout", players(3));
    await hall.say(
      "boss: /tournament result board:2 winner:player2",
      "boss: /tournament result board:1 winner:nobody",
    );
    expect(lastStandings()).toMatch(/final standings\n1\. player2/);
  });

  it("puts nobody through from a board where both lose, and keeps earlier rounds closed", async () => {
    await started("format:knockout", players(8));
    for (const [board, winner] of ["nobody", "player4", "player2", "player3"].entries()) {
      await hall.say(`boss: /tournament result board:${board + 1} winner:${winner}`);
    }
    expect(await hall.say("boss: /tournament pairings")).toContain(
      "1. player4 has a bye\n2. player3 vs player2",
    );
    expect(await hall.say("boss: /tournament replay board:1 round:1")).toContain(
      "can no longer be changed",
    );
    expect(await hall.say("player3: /tournament leave", "player3: /tournament join")).toContain(
      "already started",
    );
  });
});

describe("an organiser", () => {
  it("corrects a result after the end, and new standings are posted", async () => {
    await started("", ["e2", "e1"]);
    expect(await hall.say("boss: /tournament result board:1 winner:e1")).toContain(
      "Choose one with number",
    );
    expect(await hall.say("boss: /tournament result board:1 number:2 winner:e7")).toContain(
      "does not tell who won",
    );
    await hall.say(
      "boss: /tournament result board:1 number:2 winner:E1",
      "boss: /tournament result board:1 number:1 winner:draw",
    );
    expect(await hall.results()).toEqual(["1 e2-e1 1-1 ruling", "1 e1-e2 2-0 ruling"]);
    expect(hall.said(/final standings/).map(({ text }) => text.split("\n")[1])).toEqual([
      ...["e2 (bot) wins!", "2 players share first place.", "e1 (bot) wins!"],
    ]);
  });

  it("replays a game of an earlier round, which the next round waits for", async () => {
    await started("format:round-robin", players(3));
    await hall.say(
      "player2: /game resign",
      "boss: /tournament replay board:1 round:1",
      "player1: /game resign",
    );
    expect(await hall.say("boss: /tournament pairings")).toContain("round 2 of 3");
    await hall.say("player3: /game resign");
    expect(await hall.results()).toContain("1 player2-player3 2-0 resignation");
    expect(await hall.say("boss: /tournament pairings")).toContain("round 3 of 3");
  });

  it("stops a game in play by ruling on it, replaying it or cancelling", async () => {
    await started("", players(6));
    await hall.say(
      "boss: /tournament result board:1 winner:player1",
      "boss: /tournament replay board:2",
    );
    expect(await hall.live()).toHaveLength(2);
    await hall.say("boss: /tournament cancel");
    expect(storedMatches(hall.store).map(({ result }) => result.reason)).toEqual(
      Array(4).fill("stopped"),
    );
    expect(await hall.say("boss: /tournament list")).toContain("Cup · cancelled");
  });

  it("is the creator or a manager, and only managers create unless the host says so", async () => {
    hall = await openHall();
    expect(await hall.say("player1: /tournament create tictactoe")).toContain("Manage Server");
    await hall.close();
    hall = await openHall({ organisers: "everyone" });
    await hall.say(
      "player1: /tournament create tictactoe",
      "player1: press Join",
      "player2: press Join",
    );
    for (const command of [
      "start",
      "cancel",
      "join bot:best",
      "leave member:player1",
      "replay 1",
      "result 1 winner:draw",
    ]) {
      expect(await hall.say(`player2: /tournament ${command}`)).toMatch(
        /^Only (the tournament's|an) organiser/,
      );
    }
    expect(await hall.say("player1: /tournament start")).toContain("has started");
    expect(await hall.say("boss: /tournament cancel")).toContain("cancelled");
  });
});

it("turns pages of pairings and standings in place, and keeps an announcement what it is", async () => {
  await started("", players(26));
  const [{ id }] = hall.said(/round 1 of 5/);
  expect(await hall.ask("player1: press Next")).toMatchObject({
    id,
    text: expect.stringContaining("13. player13 vs player26"),
  });
  const standings = await hall.ask("player26: press Standings");
  expect(standings.id).not.toBe(id);
  expect(standings.text).toMatch(/player12 .*\n…\n1\. player26/);
});

describe("entries", () => {
  it.each([
    ["format:knockout rounds:3", undefined, "Only a Swiss takes rounds"],
    [`name:${"x".repeat(51)}`, undefined, "up to 50 characters"],
    ["clock:soon", undefined, "is not a clock"],
    ["size:99", undefined, "size"],
    ["", "start", "at least 2 entrants, and this one has 0"],
    ["", "pairings", "has not started yet"],
    ["", "export", "No game has been played"],
    ["", "leave", "boss is not in this tournament"],
    ["", "join bot:best, nobody", "There is no engine nobody"],
    ["", "join bot:*", "no uploaded engines"],
    ["", "join Another", "There is no tournament another"],
    ["", "join 李雷杯", "There is no tournament 李雷杯"],
    ["entrants:people", "join bot:best", "for people only"],
    ["entrants:engines", "join", "none of yours"],
  ])("refuses %j then %j", async (options, command, message) => {
    hall = await openHall();
    const commands = [`create tictactoe ${options}`, ...(command ? [command] : [])];
    expect(await hall.say(...commands.map((each) => `boss: /tournament ${each}`))).toContain(
      message,
    );
    expect(hall.errors).toEqual([]);
  });

  it("count once, however many arrive together, up to the limit", async () => {
    hall = await openHall();
    await hall.say("boss: /tournament create tictactoe format:round-robin");
    const answers = await Promise.all(
      ["player1", ...players(65)].map((name) => hall.ask(`${name}: /tournament join`)),
    );
    expect(answers.map(({ text }) => text).filter((text) => !text.startsWith("Entered"))).toEqual([
      "player1 is already in this tournament.",
      "This tournament takes at most 64 entrants.",
    ]);
    expect(await hall.say("player7: press Leave", "player65: press Join")).toContain("64 entrants");
  });

  it("go to the tournament that is named, where there are several", async () => {
    hall = await openHall();
    for (let count = 1; count <= 10; count++)
      await hall.say(`boss: /tournament create tictactoe name:Cup ${count}`);
    expect(await hall.say("boss: /tournament create tictactoe")).toContain("10 tournaments");
    expect(await hall.say("player1: /tournament join")).toContain("more than one tournament");
    expect(await hall.say("player1: /tournament join  CUP  3")).toBe("Entered in Cup 3: player1.");
    expect(
      await hall.say(
        "boss: /tournament cancel Cup 1",
        "boss: /tournament create tictactoe name:cup 2",
      ),
    ).toContain("already going");
    const request = {
      ...HERE,
      member: { id: "boss" },
      path: ["tournament", "join"],
      args: { tournament: "cup 1" },
    };
    expect(
      (await hall.desk.suggest(request, "tournament")).map(({ name }) => name.split(" · ")[0]),
    ).toEqual(["Cup 10", "Cup 1"]);
  });

  it("are seeded by the server's ratings", async () => {
    hall = await openHall();
    await hall.say(
      "player3: /tictactoe opponent:player1",
      "player1: press Accept",
      "player1: /game resign",
    );
    await hall.say(
      "boss: /tournament create tictactoe",
      ...players(3).map((name) => `${name}: press Join`),
      "boss: press Start",
    );
    expect(await hall.say("boss: /tournament pairings")).toContain(
      "1. player3 vs player2\n2. player1 has a bye",
    );
  });
});
