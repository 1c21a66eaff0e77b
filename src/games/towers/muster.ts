import type { Random } from "../../core/random.js";
import { Refusal } from "../../core/refusal.js";
import { clipped, type Text } from "../../core/text.js";
import { MODE_OPTION } from "../beats.js";
import type { OptionSpec, Options } from "../options.js";
import type { Seat } from "../position.js";
import { forEachSide, nameFor } from "../sides.js";
import { cardName, say } from "./messages.js";
import { CARD_IDS, type CardId, MOST_LEVEL } from "./rules/cards.js";
import { DECK_NAMES, DECK_SIZE, type Deck, READY_DECKS } from "./rules/decks.js";
import { type Muster, shuffled } from "./rules/side.js";

const LEVEL = { kind: "integer", min: 1, max: MOST_LEVEL, ratedAt: 1 } as const;

export const OPTIONS: readonly OptionSpec[] = [
  MODE_OPTION,
  ...[
    forEachSide(
      { name: "deck", description: say("deckOption"), kind: "text", secret: true },
      say("enemyDeckOption"),
    ),
    forEachSide(
      { name: "card-level", description: say("cardLevelOption"), ...LEVEL },
      say("enemyCardLevelOption"),
    ),
    forEachSide(
      { name: "tower-level", description: say("towerLevelOption"), ...LEVEL },
      say("enemyTowerLevelOption"),
    ),
  ].flat(),
];

/** The words of what somebody typed, whatever stands between them. */
export function wordsOf(text: string): string[] {
  return (
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Choices as they must be typed, which is the same in every language. */
function typed(names: readonly string[]): Text {
  return { list: names.map((code) => ({ code })), type: "or" };
}

/** A card by its name, its plural, or a beginning that only one of `likely`, or of all, has. */
export function readCard(word: string, likely: readonly CardId[] = []): CardId {
  const fits = (card: CardId): boolean => card.startsWith(word) || word === `${card}s`;
  const cards = likely.some(fits) ? likely.filter(fits) : CARD_IDS.filter(fits);
  if (cards.length === 1) return cards[0];
  const text = { code: clipped(word) };
  if (cards.length === 0)
    throw new Refusal(say("unknownCard", { text, cards: CARD_IDS.join(", ") }));
  throw new Refusal(say("unclearCard", { text, cards: typed(cards) }));
}

/** A ready deck's name, or eight cards. */
export function readDeck(text: string): Deck {
  const words = wordsOf(text).filter((word) => word !== "and" && word !== "deck");
  const name = DECK_NAMES.find((each) => each === words.join(""));
  if (name) return READY_DECKS[name];
  if (words.length < 2) {
    const decks = DECK_NAMES.join(", ");
    throw new Refusal(
      say("unknownDeck", { text: { code: clipped(text) }, decks, size: DECK_SIZE }),
    );
  }
  const cards = words.map((word) => readCard(word));
  const twice = cards.find((card, index) => cards.indexOf(card) < index);
  if (twice) throw new Refusal(say("cardTwice", { card: cardName(twice) }));
  if (cards.length === DECK_SIZE) return cards;
  throw new Refusal(say("deckSize", { size: DECK_SIZE, count: cards.length }));
}

export function inCardOrder(cards: readonly CardId[]): CardId[] {
  return CARD_IDS.filter((card) => cards.includes(card));
}

export function levelsOf(options: Options, seat: Seat): Omit<Muster, "deck"> {
  const level = (name: string): number => Number(options[nameFor(name, seat)] ?? 1);
  return { cardLevel: level("card-level"), towerLevel: level("tower-level") };
}

/**
 * It draws as many numbers whatever the options, so one seat's choice never moves the other's
 * cards. Nor does the order in which a deck was typed decide its first hand.
 */
export function musterOf(options: Options, seat: Seat, random: Random): Muster {
  const dealt = random.pick(DECK_NAMES);
  const deck = readDeck(String(options[nameFor("deck", seat)] ?? dealt));
  return { deck: shuffled(inCardOrder(deck), random), ...levelsOf(options, seat) };
}
