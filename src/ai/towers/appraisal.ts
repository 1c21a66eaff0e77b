import type { CardId } from "../../games/towers/rules/cards.js";
import { CARDS } from "../../games/towers/rules/cards.js";
import { SPOTS, type Spot } from "../../games/towers/rules/places.js";
import type { Sight } from "../../games/towers/rules/sight.js";
import { opened, shippedFile } from "./model.js";
import { playsOf, WAIT } from "./tuned/q-network.js";
import { type Valuer, valuerOf } from "./tuned/valuer.js";

/** Values are the reward that the network expects, where felling a whole guard tower earns 0.8. */
export interface Appraisal {
  readonly wait: number;
  readonly cards: readonly { readonly card: CardId; readonly spot: Spot; readonly value: number }[];
}

let shipped: Valuer | undefined;

/**
 * What the shipped network makes of waiting, and of each of `cards` at its best spot. It has only
 * ever played what it held and could pay for, so any other card is valued as if that were so.
 */
export function appraise(sight: Sight, cards: readonly CardId[] = sight.hand): Appraisal {
  shipped ??= valuerOf(opened(shippedFile("tuned")).knowledge);
  const valuer = shipped;
  const wait = valuer(sight)(WAIT);
  const appraised = cards.map((card) => {
    const hand = sight.hand.includes(card) ? sight.hand : [card, ...sight.hand.slice(1)];
    const worth = valuer({ ...sight, hand, energy: Math.max(sight.energy, CARDS[card].cost) });
    const values = playsOf(card).map(worth);
    const best = Math.max(...values);
    return { card, spot: SPOTS[values.indexOf(best)], value: wait + best - worth(WAIT) };
  });
  return { wait, cards: appraised };
}
