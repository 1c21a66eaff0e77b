import { describe, expect, it } from "vitest";
import { actionOf } from "../../src/ai/towers/classic/actions.js";
import { classic } from "../../src/ai/towers/classic/index.js";
import { drawPlanes } from "../../src/ai/towers/classic/planes.js";
import { explorationAfter, rewarder } from "../../src/ai/towers/classic/reward.js";
import { fightOut, mustered } from "../../src/ai/towers/tactic.js";
import { trainer } from "../../src/ai/towers/trainer.js";
import { seededRandom } from "../../src/core/random.js";
import { Battle } from "../../src/games/towers/rules/battle.js";
import { CARDS } from "../../src/games/towers/rules/cards.js";
import { READY_DECKS } from "../../src/games/towers/rules/decks.js";
import { mayLand } from "../../src/games/towers/rules/places.js";

const side = (...units) => ({
  towers: [1, 1, 1],
  units: units.map(([x, y]) => ({ card: "ants", x, y, health: 1 })),
});
const SIGHT = {
  own: side(),
  enemy: side(),
  hand: ["warden", "moth", "archer", "meteor"],
  energy: 6,
  seconds: 90,
};
const { length: WEIGHTS } = classic.learner(1).knowledge().weights;

/** A network of zeros but for its last biases, which rank these choices first to last. */
function preferring(...choices) {
  const weights = new Float32Array(WEIGHTS);
  for (const [rank, choice] of choices.entries())
    weights[WEIGHTS - 9 + actionOf(choice)] = 9 - rank;
  const tactic = classic.tactic({ weights });
  return (changes) => tactic({ ...SIGHT, ...changes }, seededRandom(1));
}

describe("the classic Towers player", () => {
  it("has nine actions: one for each card of its deck, and waiting", () => {
    const actions = [...READY_DECKS.allround, null].map(actionOf);
    expect(actions.toSorted()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  });

  it("plays its favourite of the cards in hand, and waits below 4 energy", () => {
    const play = preferring("lancer", "archer", null);
    expect(play({ energy: 4 }).card).toBe("archer");
    expect(play({ energy: 3 })).toBeNull();
    expect(preferring("lancer", null, "archer")({ energy: 10 })).toBeNull();
  });

  it("lands on the most crowded cell where the card may", () => {
    const own = side([9500, 3500], [2100, 8100]);
    const enemy = side([2900, 8900], [14_100, 20_100], [14_500, 20_500], [14_900, 20_900]);
    expect(preferring("warden")({ own, enemy }).place).toEqual({ column: 2, row: 8 });
    expect(preferring("meteor")({ own, enemy }).place).toEqual({ column: 14, row: 20 });
  });

  it("plays lawfully from the far seat, with any ready deck", () => {
    const random = seededRandom(1);
    const tactic = classic.tactic({ weights: new Float32Array(WEIGHTS) });
    for (const deck of Object.values(READY_DECKS)) {
      const orders = [];
      const musters = [mustered(random), mustered(random, deck)];
      fightOut([trainer, tactic], musters, random, ({ sides }) => orders.push(sides[1].order));
      const given = orders.filter(Boolean);
      expect(given.length).toBeGreaterThan(3);
      expect(given.filter(({ card, place }) => !mayLand(card, 1, place))).toEqual([]);
    }
  });

  it("draws each side on its own plane, and the energy as a bar", () => {
    const picture = new Float32Array(64 * 64 * 4);
    drawPlanes({ ...SIGHT, energy: 5, enemy: side([4500, 15_000]) }, picture);
    const pixel = (x, y) => [...picture.subarray((y * 64 + x) * 4).subarray(0, 4)];
    expect(pixel(16, 32).slice(0, 2)).toEqual([0, 1]);
    expect(pixel(32, 5)).toEqual([1, 0, 0, 0]);
    expect(pixel(32, 58)).toEqual([0, 1, 0, 0]);
    expect([pixel(31, 0)[3], pixel(32, 0)[3]]).toEqual([1, 0]);
  });

  it("refuses weights of another shape", () => {
    expect(() => classic.tactic({ weights: new Float32Array(9) })).toThrow("weights");
  });
});

describe("classic training", () => {
  it.each([
    [0, 1.5],
    [100, 1.25],
    [200, 1],
    [2000, 1],
  ])(
    "rewards towers and kills, less the card, with gains at game %i weighing %f",
    (games, gain) => {
      const muster = { deck: READY_DECKS.allround, cardLevel: 1, towerLevel: 1 };
      const battle = new Battle(muster, muster);
      const [own, enemy] = battle.sides;
      const rewardFor = rewarder(games);
      const beat = (...doomed) => {
        for (const unit of doomed) unit.health = 0;
        battle.runBeat();
        return rewardFor(battle);
      };
      own.order = { card: "warden", place: "left-back" };
      enemy.order = { card: "moth", place: "right-back" };
      expect(beat()).toBe(-CARDS.warden.cost);
      expect(beat(own.units.at(-1), enemy.units.at(-1))).toBe(gain * CARDS.moth.cost);
      expect(beat(own.towers[0])).toBe(-10);
      expect(beat(enemy.towers[1])).toBe(gain * 10);
      expect(beat(own.towers[2], enemy.towers[2])).toBe(gain * 20 - 20);
    },
  );

  it("explores from a half down to a hundredth over 1,000 games", () => {
    const chances = [0, 500, 1000, 2300].map((games) => explorationAfter(games).toFixed(3));
    expect(chances).toEqual(["0.500", "0.255", "0.010", "0.010"]);
  });

  it("goes on after a pause exactly as without one", () => {
    const drill = (games) => ({ random: seededRandom(games), games, progress: 0 });
    const steady = classic.learner(1);
    steady.practise(drill(0));
    const saved = structuredClone({ ...steady.knowledge(), ...steady.scaffolding() });
    const resumed = classic.learner(saved);
    expect(resumed.practise(drill(1))).toEqual(steady.practise(drill(1)));
    const bytes = ({ weights }) => Buffer.from(weights.slice().buffer);
    expect(bytes(resumed.knowledge()).equals(bytes(steady.knowledge()))).toBe(true);
    expect(bytes(resumed.knowledge()).equals(bytes(saved))).toBe(false);
  });
});
