import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../../src/core/random.js";
import { runMatch } from "../../src/engines/series/run-match.js";
import { publicLook, readSetup, replay } from "../../src/games/setup.js";
import { towers } from "../../src/games/towers/index.js";
import { Battle } from "../../src/games/towers/rules/battle.js";
import { READY_DECKS } from "../../src/games/towers/rules/decks.js";
import { openTerminal } from "../support/terminal.js";

const DECK = "warden,mole,meteor,wasps,moth,prism,ants,hail";
const start = () => towers.readPosition(`${DECK} ${DECK}`, {});
const read = (text, seat = 0) => towers.writeMove(start(), towers.readMove(start(), text, seat));
const deckOf = (deck) =>
  replay(towers, readSetup(towers, { deck }, 1), []).battle.sides[0].muster.deck;

async function terminal(test, options = {}) {
  const table = await openTerminal({ games: ["towers"], ...options });
  test.onTestFinished(async () => {
    await table.close();
    expect(table.errors).toEqual([]);
  });
  return table;
}

describe("Towers' notation", () => {
  it.each([
    ["Warden left", "warden@left-front"],
    [" play WARDEN at the Left-Back ", "warden@left-back"],
    ["war rb", "warden@right-back"],
    ["1 center", "warden@centre"],
    ["wasp, front right", "wasps@right-front"],
    ["ｗａｒｄｅｎ　Ｄ１４", "warden@d14"],
    ["mo r 30", "mole@r30"],
    ["meteor@a15", "meteor@a15"],
    ["1 ↖", "warden@left-front"],
    ["Warden↘️", "warden@right-back"],
    ["2right", "mole@right-front"],
    ["left back warden", "warden@left-back"],
    ["d5 meteor", "meteor@d5"],
    ["meteor king", "meteor@centre"],
    ["meteor on the left tower", "meteor@left-front"],
    ["mole right tower", "mole@right-front"],
    ["warden right tower", "warden@right-back"],
    ["pass", "wait"],
    ["ready", "wait"],
    ["Cancel!", "cancel"],
  ])("reads %j", (typed, order) => expect(read(typed)).toBe(`blue:${order}`));

  it.each([
    ["warden d15", 0, "rows 1 to 14"],
    ["warden d14", 1, "rows 17 to 30"],
    ["mole a16", 0, "in the river"],
    ["meteor s1", 0, "Where should Meteor go?"],
    ["meteor a31", 0, "Where should Meteor go?"],
    ["warden", 0, "Where should Warden go?"],
    ["wa left", 0, "warden or wasps"],
    ["moth left", 0, "not in your hand"],
    ["5 left", 0, "no card 5"],
    ["blue:moth@centre", 1, "for the other side"],
    ["?", 0, "not an order"],
  ])("refuses %j from seat %i", (typed, seat, why) => expect(() => read(typed, seat)).toThrow(why));

  it("reads decks as people type them, and deals the same whatever the order", () => {
    expect(deckOf(" All-Round deck").toSorted()).toEqual(READY_DECKS.allround.toSorted());
    expect(deckOf("\uFEFFHail; ant, PRISM\r\nmoths wasps  meteor / mole and Warden")).toEqual(
      deckOf(DECK),
    );
    expect(() => deckOf("storm")).toThrow("no deck storm");
    expect(() => deckOf("warden mole")).toThrow("this has 2");
    expect(() => deckOf(`${DECK},mole`)).toThrow("Mole is in the deck twice");
  });
});

describe("a Towers position", () => {
  it("is the plain simulation of its orders, however they were played, asked for and undone", async () => {
    const steps = fc.array(fc.record({ undo: fc.nat(9), look: fc.boolean() }), {
      minLength: 20,
      maxLength: 90,
    });
    const property = fc.property(fc.nat(), steps, (seed, actions) => {
      const random = seededRandom(seed);
      const position = towers.start({}, random);
      const moves = [];
      for (const { undo, look } of actions) {
        if (position.outcome()) break;
        moves.push(random.pick(position.legalMoves(random.pick(position.waitingFor()))));
        position.play(moves.at(-1));
        if (look) position.outcome();
        for (const _ of undo > 6 ? moves.splice(6 - undo) : []) position.undo();
      }
      const battle = new Battle(...position.musters);
      for (const [ply, { seat, order }] of moves.entries()) {
        if (order !== "wait") battle.sides[seat].order = order;
        if (ply % 2 === 1) battle.runBeat();
      }
      expect(position.battle).toEqual(battle);
    });
    await fc.assert(property, { seed: 7, numRuns: 30 });
  });

  it("shows a cloaked raider in its owner's diagram alone", () => {
    const deck = DECK.replace("mole", "shade");
    const position = towers.readPosition(`${deck} ${deck} blue:shade@a1 red:warden@a30`, {});
    expect(towers.diagram(position, publicLook({}))).toMatch(/^29 wa|^27 .*wa/m);
    expect(towers.diagram(position, publicLook({}))).not.toMatch(/shade|SA/i);
    expect(towers.secrets.diagram(position, 0)).toContain("SA SHADE");
  });
});

