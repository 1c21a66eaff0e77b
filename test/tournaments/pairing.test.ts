import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { nextRound, roundCount } from "../../src/arena/tournaments/rounds.js";
import { standingsOf } from "../../src/arena/tournaments/standings.js";
import { seededRandom } from "../../src/core/random.js";
import { pairRoundRobin } from "../../src/jobs/pairing/round-robin.js";
import { pairSwiss } from "../../src/jobs/pairing/swiss.js";
import { recount } from "../support/recount.js";

const range = (length) => [...Array(length).keys()];
const sorted = (numbers) => numbers.toSorted((a, b) => a - b);
const seatedIn = (pairings) => sorted(pairings.flat().filter((player) => player !== null));
const lead = (sides) => sides.filter((seat) => seat === 0).length * 2 - sides.length;
const isBalanced = (sides) => Math.abs(lead(sides)) <= 2 && !/000|111/.test(sides.join(""));
const newcomers = (count) =>
  range(count).map(() => ({ points: 0, met: [], sides: [], hadBye: false }));

/** Pairs a round, holds it to the rules that never bend, and plays it with random results. */
function playSwissRound(contenders, roundsLeft, random) {
  const pairings = pairSwiss({ contenders, roundsLeft });
  expect(seatedIn(pairings)).toEqual(range(contenders.length));
  expect(pairings.filter(([, b]) => b === null)).toHaveLength(contenders.length % 2);
  expect(
    pairings.filter(([a, b]) =>
      b === null ? contenders[a].hadBye : contenders[a].met.includes(b),
    ),
  ).toEqual([]);
  for (const [a, b] of pairings) {
    const points = b === null ? 2 : random.below(3);
    contenders[a].points += points;
    contenders[a].hadBye ||= b === null;
    if (b === null) continue;
    contenders[b].points += 2 - points;
    for (const [seat, player] of [a, b].entries()) {
      contenders[player].met.push(a + b - player);
      contenders[player].sides.push(seat);
    }
  }
  return pairings;
}

function* everyPairing([a, ...rest]) {
  if (a === undefined) yield [];
  for (const b of rest) {
    for (const others of everyPairing(rest.filter((each) => each !== b))) yield [[a, b], ...others];
  }
}

describe("a Swiss", () => {
  const check = (property, numRuns, examples = []) =>
    fc.assert(property, { numRuns, examples, seed: 6 });

  it("repeats no pairing or bye and keeps sides balanced, from 2 to 200 players", async () => {
    const property = fc.property(fc.integer({ min: 2, max: 200 }), fc.nat(), (players, seed) => {
      const [contenders, random] = [newcomers(players), seededRandom(seed)];
      const rounds = Math.ceil(Math.log2(players)) + (players > 20 ? 2 : 0);
      for (let left = rounds; left > 0; left--) {
        playSwissRound(contenders, left, random);
        expect(contenders.filter(({ sides }) => !isBalanced(sides))).toEqual([]);
      }
    });
    await check(property, 50, [...range(24).map((extra) => [2 + extra, 1]), [199, 1], [200, 1]]);
  });

  it("never runs out of pairings, even when everyone must meet everyone", async () => {
    const property = fc.property(
      fc.integer({ min: 2, max: 14 }),
      fc.nat(4),
      fc.nat(),
      (players, spare, seed) => {
        const [contenders, random] = [newcomers(players), seededRandom(seed)];
        for (let left = players - 1 + (players % 2) - spare; left > 0; left--)
          playSwissRound(contenders, left, random);
      },
    );
    await check(property, 150);
  });

  it("finds the closest points that balanced sides allow, as trying every pairing does", async () => {
    const property = fc.property(fc.constantFrom(8, 10), fc.nat(), (players, seed) => {
      const [contenders, random] = [newcomers(players), seededRandom(seed)];
      for (let left = 4; left > 0; left--) {
        const before = structuredClone(contenders);
        const fits = (a, b) =>
          isBalanced([...before[a].sides, 0]) && isBalanced([...before[b].sides, 1]);
        const isAllowed = ([a, b]) => !before[a].met.includes(b) && (fits(a, b) || fits(b, a));
        const gaps = (pairs) =>
          pairs.reduce((sum, [a, b]) => sum + (before[a].points - before[b].points) ** 2, 0);
        const least = Math.min(
          ...[...everyPairing(range(players))].filter((pairs) => pairs.every(isAllowed)).map(gaps),
        );
        expect(gaps(playSwissRound(contenders, left, random))).toBe(least);
      }
    });
    await check(property, 20);
  });

  it("opens with the top half against the bottom half, and gives the last seed the bye", () => {
    expect(pairSwiss({ contenders: newcomers(7), roundsLeft: 3 })).toEqual([
      [0, 3],
      [4, 1],
      [2, 5],
      [6, null],
    ]);
  });

  it("says so when withdrawals have left no pairing", () => {
    const contenders = newcomers(2).map((each, index) => ({ ...each, met: [1 - index] }));
    expect(pairSwiss({ contenders, roundsLeft: 1 })).toBeUndefined();
  });
});

