import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyDeck, atRandom, fightOut, mustered } from "../../src/ai/towers/tactic.js";
import { seededRandom } from "../../src/core/random.js";
import { Battle } from "../../src/games/towers/rules/battle.js";
import { CARD_IDS, CARDS } from "../../src/games/towers/rules/cards.js";
import { mayLand } from "../../src/games/towers/rules/places.js";
import { sightOf } from "../../src/games/towers/rules/sight.js";

const SEEDED = { seed: 7, numRuns: 40 };

function muster(first, levels = {}) {
  const deck = [...new Set([...first, ...CARD_IDS])].slice(0, 8);
  return { deck, cardLevel: 1, towerLevel: 1, ...levels };
}

function battleOf(blue = [], red = []) {
  return new Battle(muster(blue), muster(red));
}

function run(battle, beats, afterTick = undefined) {
  for (let beat = 0; beat < beats && !battle.outcome; beat++) battle.runBeat(afterTick);
  return battle;
}

function troops(side) {
  return side.units.filter(({ card }) => card);
}

function snapshot({ sides, tick, outcome }) {
  const unitsOf = ({ units }) => units.map(({ target, stats, ...numbers }) => numbers);
  return { tick, outcome, sides: sides.map((side) => [side.hand, side.sparks, unitsOf(side)]) };
}

/** Any card in hand at any cell where it may land. */
function anywhere(seat) {
  return ({ hand }, random) => {
    const card = random.pick(hand);
    const place = { column: random.below(18), row: random.below(30) };
    const absolute = { ...place, row: seat === 0 ? place.row : 29 - place.row };
    return mayLand(card, seat, absolute) ? { card, place } : null;
  };
}

describe("energy and cards", () => {
  it("gives one energy in 2.8 s up to ten, and twice that in sudden death", () => {
    const battle = battleOf();
    const energyAt = [5];
    run(battle, 6, () => energyAt.push(battle.sides[0].energy));
    expect([27, 28, 139, 140, 180].map((tick) => energyAt[tick])).toEqual([5, 6, 9, 10, 10]);
    run(battle, 54).sides[0].sparks = 0;
    expect(run(battle, 2).sides[0].energy).toBe(4);
  });

  it("sends a played card to the back of the queue", () => {
    const battle = battleOf(["ants", "warden", "moth", "hail", "mole", "prism", "shade", "wasps"]);
    battle.sides[0].order = { card: "warden", place: "centre" };
    const { hand, queue } = run(battle, 1).sides[0];
    expect(hand).toEqual(["ants", "mole", "moth", "hail"]);
    expect(queue).toEqual(["prism", "shade", "wasps", "warden"]);
  });

  it("keeps an order until it can be paid for", () => {
    const battle = battleOf(["tortoise"]);
    const [blue] = battle.sides;
    Object.assign(blue, { sparks: 0, order: { card: "tortoise", place: "centre" } });
    // Five energy take 14 s, and the next beat after that begins at 15 s.
    expect(troops(run(battle, 5).sides[0])).toEqual([]);
    expect(troops(run(battle, 1).sides[0])).toHaveLength(1);
    expect(blue.order).toBeNull();
  });

  it("makes each level a tenth stronger", () => {
    const [, red] = new Battle(muster([]), muster([], { towerLevel: 4 })).sides;
    expect(red.towers[2].health).toBe(2662);
  });

  it("lets only spells and the burrower cross to the enemy's half", () => {
    const crossing = CARD_IDS.filter((card) => mayLand(card, 0, { column: 4, row: 25 }));
    expect(crossing).toEqual(["mole", "meteor", "hail"]);
    expect(mayLand("mole", 0, { column: 8, row: 14 })).toBe(false);
  });
});

describe("the end", () => {
  const fell = (battle, seat, tower) => {
    battle.sides[seat].towers[tower].health = 0;
    return battle;
  };

  it("comes at once when a king falls, whoever has more towers", () => {
    const battle = run(fell(fell(fell(battleOf(), 0, 0), 0, 1), 1, 2), 1);
    expect([battle.tick, battle.outcome]).toEqual([1, { winner: 0, reason: "king" }]);
  });

  it("goes to more towers after three minutes, and no sooner", () => {
    const battle = run(fell(battleOf(), 0, 1), 200);
    expect([battle.tick, battle.outcome]).toEqual([1800, { winner: 1, reason: "towers" }]);
  });

  it("goes to the first tower of sudden death", () => {
    const battle = run(fell(run(battleOf(), 70), 1, 0), 1);
    expect([battle.tick, battle.outcome]).toEqual([2101, { winner: 0, reason: "sudden-death" }]);
  });

  it("goes after six minutes by the weakest tower, not by the total", () => {
    const battle = battleOf();
    const [blue, red] = battle.sides;
    blue.towers[0].health = 100;
    for (const tower of red.towers) tower.health = 101;
    run(battle, 200);
    expect([battle.tick, battle.outcome]).toEqual([3600, { winner: 1, reason: "tower-health" }]);
  });
});

