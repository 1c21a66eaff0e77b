import { describe, expect, it } from "vitest";
import { BUILT_IN_GAMES, catalogEntry } from "../../src/catalog.js";
import { readSetup } from "../../src/games/setup.js";
import { think } from "../../src/jobs/think.js";

describe("a bot on a thread that has followed its game", () => {
  it.for(BUILT_IN_GAMES)("chooses in %s as on one that has not", async (id) => {
    const setup = readSetup(await catalogEntry(id).game(), {}, 1);
    const limits = { bot: "medium", movetime: 60_000, maxNodes: 200 };
    const choice = async (moves, more) => {
      const question = { game: id, setup, moves, seed: moves.length, ...limits, ...more };
      const { elapsed: _, ...answer } = await think(question);
      return answer;
    };
    const plies = { wythoff: 2, tictactoe: 4 }[id] ?? 8;
    const [moves, followed] = [[], []];
    while (moves.length < plies) {
      followed.push(await choice(moves));
      moves.push(followed.at(-1).move);
    }
    // After a move has been taken back.
    expect(await choice(moves.slice(0, -2))).toEqual(followed.at(-2));
    for (const [ply, expected] of followed.entries()) {
      // An option that no game reads makes it a game that the thread has not seen.
      const unseen = { ...setup, options: { ...setup.options, unseen: ply } };
      expect(await choice(moves.slice(0, ply), { setup: unseen })).toEqual(expected);
    }
  });
});
