import { describe, expect, it } from "vitest";
import { loadEyes } from "../../src/ai/towers/vision/index.js";
import { sightOf } from "../../src/games/towers/rules/sight.js";
import { beatsOf, staged } from "./scenes.js";

const see = loadEyes();
const near = (a, b) => a.card === b.card && Math.hypot(a.x - b.x, a.y - b.y) < 400;

describe("a sight from pixels", () => {
  it("agrees with the simulator's, from either seat", () => {
    const tally = { real: 0, seen: 0, both: 0, healthError: 0 };
    for (const [index, battle] of [1, 2, 3].flatMap((seed) => beatsOf(seed, 6)).entries()) {
      const [seen, real] = [see(battle, index % 2), sightOf(battle, index % 2)];
      expect(seen).toMatchObject({ hand: real.hand, energy: real.energy, seconds: real.seconds });
      for (const side of ["own", "enemy"]) {
        for (const [tower, share] of real[side].towers.entries()) {
          expect(Math.abs(seen[side].towers[tower] - share)).toBeLessThan(0.016);
          expect(seen[side].towers[tower] === 0).toBe(share === 0);
        }
        tally.real += real[side].units.length;
        tally.seen += seen[side].units.length;
        for (const unit of real[side].units) {
          const twin = seen[side].units.find((other) => near(unit, other));
          if (!twin) continue;
          tally.both++;
          tally.healthError += Math.abs(twin.health - unit.health);
        }
      }
    }
    expect(tally.real).toBeGreaterThan(50);
    expect(tally.both / tally.real).toBeGreaterThan(0.9);
    expect(tally.both / tally.seen).toBeGreaterThan(0.9);
    expect(tally.healthError / tally.both).toBeLessThan(0.08);
  });

  it.for([
    [0, 0],
    [1790, 179],
    [1800, 180],
    [3570, 357],
  ])("reads the clock at tick %i", ([tick, seconds]) => {
    expect(see(Object.assign(staged(), { tick }), 0).seconds).toBe(seconds);
  });

  it("reads a handicap, and level 1 where none is shown", () => {
    const battle = staged();
    const levels = ({ own, enemy }) =>
      [own, enemy].map((side) => [side.cardLevel, side.towerLevel]);
    expect(levels(see(battle, 0)).flat()).toEqual([1, 1, 1, 1]);
    battle.sides[0].muster = { ...battle.sides[0].muster, towerLevel: 9 };
    battle.sides[1].muster = { ...battle.sides[1].muster, cardLevel: 3, towerLevel: 4 };
    expect(levels(see(battle, 1)).flat()).toEqual([3, 4, 1, 9]);
  });

  it("sees an unhurt unit as wholly so, since any harm would have broken a shield", () => {
    const battle = staged([0, "lancer", 4000, 20_000], [1, "lancer", 14_000, 9000]);
    const healths = () => ["own", "enemy"].map((side) => see(battle, 0)[side].units[0].health);
    expect(healths()).toEqual([1, 1]);
    const enemy = battle.sides[1].units.at(-1);
    enemy.health = Math.round(0.8 * enemy.fullHealth);
    expect(healths()[1]).toBeLessThan(0.9);
  });

  it("holds its own cloaked raider and not the enemy's", () => {
    const battle = staged([0, "shade", 9000, 9000]);
    expect(see(battle, 0).own.units.map(({ card }) => card)).toEqual(["shade"]);
    expect(see(battle, 1).enemy.units).toEqual([]);
  });
});
