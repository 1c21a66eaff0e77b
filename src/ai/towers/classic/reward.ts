import type { Battle } from "../../../games/towers/rules/battle.js";
import { CARDS } from "../../../games/towers/rules/cards.js";
import type { Side } from "../../../games/towers/rules/side.js";
import { SPARKS_PER_ENERGY } from "../../../games/towers/rules/tempo.js";
import { between } from "../../learning/schedule.js";

/** The left guard, the right guard and the king. */
const TOWER_REWARDS = [10, 10, 20];
const GAIN_WEIGHT = { first: 1.5, last: 1, games: 200 };
const EXPLORATION = { first: 0.5, last: 0.01, games: 1000 };

/** The chance of a random choice, after so many games of training. */
export function explorationAfter(games: number): number {
  return between(EXPLORATION, games / EXPLORATION.games);
}

function fallenTowers({ towers }: Side): number {
  return towers.reduce((sum, { fallen }, at) => sum + (fallen ? TOWER_REWARDS[at] : 0), 0);
}

/** Seat 0's rewards in one battle. Call the result once after each beat, for that beat's. */
export function rewarder(games: number): (battle: Battle) => number {
  const weight = between(GAIN_WEIGHT, games / GAIN_WEIGHT.games);
  let before = 0;
  return ({ sides: [own, enemy], plays }) => {
    const gains = fallenTowers(enemy) + enemy.lost / SPARKS_PER_ENERGY;
    const balance = weight * gains - fallenTowers(own);
    const played = plays.find(({ seat }) => seat === 0);
    const reward = balance - before - (played ? CARDS[played.card].cost : 0);
    before = balance;
    return reward;
  };
}
