import type { Random } from "../../../core/random.js";
import { Battle } from "../../../games/towers/rules/battle.js";
import type { Muster } from "../../../games/towers/rules/side.js";
import { anyDeck, mustered } from "../tactic.js";
import { WIDEST_GAP } from "./features.js";

/** Shares of the battles of training. The rest are against `trainer` at equal levels. */
const SELF_PLAY = 0.25;
const UPHILL = 0.55;
/** The share of self-play in which one side has any levels, and of decks that are no ready one. */
const UNEVEN_SELF_PLAY = 0.3;
const BUILT_DECKS = 0.25;

/** The trainer's levels in a battle uphill. */
const HANDICAP = { cardLevel: 3, towerLevel: 4 } as const;

/** A battle to learn from. The learner has seat 0, and against itself seat 1 too. */
export interface Sparring {
  readonly battle: Battle;
  readonly opponent: "itself" | "trainer" | "stronger trainer";
}

export function sparring(random: Random): Sparring {
  const muster = (): Muster =>
    mustered(random, random.float() < BUILT_DECKS ? anyDeck(random) : undefined);
  const [chance, own, other] = [random.float(), muster(), muster()];
  if (chance < UPHILL) {
    return { battle: new Battle(own, { ...other, ...HANDICAP }), opponent: "stronger trainer" };
  }
  if (chance >= UPHILL + SELF_PLAY) return { battle: new Battle(own, other), opponent: "trainer" };
  const level = (): number => 1 + random.below(WIDEST_GAP + 1);
  const levels = random.float() < UNEVEN_SELF_PLAY && { cardLevel: level(), towerLevel: level() };
  return { battle: new Battle(own, { ...other, ...levels }), opponent: "itself" };
}
