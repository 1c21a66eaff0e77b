import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DRAW, lossIn, UNKNOWN } from "../../src/ai/search/score.js";
import { type Hints, SearchGame } from "../../src/ai/search/search-game.js";
import { type Found, Searcher } from "../../src/ai/search/searcher.js";
import { seededRandom } from "../../src/core/random.js";

const WIDTH = 40;
const MAX_MOVES = 6;
const EVERY_RISK = { reductions: true, lateMoves: true, extensions: true, margin: 30 };
const UNLIMITED = { movetime: Number.POSITIVE_INFINITY, now: () => 0, analysing: true };

interface Spot {
  id: number;
  next: Spot[];
  opinion: number;
  drawn: boolean;
}

/** A random game in layers, full of transpositions. Having no move loses, unless it is drawn. */
function maze(seed: number, layers: number, endings = 0.15): Spot {
  const random = seededRandom(seed);
  let below: Spot[] = [];
  for (let layer = layers; layer >= 0; layer--) {
    const targets = below;
    below = Array.from({ length: WIDTH }, (_, index) => {
      const ends = layer === layers || (layer > 0 && random.float() < endings);
      const moves = ends ? 0 : 2 + random.below(MAX_MOVES - 1);
      const next = Array.from({ length: moves }, () => random.pick(targets));
      const drawn = ends && random.float() < 0.4;
      return { id: layer * WIDTH + index, next, opinion: random.below(401) - 200, drawn };
    });
  }
  return below[0];
}

class Maze extends SearchGame {
  readonly path: Spot[];
  constructor(
    start: Spot,
    readonly layers: number,
  ) {
    super();
    this.path = [start];
  }
  get spot() {
    return this.path[this.path.length - 1];
  }
  keyLow = () => this.spot.id;
  keyHigh = () => this.spot.id + 1;
  judge = () => (this.spot.next.length > 0 ? UNKNOWN : this.spot.drawn ? DRAW : lossIn(0));
  evaluate = () => this.spot.opinion;
  slot = (move: number) => move;
  make = (move: number) => this.path.push(this.spot.next[move]) > 0;
  unmake = () => void this.path.pop();
  generate(moves: Int32Array) {
    moves.set([...this.spot.next.keys()]);
    return this.spot.next.length;
  }
  override pliesLeft = () => this.layers;
}

/** Plain negamax. A win in n plies is 1000 − n. */
function minimax(spot: Spot, depth: number, known = new Map<Spot, number>(), ply = 0): number {
  if (spot.next.length === 0) return spot.drawn ? 0 : ply - 1000;
  if (depth === 0) return spot.opinion;
  const value =
    known.get(spot) ??
    Math.max(...spot.next.map((next) => 0 - minimax(next, depth - 1, known, ply + 1)));
  known.set(spot, value);
  return value;
}

function worthOf({ outcome, distance = 0, score }: Found) {
  return outcome === "win" ? 1000 - distance : outcome === "loss" ? distance - 1000 : score;
}

function searcher(hints?: Hints) {
  return new Searcher({ maxMoves: MAX_MOVES, slots: MAX_MOVES, tableBits: 10, hints });
}

async function forSeeds(check: (seed: number) => void) {
  await fc.assert(fc.property(fc.nat(), check), { seed: 4, numRuns: 150 });
}

describe("the alpha-beta search", () => {
  it("finds minimax's value, and a move that has it, at any depth", async () => {
    await forSeeds((seed) => {
      const [start, maxDepth] = [maze(seed, 9), 1 + (seed % 7)];
      const found = searcher().search(new Maze(start, 9), { ...UNLIMITED, maxDepth });
      expect(worthOf(found)).toBe(minimax(start, maxDepth));
      expect(0 - minimax(start.next[found.move], maxDepth - 1, undefined, 1)).toBe(worthOf(found));
    });
  });

  it("solves a game that it can see to the end, draws included", async () => {
    const outcomes = new Set();
    await forSeeds((seed) => {
      const start = maze(seed, 6);
      const { outcome } = searcher().search(new Maze(start, 6), UNLIMITED);
      expect(outcome).toBe(["loss", "draw", "win"][Math.sign(minimax(start, 6)) + 1]);
      outcomes.add(outcome);
    });
    expect(outcomes.size).toBe(3);
  });

  it("claims only true outcomes, however it prunes and wherever it is cut short", async () => {
    let claims = 0;
    await forSeeds((seed) => {
      const start = maze(seed, 12, 0.2);
      const game = new Maze(start, 12);
      const truth = minimax(start, 12);
      const check = (found: Found) => {
        expect(game.path).toHaveLength(1);
        if (!found.outcome) return;
        claims++;
        expect(found.outcome).toBe(truth > 0 ? "win" : truth < 0 ? "loss" : "never a draw");
        expect(found.distance).toBeGreaterThanOrEqual(1000 - Math.abs(truth));
      };
      const request = { ...UNLIMITED, maxNodes: 1 + (seed % 3000), report: check };
      check(searcher(EVERY_RISK).search(game, request));
    });
    expect(claims).toBeGreaterThan(100);
  });

  it("proves nothing but an instant win when defences may have been left out", async () => {
    await forSeeds((seed) => {
      const game = new Maze(maze(seed, 6), 6);
      game.generatedEveryDefence = () => false;
      const { outcome, distance } = searcher().search(game, { ...UNLIMITED, maxDepth: 6 });
      if (outcome) expect([outcome, distance]).toEqual(["win", 1]);
    });
  });

  it("lets a bias choose among moves, and reports the score without it", () => {
    const start = maze(1, 9, 0);
    for (const favourite of start.next.keys()) {
      const bias = (move: number) => (move === favourite ? 500 : 0);
      const found = searcher().search(new Maze(start, 9), { ...UNLIMITED, maxDepth: 3 }, { bias });
      expect([found.move, found.score]).toEqual([favourite, 0 - minimax(start.next[favourite], 2)]);
    }
  });

  describe("limits", () => {
    const endless = () => new Maze(maze(1, 90, 0), 90);

    it.each([5, 20, 100, 1000])("answers within %d ms, and uses most of them", (movetime) => {
      const game = endless();
      let time = 0;
      const { make } = game;
      game.make = (move) => {
        time += 0.05;
        return make(move);
      };
      searcher().search(game, { movetime, now: () => time });
      expect(time).toBeLessThan(movetime);
      expect(time).toBeGreaterThan(movetime / 2 - 1);
    });

    it("counts nodes exactly", () => {
      expect(searcher().search(endless(), { ...UNLIMITED, maxNodes: 777 }).nodes).toBe(777);
    });

    it("answers with its last report when it is stopped", () => {
      const reports: Found[] = [];
      const report = (found: Found) => void reports.push(found);
      const stopped = () => reports.length >= 5;
      const found = searcher().search(endless(), { ...UNLIMITED, report, stopped });
      expect(reports.slice(0, 5).map(({ depth }) => depth)).toEqual([1, 2, 3, 4, 5]);
      expect(reports.length).toBeLessThan(8);
      expect(found.line).toEqual(reports.at(-1)?.line);
    });

    it("has a legal move even with no time at all", () => {
      const game = endless();
      const { move, outcome } = searcher().search(game, { movetime: 0, now: () => 0 });
      expect([game.spot.next[move] !== undefined, outcome]).toEqual([true, undefined]);
    });
  });
});