describe("a round robin", () => {
  it.each([...range(20).map((extra) => 2 + extra), 64, 199, 200])(
    "of %i meets everyone once, on even sides",
    (players) => {
      const rounds = range(players - 1 + (players % 2)).map((round) =>
        pairRoundRobin(players, round),
      );
      expect(new Set(rounds.map((round) => `${seatedIn(round)}`))).toEqual(
        new Set([`${range(players)}`]),
      );
      const games = rounds.flat().filter(([, b]) => b !== null);
      expect(new Set(games.map((pair) => `${sorted(pair)}`)).size).toBe(
        (players * (players - 1)) / 2,
      );
      const sides = range(players).map(() => []);
      for (const pair of games)
        for (const [seat, player] of pair.entries()) sides[player].push(seat);
      expect(sides.filter((own) => Math.abs(lead(own)) > 1 || !isBalanced(own))).toEqual([]);
    },
  );
});

/** Plays a whole tournament on paper. `decide` gives each game's score from its two players. */
async function onPaper(format, players, gamesPerBoard, decide) {
  const head = { format, gamesPerBoard, round: 0 };
  const entrants = range(players).map((seed) => ({ player: { name: `${seed}` } }));
  const tournament = { head: { ...head, rounds: roundCount(head, players) }, entrants, boards: [] };
  for (; ; tournament.head.round++) {
    const boards = await nextRound(tournament, { run: async (_job, round) => pairSwiss(round) });
    if (boards.length === 0) return tournament;
    for (const board of boards)
      for (const game of board.games) game.result = { score: decide(...board.players) };
    tournament.boards.push(...boards);
  }
}

describe("a knockout", () => {
  it("of 2 to 200 puts out all but one, gives the best seeds the byes and lets them meet last", async () => {
    for (let players = 2; players <= 200; players++) {
      const tournament = await onPaper("knockout", players, 1, (a, b) =>
        a < b ? "first" : "second",
      );
      const { head, boards } = tournament;
      const byes = boards.filter((board) => board.players[1] === null);
      expect(boards.length - byes.length).toBe(players - 1);
      expect(seatedIn(byes.map((board) => board.players))).toEqual(
        range(2 ** head.rounds - players),
      );
      for (let round = 2; round <= head.rounds; round++) {
        const left = boards.filter((board) => board.round === round).map((board) => board.players);
        expect(seatedIn(left)).toEqual(range(2 ** (head.rounds - round + 1)));
      }
      expect(
        standingsOf(tournament)
          .slice(0, 2)
          .map(({ seed, rank }) => [seed, rank]),
      ).toEqual([
        [0, 1],
        [1, 2],
      ]);
    }
  });
});

describe("standings", () => {
  it("agree with a recount, whatever the results", async () => {
    const field = [
      fc.constantFrom("swiss", "round-robin"),
      fc.integer({ min: 2, max: 21 }),
      fc.constantFrom(1, 2),
    ];
    const points = { first: [2, 0], second: [0, 2], draw: [1, 1], neither: [0, 0] };
    const property = fc.property(...field, fc.nat(), async (format, players, perBoard, seed) => {
      const random = seededRandom(seed);
      const tournament = await onPaper(format, players, perBoard, () =>
        random.pick(Object.keys(points)),
      );
      const games = tournament.boards.flatMap(({ round, players: pair, games: played }) =>
        played.map(({ result }, at) => ({
          round,
          first: pair[at],
          second: pair[1 - at],
          points: points[result.score],
        })),
      );
      const byes = tournament.boards
        .filter((board) => board.games.length === 0 && format === "swiss")
        .map((board) => ({ name: board.players[0], points: 2 * perBoard }));
      const rows = standingsOf(tournament).sort((a, b) => a.seed - b.seed);
      expect(
        rows.map(({ seed: name, points, buchholz, sonnebornBerger, rank }) => ({
          name,
          points,
          buchholz,
          sonneborn_berger: sonnebornBerger,
          rank,
        })),
      ).toEqual(recount(range(players), games, byes));
    });
    await fc.assert(property, { numRuns: 60, seed: 6 });
  });
});
