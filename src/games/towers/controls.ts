import { joined, type Text } from "../../core/text.js";
import { type ControlRow, type GameButton, inChunks } from "../controls.js";
import type { Seat } from "../position.js";
import type { Kit } from "../secrets.js";
import { cardsPicture } from "./art/card-sheet.js";
import { cardList, cardName, cardWithCost, deckName, say } from "./messages.js";
import { inCardOrder } from "./muster.js";
import { ARROWS, writeOrder } from "./notation.js";
import type { TowersPosition } from "./position.js";
import { CARD_IDS, CARDS, type CardId } from "./rules/cards.js";
import { DECK_NAMES, DECK_SIZE, READY_DECKS } from "./rules/decks.js";
import { SPOTS } from "./rules/places.js";
import { orderText } from "./words.js";

const CARDS_IN_ROW = 4;

/** A row for each card in hand. A tap names the card, so it outlives the frame that it was made on. */
export function handControls({ battle }: TowersPosition, seat: Seat, timed: boolean): ControlRow[] {
  const { hand, energy, order } = battle.sides[seat];
  const rows = hand.map((card) =>
    SPOTS.map((place): GameButton => {
      const chosen = order?.card === card && order.place === place;
      return {
        label: ARROWS[place] ?? cardWithCost(card),
        name: orderText({ card, place }),
        tap: { move: writeOrder({ card, place }) },
        tone: chosen ? "success" : CARDS[card].cost <= energy ? "primary" : "plain",
      };
    }),
  );
  const wait = { label: say("wait"), tap: { move: writeOrder("wait") } };
  const cancel = { label: say("cancel"), tap: { move: writeOrder(null) }, disabled: !order };
  return [...rows, timed ? [cancel] : [wait, cancel]];
}

/** Three letters tell the cards apart, and keep a whole deck within a tap. */
function abbreviated(cards: readonly CardId[]): string {
  return cards.map((card) => card.slice(0, 3)).join();
}

/** A draft is `+` and the cards picked so far. Without one, they are the seat's deck. */
function picked({ musters }: TowersPosition, seat: Seat, draft: string): CardId[] {
  if (!draft.startsWith("+")) return inCardOrder(musters[seat].deck);
  return CARD_IDS.filter((card) => draft.includes(abbreviated([card]))).slice(0, DECK_SIZE - 1);
}

function describeDeck(position: TowersPosition, seat: Seat, draft: string): Text {
  const cards = picked(position, seat, draft);
  if (cards.length < DECK_SIZE) return say("building", { count: DECK_SIZE - cards.length });
  const ready = DECK_NAMES.find((name) => READY_DECKS[name].every((card) => cards.includes(card)));
  return say("yourDeck", {
    deck: ready ? deckName(ready) : say("ownDeck"),
    cards: cardList(cards),
  });
}

/** Cards are tapped out and in, and the eighth saves the deck. */
function deckControls(position: TowersPosition, seat: Seat, draft: string): ControlRow[] {
  const cards = picked(position, seat, draft);
  const toggles = CARD_IDS.map((card): GameButton => {
    const held = cards.includes(card);
    const next = held ? cards.filter((each) => each !== card) : [...cards, card];
    const written = abbreviated(next);
    return {
      label: cardName(card),
      tap: next.length === DECK_SIZE ? { move: written } : { draft: `+${written}` },
      tone: held ? "primary" : "plain",
      disabled: next.length > DECK_SIZE,
    };
  });
  const items = DECK_NAMES.map((name) => {
    const names = READY_DECKS[name].map((card) => cardName(card));
    const label = say("deckItem", { deck: deckName(name), cards: joined(names, ", ") });
    return { label, tap: { move: name } };
  });
  return [{ placeholder: say("readyDecks"), items }, ...inChunks(toggles, CARDS_IN_ROW)];
}

export const DECK_KIT: Kit<TowersPosition> = {
  option: "deck",
  label: say("changeDeck"),
  picture: () => cardsPicture(),
  describe: describeDeck,
  controls: deckControls,
};
