import * as fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { STANDING, TABLE_HEAD, vacant } from "../../src/arena/rankings/records.js";
import { createArcade } from "../../src/index.js";
import { openStore } from "../../src/store/connect.js";
import { PAGE_SIZE } from "../../src/store/paged-list.js";
import { MemoryAdapter } from "../support/memory-adapter.js";
import { openTerminal } from "../support/terminal.js";

const games = ["tictactoe"];
const query = { guildId: "local", game: "tictactoe", limit: Number.POSITIVE_INFINITY };

/** The lines of a game that `a` wins (1), draws (0.5) or loses (0). */
function gameLines(a, b, score) {
  const ending =
    score === 0.5 ? [`${a}: /game draw`, `${b}: /game draw`] : [`${score ? b : a}: /game resign`];
  return [`${a}: /tictactoe opponent:${b}`, `${b}: press Accept`, ...ending];
}

/** One game of Glicko-2 as in Glickman's paper, with the volatility found by bisection. */
function glicko(own, other, score) {
  const scale = 173.7178;
  const [phi, mu] = [own.deviation / scale, (own.rating - other.rating) / scale];
  const g = 1 / Math.sqrt(1 + (3 * (other.deviation / scale) ** 2) / Math.PI ** 2);
  const expected = 1 / (1 + Math.exp(-g * mu));
  const v = 1 / (g * g * expected * (1 - expected));
  const delta = v * g * (score - expected);
  const a = Math.log(own.volatility ** 2);
  const f = (x) => {
    const spread = phi ** 2 + v + Math.exp(x);
    return (Math.exp(x) * (delta ** 2 - spread)) / (2 * spread ** 2) - (x - a) / 0.5 ** 2;
  };
  let [low, high] = [a - 2, a + 2];
  while (high - low > 1e-9)
    [low, high] = f((low + high) / 2) > 0 ? [(low + high) / 2, high] : [low, (low + high) / 2];
  const volatility = Math.exp(low / 2);
  const variance = 1 / (1 / (phi ** 2 + volatility ** 2) + 1 / v);
  const rating = own.rating + scale * variance * g * (score - expected);
  return { rating, deviation: scale * Math.sqrt(variance), volatility };
}

function recount(results) {
  const rows = new Map();
  const row = (name) =>
    rows.get(name) ?? {
      name,
      rating: 1500,
      deviation: 350,
      volatility: 0.06,
      wins: 0,
      draws: 0,
      losses: 0,
    };
  for (const [a, b, score] of results) {
    for (const [own, other, got] of [
      [row(a), row(b), score],
      [row(b), row(a), 1 - score],
    ]) {
      const column = ["losses", "draws", "wins"][2 * got];
      rows.set(own.name, { ...own, ...glicko(own, other, got), [column]: own[column] + 1 });
    }
  }
  return rows;
}

/** Presses cells at random until the game against the bot is over. */
async function playOut({ say }, bot) {
  let last = (await say(`player1: /tictactoe bot:${bot}`)).at(-1);
  while (last.buttons.includes("Resign")) {
    const cell = last.buttons.includes("b2") ? "b2" : last.buttons[0];
    last = (await say(`player1: press ${cell}`)).at(-1);
  }
  return last.text;
}

afterEach(() => vi.useRealTimers());