describe("the cards' knacks", () => {
  /** The blows that one card deals to a tower that does not shoot back. */
  function blows(card) {
    const battle = battleOf([card]);
    const [guard] = battle.sides[1].towers;
    for (const tower of battle.sides[1].towers) tower.damage = 0;
    battle.sides[0].order = { card, place: "left-front" };
    const healths = [guard.health];
    run(battle, 8, () => healths.at(-1) !== guard.health && healths.push(guard.health));
    return healths.slice(1).map((health, at) => healths[at] - health);
  }

  it("doubles a charger's first blow only", () => {
    const { damage } = CARDS.lancer;
    expect(blows("lancer").slice(0, 3)).toEqual([2 * damage, damage, damage]);
  });

  it("ramps a beam up", () => {
    const { damage } = CARDS.prism;
    expect([...new Set(blows("prism"))].slice(0, 3)).toEqual([damage, 3 * damage, 7 * damage]);
  });

  it("hides a raider from the enemy and its towers until it strikes", () => {
    const battle = battleOf(["shade"]);
    battle.sides[0].order = { card: "shade", place: "left-front" };
    const [guard] = battle.sides[1].towers;
    const moments = new Set();
    run(battle, 3, () => {
      const [own] = sightOf(battle, 0).own.units;
      const struck = guard.health < guard.fullHealth;
      moments.add(
        struck
          ? `seen ${sightOf(battle, 1).enemy.units.length}`
          : `${sightOf(battle, 1).enemy.units.length} ${own.health}`,
      );
    });
    expect([...moments]).toEqual(["0 1", "seen 1"]);
  });
});

describe("any battle", () => {
  it("stays in whole numbers, on the field and out of the water", async () => {
    const faults = [];
    const check = ({ sides }) => {
      for (const { x, y, health, stats, card } of sides.flatMap(troops)) {
        const onBridge = (x >= 2000 && x <= 5000) || (x >= 13_000 && x <= 16_000);
        const wet = y > 14_000 && y < 16_000 && !onBridge && !stats.flies;
        const off = x < 0 || x > 18_000 || y < 0 || y > 30_000;
        if (wet || off || ![x, y, health].every(Number.isInteger)) faults.push({ card, x, y });
      }
    };
    await fc.assert(
      fc.property(fc.nat(), (seed) => {
        const random = seededRandom(seed);
        const musters = [mustered(random, anyDeck(random)), mustered(random, anyDeck(random))];
        fightOut([anywhere(0), anywhere(1)], musters, random, check);
        expect(faults).toEqual([]);
      }),
      SEEDED,
    );
  });

  it("goes the same way with the seats swapped", async () => {
    await fc.assert(
      fc.property(fc.nat(), (seed) => {
        const random = seededRandom(seed);
        const musters = [mustered(random, anyDeck(random)), mustered(random, anyDeck(random))];
        const swapped = new Battle(musters[1], musters[0]);
        const battle = fightOut([atRandom, atRandom], musters, random, ({ sides }) => {
          [swapped.sides[1].order, swapped.sides[0].order] = sides.map(({ order }) => order);
          swapped.runBeat();
        });
        expect(sightOf(swapped, 1)).toEqual(sightOf(battle, 0));
        expect(swapped.tick).toBe(battle.tick);
      }),
      SEEDED,
    );
  });

  it("goes on from a copy as from the original, and apart from it", () => {
    const random = seededRandom(3);
    let before = null;
    fightOut([atRandom, atRandom], [mustered(random), mustered(random)], random, (battle) => {
      if (before) expect(snapshot(battle)).toEqual(snapshot(before));
      before = run(battle.copy(), 1);
    });
  });

  it("never leaves a walker stuck", () => {
    for (let column = 0; column < 18; column++) {
      const battle = battleOf(["tortoise"]);
      battle.sides[0].order = { card: "tortoise", place: { column, row: column % 2 ? 13 : 0 } };
      const { towers } = run(battle, 15).sides[1];
      expect(towers.some(({ health, fullHealth }) => health < fullHealth)).toBe(true);
    }
  });
});
