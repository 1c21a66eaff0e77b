import { CARD_IDS, type CardId } from "../../../games/towers/rules/cards.js";
import { type Order, SPOTS } from "../../../games/towers/rules/places.js";
import type { Sight } from "../../../games/towers/rules/sight.js";
import { dense } from "../../nn/dense.js";
import type { Layer } from "../../nn/layer.js";
import { affordable } from "../tactic.js";
import { FEATURES } from "./features.js";

/** An action is a card at a spot, or waiting, which comes last. */
export const WAIT = CARD_IDS.length * SPOTS.length;

/**
 * An action's value is a sum of outputs: its own, the position's, and for a play its card's and its
 * spot's. So what is learned of one play carries over to those like it.
 */
const POSITION_AT = WAIT + 1;
const CARDS_AT = POSITION_AT + 1;
const SPOTS_AT = CARDS_AT + CARD_IDS.length;
/** Rounded up to the matrix kernel's tiles. */
export const OUTPUTS = 8 * Math.ceil((SPOTS_AT + SPOTS.length) / 8);

const HIDDEN = [224, 128];
export const LAYERS: readonly Layer[] = [
  dense(FEATURES, HIDDEN[0], "relu"),
  dense(HIDDEN[0], HIDDEN[1], "relu"),
  dense(HIDDEN[1], OUTPUTS, "linear"),
];

/** For each action, the outputs that add up to its value. */
export const TERMS: readonly (readonly number[])[] = Array.from(
  { length: WAIT + 1 },
  (_, action) => {
    if (action === WAIT) return [action, POSITION_AT];
    const [card, spot] = [Math.floor(action / SPOTS.length), action % SPOTS.length];
    return [action, POSITION_AT, CARDS_AT + card, SPOTS_AT + spot];
  },
);

export function valueIn(output: Float32Array, action: number, start = 0): number {
  let value = 0;
  for (const term of TERMS[action]) value += output[start + term];
  return value;
}

const PLAYS = new Map(
  CARD_IDS.map((card, index) => [card, SPOTS.map((_, spot) => index * SPOTS.length + spot)]),
);

export function playsOf(card: CardId): readonly number[] {
  return PLAYS.get(card) as number[];
}

/** Waiting comes first. Queueing a card is the same as waiting and then playing it. */
export function actionsIn(sight: Sight): number[] {
  const actions = [WAIT];
  for (const card of affordable(sight)) actions.push(...playsOf(card));
  return actions;
}

export function mirroredAction(action: number): number {
  return action === WAIT ? WAIT : action + SPOTS.length - 1 - 2 * (action % SPOTS.length);
}

export function orderOf(action: number): Order | null {
  if (action === WAIT) return null;
  return { card: CARD_IDS[Math.floor(action / SPOTS.length)], place: SPOTS[action % SPOTS.length] };
}
