import { catalogue, type Text } from "../../core/text.js";
import { CARDS, type CardId } from "./rules/cards.js";
import type { DeckName } from "./rules/decks.js";
import type { Spot } from "./rules/places.js";

export const say = catalogue("towers", {
  name: "Towers",
  rules:
    "Play cards to send troops over the bridges. Fell the king tower to win at once. " +
    "After 3 minutes more towers wins; if level, the next tower decides, at double energy, and " +
    "after 3 more minutes the weakest tower loses.\n" +
    "Both sides' orders happen together, one card each, every 3 seconds. " +
    "You gain 1 energy in 2.8 seconds, up to 10. " +
    "A card that you cannot pay for is queued until you can. " +
    "Your hand, deck and energy are secret. " +
    "A spell aims itself: ↖ ↗ in the enemy's half of a lane, ↙ ↘ in yours.\n" +
    "{{cards}}",
  cardRule: "**{{card}}** {{cost}}: {{role}}. Answer: {{counters}}.",
  spellRule: "**{{card}}** {{cost}}: {{role}}. Good against: {{counters}}.",
  blue: "Blue",
  red: "Red",
  byKing: "by the fall of a king tower",
  byTowers: "with more towers standing",
  bySuddenDeath: "in sudden death",
  byTowerHealth: "on the health of the weakest tower",

  deckOption: "Your deck, kept secret: allround, siege, sky, raid, fortress, or eight cards",
  enemyDeckOption: "The opposing bot's deck",
  cardLevelOption: "Your cards' level, for a handicap (1 by default)",
  enemyCardLevelOption: "The level of the opponent's cards",
  towerLevelOption: "Your towers' level, for a handicap (1 by default)",
  enemyTowerLevelOption: "The level of the opponent's towers",

  badOrder:
    "{{text}} is not an order. Name a card and a place, as in {{example}}, or say `wait` or `cancel`.",
  unknownCard: "There is no card {{text}}. The cards are: {{cards}}.",
  unclearCard: "{{text}} could be {{cards}}.",
  notInHand: "{{card}} is not in your hand, which holds {{hand}}.",
  badPlace:
    "Where should {{card}} go? Add `left`, `right`, `left back`, `right back`, `centre`, or a cell from `a1` to `r30`.",
  offLimits: "{{card}} cannot land on {{cell}}: it needs rows {{first}} to {{last}}.",
  inRiver: "{{card}} cannot land on {{cell}}, which is in the river.",
  otherSide: "That order is for the other side.",
  alreadyOrdered: "{{side}} has already given an order for this beat.",
  unknownDeck: "There is no deck {{text}}. Choose {{decks}}, or name {{size}} cards.",
  deckSize: "A deck has {{size}} different cards, and this has {{count}}.",
  cardTwice: "{{card}} is in the deck twice.",
  badPosition:
    "A position is Blue's deck and Red's, in the order that they are drawn, and then the " +
    "orders so far, as in `siege sky blue:moth@left-front red:wait`.",

  clock: "{{time}} left",
  suddenDeath: "**Sudden death**, double energy: {{time}} left",
  score: "towers {{blue}} – {{red}}",
  levels: "{{side}}: cards level {{cards}}, towers level {{towers}}",
  arena: "The arena, with {{time}} left.",
  forces: "{{side}} has towers at {{towers}}, and {{units}}.",
  noUnits: "no troops in sight",
  several: "{{count}} × {{card}}",
  holding: "You have {{energy}} energy and hold {{hand}}.",

  guide:
    "Each row is a card and its cost. " +
    "↖ ↗ attack by a bridge, ↙ ↘ defend a tower, and its name plays it in the centre. " +
    "Grey cards wait for energy. You can also type, as in `/move 1 left`.",
  cardButton: "{{card}} {{cost}}",
  order: "{{card}} {{place}}",
  energy: "Energy **{{energy}}**",
  choose: "choose a card",
  playing: "playing **{{order}}**",
  queued: "**{{order}}** queued, {{count}} short",
  wait: "Wait",
  cancel: "Cancel",
  changeDeck: "Change deck",
  readyDecks: "Pick a ready deck",
  deckItem: "{{deck}}: {{cards}}",
  yourDeck: "Your deck is **{{deck}}**: {{cards}}.",
  ownDeck: "your own",
  building: {
    one: "Pick **1 more card**. Until then your deck stays as it was.",
    other: "Pick **{{count}} more cards**. Until then your deck stays as it was.",
  },
});

export const cardName: (card: CardId) => Text = catalogue<CardId>("towersCards", {
  warden: "Warden",
  lancer: "Lancer",
  moth: "Moth",
  prism: "Prism",
  mole: "Mole",
  gunner: "Gunner",
  archer: "Archer",
  shade: "Shade",
  ants: "Ants",
  tortoise: "Tortoise",
  meteor: "Meteor",
  turret: "Turret",
  wasps: "Wasps",
  hail: "Hail",
});

export const cardRole: (card: CardId) => Text = catalogue<CardId>("towersRoles", {
  warden: "sturdy fighter",
  lancer: "charges behind a shield",
  moth: "flies, splashes",
  prism: "flies; its beam grows",
  mole: "digs to anywhere",
  gunner: "deadly up close",
  archer: "splashes from afar",
  shade: "unseen until it strikes",
  ants: "a swarm",
  tortoise: "tank; hits only buildings",
  meteor: "heavy spell",
  turret: "building; shoots ground troops",
  wasps: "a flying swarm",
  hail: "wide, light spell",
});

export const deckName: (deck: DeckName) => Text = catalogue<DeckName>("towersDecks", {
  allround: "All-round",
  siege: "Siege",
  sky: "Sky",
  raid: "Raid",
  fortress: "Fortress",
});

export const spotName: (spot: Spot) => Text = catalogue<Spot>("towersSpots", {
  "left-back": "left back",
  "left-front": "left front",
  centre: "centre",
  "right-front": "right front",
  "right-back": "right back",
});

export function cardList(cards: readonly CardId[]): Text {
  return { list: cards.map((card) => cardName(card)) };
}

export function cardWithCost(card: CardId): Text {
  return say("cardButton", { card: cardName(card), cost: CARDS[card].cost });
}

export function sideName(seat: 0 | 1): Text {
  return say(seat === 0 ? "blue" : "red");
}
