// The speed of the Towers simulation, replaying the orders of whole battles.
import { atRandom, fightOut, mustered } from "../dist/ai/towers/tactic.js";
import { trainer } from "../dist/ai/towers/trainer.js";
import { seededRandom } from "../dist/core/random.js";
import { Battle } from "../dist/games/towers/rules/battle.js";

const BATTLES = 300;
const ROUNDS = 5;
const random = seededRandom(1);

function recorded(tactic) {
  const [musters, orders] = [[mustered(random), mustered(random)], []];
  const note = ({ sides }) => orders.push(sides.map(({ order }) => order));
  return { musters, orders, ticks: fightOut([tactic, tactic], musters, random, note).tick };
}

function replay({ musters, orders, ticks }) {
  const battle = new Battle(...musters);
  for (const beat of orders) {
    [battle.sides[0].order, battle.sides[1].order] = beat;
    battle.runBeat();
  }
  if (battle.tick !== ticks || !battle.outcome) throw new Error("A replay went another way.");
}

const rows = {};
for (const [name, tactic] of Object.entries({ trainer, random: atRandom })) {
  const battles = Array.from({ length: BATTLES }, () => recorded(tactic));
  const times = Array.from({ length: ROUNDS }, () => {
    const started = performance.now();
    for (const battle of battles) replay(battle);
    return performance.now() - started;
  });
  const ticks = battles.reduce((sum, battle) => sum + battle.ticks, 0);
  const median = times.sort((a, b) => a - b)[ROUNDS >> 1];
  rows[name] = { ticks, "ticks a second": Math.round((1000 * ticks) / median) };
}
console.table(rows);