describe("rankings", () => {
  it("agree with an independent recount, in both orders, live and after a restart", async () => {
    const result = fc
      .tuple(fc.nat(39), fc.integer({ min: 1, max: 39 }), fc.constantFrom(0, 0.5, 1))
      .map(([a, gap, score]) => [`player${a}`, `player${(a + gap) % 40}`, score]);
    const results = await fc.sample(result, { seed: 7, numRuns: 120 });
    const live = await openTerminal({ games });
    for (const [index, each] of results.entries()) {
      await live.say(...gameLines(...each));
      if (index === 5)
        for (const by of ["rating", "points"]) await live.arcade.leaderboard({ ...query, by });
    }
    const expected = recount(results);
    const restarted = await createArcade({ store: live.store.snapshot(), games });
    for (const arcade of [live.arcade, restarted]) {
      for (const by of ["rating", "points"]) {
        const rows = await arcade.leaderboard({ ...query, by });
        expect(rows.map(({ name }) => name).sort()).toEqual([...expected.keys()].sort());
        expect(rows.map((row) => row[by])).toEqual(
          rows.map((row) => row[by]).sort((a, b) => b - a),
        );
        for (const row of rows) {
          const { rating, wins, draws, losses } = expected.get(row.name);
          expect(row).toMatchObject({ wins, draws, losses, points: 2 * wins + draws });
          expect(Math.abs(row.rating - rating)).toBeLessThan(0.51);
        }
      }
    }

    const last = (await live.arcade.leaderboard(query)).at(-1);
    const firstPage = await live.ask(`${last.name}: /leaderboard`);
    expect(firstPage.match(/^\d+\./gm)).toHaveLength(11);
    expect(firstPage).toContain(`…\n${last.rank}. ${last.name} ·`);
    expect(await live.ask("player1: press Next")).toMatch(/by rating\n11\. /);
    expect(await live.ask(`${last.name}: /profile`)).toContain(`#${last.rank} of ${last.rank}`);
    await Promise.all([live.close(), restarted.close()]);
  });

  it("sort a large table in both orders", async () => {
    const [size, table] = [9001, ["local", "tictactoe", "members"]];
    // 7,919 and the size have no common factor, so the ratings are 0 to 9,000, shuffled.
    const rows = Array.from({ length: size }, (_, slot) => (slot * 7919) % size).map((rating) => ({
      ...vacant(`player${rating}`),
      ...{ rating, points: rating % 2, wins: 1 },
    }));
    const adapter = new MemoryAdapter();
    const store = await openStore(adapter);
    await store.set(TABLE_HEAD, table, { size, revision: 1 });
    for (let page = 0; rows.length > 0; page++) {
      await store.set(STANDING, [...table, page], rows.splice(0, PAGE_SIZE));
    }
    const arcade = await createArcade({ store: adapter, games });
    const ratings = async (by) =>
      (await arcade.leaderboard({ ...query, by, limit: size })).map(({ rating }) => rating);
    const falling = Array.from({ length: size }, (_, place) => size - 1 - place);
    expect(await ratings("rating")).toEqual(falling);
    expect(await ratings("points")).toEqual(
      [1, 0].flatMap((points) => falling.filter((rating) => rating % 2 === points)),
    );
    await arcade.close();
  });

  it("reach a second arcade that only reads the store", async () => {
    const writer = await openTerminal({ games });
    const reader = await createArcade({ store: writer.store, games });
    await writer.say(...gameLines("player1", "player2", 1));
    expect(await reader.leaderboard(query)).toHaveLength(2);
    await writer.say(...gameLines("player1", "player3", 1));
    expect((await reader.leaderboard(query))[0]).toMatchObject({ name: "player1", points: 4 });
    expect(await reader.leaderboard({ ...query, guildId: "other" })).toEqual([]);
    await Promise.all([writer.close(), reader.close()]);
  });

  it("stop paying for bots at ten points a day, and start again the next", async () => {
    vi.useFakeTimers({ toFake: ["Date"], now: Date.UTC(2030, 0, 1, 12) });
    const terminal = await openTerminal({ games });
    const row = async () => (await terminal.arcade.leaderboard(query))[0];
    const winOne = async () => {
      for (;;) {
        const before = await row();
        const text = await playOut(terminal, "random");
        if (text.includes("player1 wins")) return { text, before, after: await row() };
      }
    };
    for (let wins = 0; wins < 5; wins++) await winOne();
    const capped = await winOne();
    expect(capped.text).toContain("used up");
    expect(capped.after).toMatchObject({ points: 10, rating: capped.before.rating, wins: 6 });
    vi.setSystemTime(Date.UTC(2030, 0, 2, 0, 1));
    const { before, after } = await winOne();
    expect(after.points - before.points).toBe(2);
    await terminal.close();
  });

  it("keep showdowns in a table of their own, where levels keep their anchors", async () => {
    const { arcade, ask, ends, close } = await openTerminal({ games });
    const final = await ask("player1: /showdown tictactoe bot1:best bot2:random games:6");
    const draws = ends.filter(({ winner }) => winner === null).length;
    expect(ends.map(({ players }) => players[0].name)).toEqual(
      Array(3).fill(["best", "random"]).flat(),
    );
    expect(final).toContain(`Final score: best (bot) ${6 - draws / 2} – ${draws / 2} random (bot)`);
    expect(await arcade.leaderboard({ ...query, table: "bots" })).toMatchObject([
      { name: "best", rating: 1480, wins: 6 - draws, draws, losses: 0 },
      { name: "random", rating: 915, losses: 6 - draws },
    ]);
    expect(await arcade.leaderboard(query)).toEqual([]);
    await close();
  });
});
