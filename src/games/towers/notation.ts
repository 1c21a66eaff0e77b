import { Refusal } from "../../core/refusal.js";
import { clipped } from "../../core/text.js";
import { playListed } from "../move-list.js";
import { type Options, readOption } from "../options.js";
import { type Actor, SEATS, type Seat } from "../position.js";
import { cardList, cardName, say, sideName } from "./messages.js";
import { levelsOf, readCard, readDeck, wordsOf } from "./muster.js";
import { orderMove, type TowersMove, TowersPosition, waitMove } from "./position.js";
import { CARDS, type CardId, MOST_LEVEL } from "./rules/cards.js";
import { COLUMNS, ROWS } from "./rules/field.js";
import { type Cell, mayLand, type Order, SPOTS, type Spot } from "./rules/places.js";
import type { Muster } from "./rules/side.js";

const SIDES = ["blue", "red"];
export const COLUMN_LETTERS = "abcdefghijklmnopqrstuvwxyz".slice(0, COLUMNS);

const WAITS = ["wait", "pass", "skip", "hold", "ready"];
const CANCELS = ["cancel", "none", "nothing"];
const FILLERS = ["play", "at", "on", "in", "to", "the", "lane"];

/** Five names do not fit across a phone, so only the middle button of a row has one. */
export const ARROWS: Readonly<Partial<Record<Spot, string>>> = {
  "left-back": "↙",
  "left-front": "↖",
  "right-front": "↗",
  "right-back": "↘",
};

/** What people call each spot, with the words run together. A lane alone means its bridge. */
const SPOT_SPELLINGS: Readonly<Record<Spot, RegExp>> = {
  "left-back": /^(l(eft)?(b|back)|backleft)$/,
  "left-front": /^(l(eft)?(f|front|bridge)?|frontleft)$/,
  centre: /^(c|centre|center|m|mid|middle|king|kingtower)$/,
  "right-front": /^(r(ight)?(f|front|bridge)?|frontright)$/,
  "right-back": /^(r(ight)?(b|back)|backright)$/,
};

export function writeCell({ column, row }: Cell): string {
  return `${COLUMN_LETTERS[column]}${row + 1}`;
}

/** A move without its side: `warden@left-front`, `meteor@d22`, `wait` or `cancel`. */
export function writeOrder(order: TowersMove["order"]): string {
  if (order === null || order === "wait") return order ?? "cancel";
  const { card, place } = order;
  return `${card}@${typeof place === "string" ? place : writeCell(place)}`;
}

export function writeMove({ seat, order }: TowersMove): string {
  return `${SIDES[seat]}:${writeOrder(order)}`;
}

export function nameMove({ order }: TowersMove): string {
  return writeOrder(order).replace(/[@-]/g, " ");
}

function readPlace(text: string, card: CardId, seat: Seat): Order["place"] {
  // A card that can reach the enemy's tower is meant for that one, and any other for its own.
  const reaches = CARDS[card].kind === "spell" || CARDS[card].knack === "burrow";
  const spelt = text.replace(/(?<!king)tower$/, reaches ? "front" : "back");
  const spot = SPOTS.find((each) => SPOT_SPELLINGS[each].test(spelt));
  if (spot) return spot;
  const [, letter, number] = /^([a-z])(\d\d?)$/.exec(text) ?? [];
  const cell = { column: COLUMN_LETTERS.indexOf(letter), row: Number(number) - 1 };
  const blanks = { card: cardName(card), cell: { code: text } };
  if (!(cell.column >= 0 && cell.row >= 0 && cell.row < ROWS)) {
    throw new Refusal(say("badPlace", blanks));
  }
  if (mayLand(card, seat, cell)) return cell;
  if (CARDS[card].knack === "burrow") throw new Refusal(say("inRiver", blanks));
  const rows = [...Array(ROWS).keys()].filter((row) => mayLand(card, seat, { ...cell, row }));
  const [first, last] = [Math.min(...rows) + 1, Math.max(...rows) + 1];
  throw new Refusal(say("offLimits", { ...blanks, first, last }));
}

function wordsOfOrder(text: string): string[] {
  const spelt = Object.entries(ARROWS).reduce(
    (typed, [spot, arrow]) => typed.replaceAll(arrow, ` ${spot} `),
    text.replace(/^\s*(\d)(?=[a-z])/i, "$1 "),
  );
  return wordsOf(spelt).filter((word) => !FILLERS.includes(word));
}

/** A card that is named in full may come after its place. */
function cardFirst(words: string[]): string[] {
  const at = words.findIndex((word) => Object.hasOwn(CARDS, word));
  return at > 0 ? [...words.slice(at), ...words.slice(0, at)] : words;
}

/** A card is named, or given by its place in the hand, from 1. */
export function readMove(position: TowersPosition, text: string, actor?: Actor): TowersMove {
  const words = wordsOfOrder(text);
  const named = SEATS.find((each) => SIDES[each] === words[0]);
  const seat = named ?? SEATS.find((each) => each === actor) ?? position.turn;
  if (actor !== undefined && seat !== actor) throw new Refusal(say("otherSide"));
  if (!position.waitingFor().includes(seat)) {
    throw new Refusal(say("alreadyOrdered", { side: sideName(seat) }));
  }
  const [first, ...rest] = cardFirst(words.slice(named === undefined ? 0 : 1));
  if (rest.length === 0 && WAITS.includes(first)) return waitMove(seat);
  if (rest.length === 0 && CANCELS.includes(first)) return orderMove(seat, null);
  const { hand } = position.battle.sides[seat];
  if (first === undefined) {
    const example = { code: `${hand[0]} left` };
    throw new Refusal(say("badOrder", { text: { code: clipped(text) }, example }));
  }
  const card = hand[Number(first) - 1] ?? readCard(first, hand);
  if (!hand.includes(card)) {
    throw new Refusal(say("notInHand", { card: cardName(card), hand: cardList(hand) }));
  }
  return orderMove(seat, { card, place: readPlace(rest.join(""), card, seat) });
}

/** Each side's cards as they are drawn, with its card and tower levels, and then the moves. */
export function writePosition({ musters, history }: TowersPosition): string {
  const sides = musters.map((each) => `${each.deck}/${each.cardLevel}/${each.towerLevel}`);
  return [...sides, ...history.map(writeMove)].join(" ");
}

function readMuster(text: string, usual: Omit<Muster, "deck">): Muster {
  const [deck, cards = usual.cardLevel, towers = usual.towerLevel, ...extra] = text.split("/");
  if (extra.length > 0) throw new Refusal(say("badPosition"));
  const spec = {
    name: "level",
    description: "",
    kind: "integer",
    min: 1,
    max: MOST_LEVEL,
  } as const;
  const [cardLevel, towerLevel] = [cards, towers].map((level) => Number(readOption(spec, level)));
  return { deck: readDeck(deck), cardLevel, towerLevel };
}

export function readPosition(text: string, options: Options): TowersPosition {
  const words: string[] = text.replace(/\s*([,/:@])\s*/g, "$1").match(/\S+/g) ?? [];
  if (words.length < 2 || words.slice(0, 2).some((word) => word.includes(":"))) {
    throw new Refusal(say("badPosition"));
  }
  const [blue, red] = SEATS.map((seat) => readMuster(words[seat], levelsOf(options, seat)));
  return playListed(new TowersPosition([blue, red]), words.slice(2), (at, word) =>
    readMove(at, word),
  );
}
