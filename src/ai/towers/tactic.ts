import type { Random } from "../../core/random.js";
import { SEATS, type Seat } from "../../games/position.js";
import { Battle } from "../../games/towers/rules/battle.js";
import { CARD_IDS, CARDS, type CardId } from "../../games/towers/rules/cards.js";
import { DECK_NAMES, DECK_SIZE, type Deck, READY_DECKS } from "../../games/towers/rules/decks.js";
import { LANES, type Lane, ROWS } from "../../games/towers/rules/field.js";
import { type Order, SPOTS } from "../../games/towers/rules/places.js";
import { type Muster, shuffled } from "../../games/towers/rules/side.js";
import { type Sight, sightOf } from "../../games/towers/rules/sight.js";

/** A way of playing: this beat's order, or null to wait. A cell counts from its own end. */
export type Tactic = (sight: Sight, random: Random) => Order | null;

/** A tactic's order as the battle takes it. */
export function fromSeat(seat: Seat, order: Order | null): Order | null {
  if (seat === 0 || !order || typeof order.place === "string") return order;
  return { ...order, place: { ...order.place, row: ROWS - 1 - order.place.row } };
}

export function affordable({ hand, energy }: Sight): CardId[] {
  return hand.filter((card) => CARDS[card].cost <= energy);
}

export function isSpell(card: CardId): boolean {
  return CARDS[card].kind === "spell";
}

/** The first item with the highest merit. */
export function bestOf<Item>(
  items: readonly Item[],
  merit: (item: Item) => number,
): Item | undefined {
  const merits = items.map(merit);
  return items[merits.indexOf(Math.max(...merits))];
}

/** The lane whose enemy guard tower is worse off. */
export function weakerLane({ enemy: { towers } }: Sight, random: Random): Lane {
  if (towers[0] === towers[1]) return random.pick(LANES);
  return towers[0] < towers[1] ? 0 : 1;
}

/** Any card in hand or none, each as likely, at any spot. One that it cannot pay for is waited for. */
export const atRandom: Tactic = ({ hand }, random) => {
  const card = random.pick([...hand, null]);
  return card && { card, place: random.pick(SPOTS) };
};

export function anyDeck(random: Random): Deck {
  return shuffled(CARD_IDS, random).slice(0, DECK_SIZE);
}

/** A shuffled deck at level 1: the one given, or any ready one. */
export function mustered(random: Random, deck?: Deck): Muster {
  const cards = deck ?? READY_DECKS[random.pick(DECK_NAMES)];
  return { deck: shuffled(cards, random), cardLevel: 1, towerLevel: 1 };
}

/** Plays a battle to its end. `beforeBeat` sees it with both orders given. */
export function fightOut(
  tactics: readonly [Tactic, Tactic],
  musters: readonly [Muster, Muster],
  random: Random,
  beforeBeat?: (battle: Battle) => void,
): Battle {
  const battle = new Battle(...musters);
  while (!battle.outcome) {
    for (const seat of SEATS) {
      battle.sides[seat].order = fromSeat(seat, tactics[seat](sightOf(battle, seat), random));
    }
    beforeBeat?.(battle);
    battle.runBeat();
  }
  return battle;
}

/** 1 for a win, a half for a draw. */
export function scoreOf({ outcome }: Battle, seat: Seat): number {
  if (outcome?.winner === null) return 0.5;
  return outcome?.winner === seat ? 1 : 0;
}
