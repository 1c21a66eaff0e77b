import { describe, expect, it } from "vitest";
import { COUNTERS } from "../../src/games/towers/counters.js";
import { Battle } from "../../src/games/towers/rules/battle.js";
import { CARD_IDS, CARDS } from "../../src/games/towers/rules/cards.js";
import { SPARKS_PER_ENERGY } from "../../src/games/towers/rules/tempo.js";

const isSpell = (card) => CARDS[card].kind === "spell";

/** Red plays `threat` at its bridge, and Blue answers in the next beat with one tap. */
function duel(threat, answer, place) {
  const muster = (card) => ({
    deck: [card, ...CARD_IDS.filter((each) => each !== card)].slice(0, 8),
    cardLevel: 1,
    towerLevel: 1,
  });
  const battle = new Battle(muster(answer ?? threat), muster(threat));
  const [blue, red] = battle.sides;
  for (const side of battle.sides) side.sparks = 10 * SPARKS_PER_ENERGY;
  red.order = { card: threat, place: "left-front" };
  battle.runBeat();
  blue.order = answer && { card: answer, place };
  const lives = () => red.units.some(({ card }) => card);
  while (lives() && !battle.outcome) battle.runBeat();
  return {
    damage: blue.towers.reduce((sum, tower) => sum + tower.fullHealth - tower.health, 0),
    ticks: battle.tick,
    survives: blue.units.some(({ card }) => card),
  };
}

const PAIRS = CARD_IDS.flatMap((card) =>
  COUNTERS[card].map((other) => (isSpell(card) ? [card, other] : [other, card])),
);

describe("the counters that /rules names", () => {
  it.each(PAIRS)("%s answers %s", (answer, threat) => {
    const unanswered = duel(threat, null);
    const works = ["left-back", "left-front", "centre"]
      .map((place) => duel(threat, answer, place))
      .filter(({ damage, ticks }) => damage <= unanswered.damage / 2 && ticks < unanswered.ticks)
      .filter(({ survives }) => survives || isSpell(answer));
    expect(works).not.toEqual([]);
  });
});
