import { describe, expect, it } from "vitest";
import { GAMES } from "../../scripts/evaluation/games.js";
import { sampleOf } from "../../scripts/evaluation/samples.js";
import { Trainer } from "../../scripts/evaluation/trainer.js";
import { Evaluator } from "../../src/ai/pieces/evaluator.js";
import { TRAITS, Traits } from "../../src/ai/pieces/traits.js";
import { shippedWeights } from "../../src/ai/pieces/weights.js";
import { seededRandom } from "../../src/core/random.js";

/** Castling both ways, en passant and promotions are all a move or two away in the first. */
const BUSY = {
  chess: "r3k2r/pP1pqpb1/bn2pnp1/2pPN3/1p2P3/2N2Q2/PPPBBPpP/R3K2R w KQkq c6 0 1",
  xiangqi: "r1bak1b1r/4a4/1cn3nc1/p1p1p3p/6p2/2P6/P3P1P1P/1CN1C1N2/9/R1BAKAB1R w - - 0 1",
};

function withColoursSwapped(fen: string) {
  const [board, side] = fen.split(" ");
  const swapped = board.replace(/[a-z]/gi, (it) =>
    it < "a" ? it.toLowerCase() : it.toUpperCase(),
  );
  return `${swapped.split("/").reverse().join("/")} ${side === "w" ? "b" : "w"}`;
}

describe.each(["chess", "xiangqi"] as const)("the %s network", (game) => {
  const { lore, readFen, writeFen, START_FEN } = GAMES[game];
  const weights = shippedWeights(game);
  const afresh = new Evaluator(lore.army, weights);
  function scoreOf(fen: string) {
    const position = readFen(fen);
    afresh.reset(position);
    return afresh.score(position);
  }

  it("scores after any moves and take-backs as it does afresh, for either colour", () => {
    const random = seededRandom(1);
    const evaluator = new Evaluator(lore.army, weights);
    for (let walk = 0; walk < 150; walk++) {
      const position = readFen(BUSY[game]);
      evaluator.reset(position);
      for (let step = 0; step < 40; step++) {
        if (position.outcome() || (position.ply > 0 && random.float() < 0.35)) {
          position.undo();
          evaluator.pop();
        } else {
          const move = random.pick(position.legalMoves());
          position.play(move);
          evaluator.push(move);
        }
        if (random.float() < 0.7) continue;
        const score = evaluator.score(position);
        expect(score).toBe(scoreOf(writeFen(position)));
        expect(score).toBe(scoreOf(withColoursSwapped(writeFen(position))));
      }
    }
  });

  it("is corrected by traits that follow the moves as they would be found afresh", () => {
    const random = seededRandom(2);
    const [followed, fresh] = [new Traits(), new Traits()];
    const keysOf = (traits: Traits) => Array.from({ length: TRAITS }, (_, at) => traits.key(at));
    for (let walk = 0; walk < 50; walk++) {
      const position = readFen(BUSY[game].replace("KQkq", "-"));
      followed.reset(position);
      const first = keysOf(followed);
      while (position.ply < 20 && !position.outcome()) {
        const before = keysOf(followed);
        const move = random.pick(position.legalMoves());
        position.play(move);
        followed.push(move);
        fresh.reset(position);
        expect(keysOf(followed)).toEqual(keysOf(fresh));
        expect(keysOf(followed)).not.toEqual(before);
      }
      for (let ply = position.ply; ply > 0; ply--) followed.pop();
      expect(keysOf(followed)).toEqual(first);
    }
  });

  it("is the same function after a wider trainer has inherited it", () => {
    const trainer = new Trainer(lore.army, weights.width + 16);
    trainer.initialise(seededRandom(1), weights.scale);
    trainer.inherit(weights);
    const output = trainer.forward(sampleOf(readFen(BUSY[game])), 0, false);
    expect(Math.trunc(output * weights.scale)).toBe(scoreOf(BUSY[game]));
  });

  it("finds the start level, and a missing rook worse than a missing knight", () => {
    const start = scoreOf(START_FEN);
    const knightUp = scoreOf(START_FEN.replace("rn", "r1"));
    expect(Math.abs(start)).toBeLessThan(120);
    expect(knightUp).toBeGreaterThan(start + 120);
    expect(scoreOf(START_FEN.replace("rn", "1n").replace("kq ", "k "))).toBeGreaterThan(knightUp);
  });

  it("is the function that the trainer fits, whose gradient matches finite differences", () => {
    const trainer = new Trainer(lore.army, weights.width);
    const { parameters, gradients } = trainer;
    parameters.set(weights.rows);
    const sample = sampleOf(readFen(BUSY[game]));
    const output = () => trainer.forward(sample, 0, false);
    expect(Math.trunc(output() * weights.scale)).toBe(scoreOf(BUSY[game]));
    trainer.backward(1);

    const STEP = 1 / 512;
    const touched = [...gradients.keys()].filter((index) => gradients[index] !== 0);
    const errors = touched.map((index) => {
      parameters[index] += STEP;
      const above = output();
      parameters[index] -= 2 * STEP;
      const below = output();
      parameters[index] += STEP;
      return Math.abs((above - below) / (2 * STEP) - gradients[index]);
    });
    expect(touched.length).toBeGreaterThan(500);
    // The few that are further off straddle the clamp's corner.
    expect(errors.filter((error) => error > 0.002).length).toBeLessThan(touched.length / 20);
  });
});
