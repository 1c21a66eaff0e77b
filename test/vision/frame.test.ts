import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { battlePicture } from "../../src/games/towers/art/frame.js";
import { CARD_IDS } from "../../src/games/towers/rules/cards.js";
import { rasterOf } from "../../src/render/raster.js";
import { staged } from "./scenes.js";

const look = (battle, viewer) =>
  createHash("sha1")
    .update(rasterOf(battlePicture(battle, viewer)).data)
    .digest("hex");

describe("the picture of a battle", () => {
  it.for(["shade", "mole"])("shows a hidden %s only to its owner, tick by tick", (card) => {
    const films = [false, true].map((played) => {
      const battle = staged([0, "turret", 9000, 9000]);
      battle.sides[1].hand[0] = card;
      if (played) battle.sides[1].order = { card, place: "left-back" };
      const film = [];
      battle.runBeat(({ tick }) => {
        if (tick < 18 && tick % 4 === 1) film.push([null, 0, 1].map((seat) => look(battle, seat)));
      });
      return film;
    });
    for (const [tick, [anyone, enemy, owner]] of films[0].entries()) {
      expect(films[1][tick].slice(0, 2)).toEqual([anyone, enemy]);
      expect(films[1][tick][2]).not.toBe(owner);
    }
  });

  it("draws no shot at a raider that has just cloaked", () => {
    const battle = staged([0, "archer", 9000, 9000], [1, "shade", 9000, 13_000]);
    const [archer, shade] = battle.sides.map(({ units }) => units.at(-1));
    const idle = [null, 0, 1].map((viewer) => look(battle, viewer));
    Object.assign(archer, { target: shade, engaged: 5 });
    const changed = [null, 0, 1].map((viewer, at) => look(battle, viewer) !== idle[at]);
    expect(changed).toEqual([false, false, true]);
  });

  it.for([
    ["hand", (side) => side.hand.reverse()],
    ["next card", (side) => side.queue.reverse()],
    ["energy", (side) => (side.sparks += 28)],
    ["order", (side) => (side.order = { card: side.hand[0], place: "centre" })],
  ])("shows a seat's %s to that seat alone", ([, change]) => {
    const battle = staged();
    const before = [null, 0, 1].map((viewer) => look(battle, viewer));
    change(battle.sides[0]);
    const changed = [null, 0, 1].map((viewer, at) => look(battle, viewer) !== before[at]);
    expect(changed).toEqual([false, true, false]);
  });

  it("shows the public where each spell struck", () => {
    const spells = CARD_IDS.filter((card) => ["meteor", "hail"].includes(card));
    const looks = [null, ...spells].map((card) => {
      const battle = staged();
      battle.sides[0].hand[0] = card ?? "hail";
      battle.sides[0].order = card && { card, place: { column: 9, row: 15 } };
      battle.runBeat();
      return look(battle, null);
    });
    expect(new Set(looks).size).toBe(3);
  });
});