describe("Towers in the terminal", () => {
  it("picks a ready deck by its name alone", async (test) => {
    const { ask } = await terminal(test);
    const picked = await ask("/towers deck:raid", "press Change deck", "press sky");
    expect(picked).toContain("Your deck is Sky");
  });

  it("gives a timed tournament's pace, and not a clock that it does not use", async (test) => {
    const { ask } = await terminal(test);
    expect(await ask("/tournament create game:towers mode:timed")).toMatch(
      /entrants · a beat every 3s/,
    );
    expect(await ask("/tournament create game:towers mode:timed clock:30s name:Other")).toContain(
      "keeps its own time",
    );
  });

  it("is untimed, and plays a bot to a ranked result that exports and imports", async (test) => {
    const folder = await mkdtemp(join(tmpdir(), "towers-"));
    test.onTestFinished(() => rm(folder, { recursive: true }));
    const { say, ask, ends, arcade } = await terminal(test, { folder });
    await say("ann: /towers bot:hard deck:sky");
    const shown = await say("ann: /move 1 left");
    expect(shown.map((message) => message.private)).toEqual([false, true]);
    expect(shown[0].text).toContain("2:57 left");
    expect(await ask("ann: /game export")).toContain("only once it is over");
    while (ends.length === 0) await say("ann: press Wait");

    const [{ winner, rated, moves, matchId }] = ends;
    expect([winner, rated]).toEqual(["bot:hard", true]);
    const rows = await arcade.leaderboard({ guildId: "local", game: "towers" });
    expect(rows).toMatchObject([{ name: "ann", losses: 1 }]);
    await say("ann: /game export");
    const file = join(folder, `towers-${matchId}.json`);
    const [record] = JSON.parse(await readFile(file, "utf8")).games;
    expect(replay(towers, record.setup, moves).outcome().winner).toBe(1);
    expect(await ask(`bob: /game import ${file}`)).toContain(`${moves.length / 2} beats`);
  });

  it("goes on when both have chosen, and not before", async (test) => {
    const { say, ask } = await terminal(test);
    await say("ann: /towers opponent:bob", "bob: press Accept");
    const [board] = await say("bob: /move 2 right");
    expect(board.text).toMatch(/3:00 left.*\nWaiting for ann\./);
    expect(await ask("bob: /move wait")).toContain("waiting for your opponent");
    expect((await say("ann: /move wait")).find((each) => !each.private).text).toContain("2:57");
  });

  it("keeps a handicap with its player in a rematch, and rates only level games", async (test) => {
    const { say, ends } = await terminal(test);
    const boardOf = (messages) => messages.find((each) => !each.private).text;
    const first = await say("ann: /towers bot:easy enemy-card-level:3");
    expect(boardOf(first)).toMatch(/easy \(bot\) as Red\nRed: cards level 3/);
    await say("ann: /game resign");
    const second = await say("ann: press Rematch");
    expect(boardOf(second)).toMatch(/easy \(bot\) as Blue.*\nBlue: cards level 3/);
    await say("ann: /game resign");
    for (const options of ["enemy-deck:sky", "tower-level:2 enemy-tower-level:2 deck:raid"]) {
      await say(`ann: /towers bot:easy ${options}`, "ann: /game resign");
    }
    expect(ends.map(({ rated }) => rated)).toEqual([false, false, false, true]);
    const [refusal] = await say("ann: /towers opponent:bob enemy-deck:sky");
    expect(refusal.text).toContain("their own secret choices");
  });

  it("shows a showdown once a beat", async (test) => {
    const { say, ends } = await terminal(test);
    const frames = await say("ann: /showdown towers bot1:hard bot2:random card-level:9");
    expect(ends).toMatchObject([{ winner: "bot:hard", reason: "king" }]);
    expect(frames.length).toBeLessThanOrEqual(1 + ends[0].moves.length / 2);
    expect(frames.length).toBeGreaterThan(2);
  });
});

describe("a series of Towers", () => {
  it("keeps a handicap with its player, and what the seed deals with the seat", async () => {
    const terms = {
      source: "towers",
      players: { a: "trainer", b: "trainer" },
      engineOptions: { a: {}, b: { "card-level": "9" } },
      gameOptions: {},
      movetime: 10,
      seed: 1,
    };
    const { losses, games } = await runMatch(terms, { games: 2, tell: () => {} });
    expect(losses).toBe(2);
    const [blue, red] = games[0].position.split(" ").map((side) => side.split("/")[0]);
    expect(games.map(({ position }) => position)).toEqual([
      `${blue}/1/1 ${red}/9/1`,
      `${blue}/9/1 ${red}/1/1`,
    ]);
  });
});
