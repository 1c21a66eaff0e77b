import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Pool } from "../../src/jobs/pool.js";
import { openTerminal } from "../support/terminal.js";

/** A pool whose jobs are only names, and end one at a time when told. */
function slowPool(size, limits?) {
  const [started, running] = [[], []];
  const run = ({ input }) =>
    new Promise((resolve) => {
      started.push(input);
      running.push(() => resolve({ output: input }));
    });
  const pool = new Pool(1, { size, takes: () => true, run, close: async () => {} }, limits);
  const add = (guild, count = 1, urgency = "waiting") =>
    Array.from({ length: count }, () => pool.run("think", guild, urgency, guild));
  async function finish(count = 1) {
    for (let left = count; left > 0; left--) {
      running.shift()?.();
      await new Promise(setImmediate);
    }
  }
  return { pool, started, add, finish };
}

describe("the pool", () => {
  it("keeps a guild waiting for two jobs of each other guild at most, whatever their backlogs", async () => {
    const backlogs = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1, maxLength: 4 });
    const urgencies = fc.constantFrom("waiting", "background");
    const property = fc.property(backlogs, fc.nat(10), urgencies, async (sizes, done, urgency) => {
      const { started, add, finish } = slowPool(2);
      for (const [guild, count] of sizes.entries()) add(`busy${guild}`, count, urgency);
      await finish(done);
      const before = started.length;
      add("quiet", 1, urgency);
      await finish(2 * sizes.length + 1);
      expect(started.slice(before)).toContain("quiet");
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it("does not put a backlog off for ever for guilds that keep coming back", async () => {
    const { pool, started, add, finish } = slowPool(1);
    add("busy", 5);
    const again = (guild) => pool.run("think", guild, "waiting", guild).then(() => again(guild));
    for (const guild of ["a", "b", "c"]) void again(guild);
    await finish(25);
    expect(started.filter((guild) => guild === "busy")).toHaveLength(5);
  });

  it("keeps a place from background work, which waits for people but not for ever", async () => {
    const { started, add, finish } = slowPool(2);
    add("showdown", 3, "background");
    add("people", 100);
    await finish(6);
    expect(started).toEqual(["showdown", ...Array(7).fill("people")]);
    await finish(30);
    expect(started.filter((name) => name === "showdown")).toHaveLength(3);
  });

  it("refuses new work past a limit, where no one guild can fill the whole", async () => {
    const { pool, add, finish } = slowPool(2, { guildJobs: 3, jobs: 5 });
    const moves = add("busy", 20);
    await expect(pool.request("think", "hint", "busy")).rejects.toThrow(
      "3 jobs to do for this server",
    );
    pool.admit("quiet");
    moves.push(...add("other", 2));
    expect(() => pool.admit("quiet")).toThrow("too much to do");
    await finish(22);
    expect([(await Promise.all(moves)).length, pool.unfinished]).toEqual([22, 0]);
    pool.admit("busy");
  });
});

it("goes on with a running game while a full queue refuses all that is new", async (test) => {
  const games = ["tictactoe"];
  const before = await openTerminal({ games });
  await before.say("player1: /tictactoe bot:best first:me", "player1: /move a1");
  await before.close();
  const { ask, close } = await openTerminal({ games, store: before.store, limits: { jobs: 0 } });
  test.onTestFinished(close);
  const requests = [
    "/tictactoe",
    "/showdown tictactoe",
    "/analyze tictactoe",
    "/game replay",
    "/train",
  ];
  for (const request of requests) {
    expect(await ask(`player1: ${request}`), request).toContain("too much to do");
  }
  expect(await ask("player1: /move a2")).toContain("played a3");
  expect(await ask("player2: /tictactoe open:true")).toContain("challenges anyone");
});
