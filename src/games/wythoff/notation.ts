import { Refusal } from "../../core/refusal.js";
import { clipped, plain, type Text } from "../../core/text.js";
import { say } from "./messages.js";
import {
  amountOf,
  type Piles,
  type Source,
  sourceOf,
  type Take,
  takeFrom,
  WythoffPosition,
} from "./position.js";

const MOST_DIGITS = 10_000;
const MOST_DIGITS_IN_CHAT = 100;

const PAIR = /^[([{]? ?(\d+)(?: ?(?:[,;:/x×&、]|,? ?and) ?| )(\d+) ?[)\]}]?$/;
const THOUSANDS = /^\d{1,3},0\d\d$/;
/** With the words of the translated buttons, so that what a button says can be typed. */
const FILLERS = /\b(?:take|remove|stones?|from|of|the|piles?|heaps?|de|von)\b|[:,.()颗堆]/g;

const SOURCE_WORDS = new Map<string, Source>([
  ["a", "A"],
  ["first", "A"],
  ["left", "A"],
  ["b", "B"],
  ["second", "B"],
  ["right", "B"],
  ["both", "both"],
  ["each", "both"],
  ...["ambos", "ambas", "chaque", "beiden", "两"].map((word) => [word, "both"] as const),
]);

function tidied(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}

function digitsRefusal(text: string, most: number): Text | undefined {
  const tooLong = text.match(/\d+/g)?.some((digits) => digits.length > most);
  return tooLong ? say("tooManyDigits", { most }) : undefined;
}

export function chatRefusal(text: string): Text | undefined {
  return digitsRefusal(tidied(text), MOST_DIGITS_IN_CHAT);
}

function readPair(spelling: string): Piles | undefined {
  const tooLong = digitsRefusal(spelling, MOST_DIGITS);
  if (tooLong) throw new Refusal(tooLong);
  if (THOUSANDS.test(spelling)) throw new Refusal(say("thousands", { text: { code: spelling } }));
  const pair = PAIR.exec(spelling);
  return pair ? [BigInt(pair[1]), BigInt(pair[2])] : undefined;
}

export function readPosition(text: string): WythoffPosition {
  const piles = readPair(tidied(text));
  if (!piles) throw new Refusal(say("notPiles", { text: { code: clipped(text) } }));
  if (piles[0] + piles[1] === 0n) throw new Refusal(say("noStones"));
  return new WythoffPosition(piles);
}

/** Reads "take 2 from pile B", "both 3", "a4" and the like. */
function readWords(spelling: string): Take | undefined {
  const words = spelling
    .replace(/\b(pile|heap) ?([12])\b/, (_, noun, pile) => `${noun} ${pile === "1" ? "a" : "b"}`)
    .replace(FILLERS, " ")
    .match(/\d+|[^\d ]+/g);
  if (words?.length !== 2) return undefined;
  const [amount, name] = /\d/.test(words[0]) ? words : words.toReversed();
  const source = SOURCE_WORDS.get(name);
  return source && /\d/.test(amount) ? takeFrom(source, BigInt(amount)) : undefined;
}

export function readMove({ piles }: WythoffPosition, text: string): Take {
  const spelling = tidied(text);
  const take = readPair(spelling) ?? readWords(spelling);
  if (!take) throw new Refusal(say("notATake", { text: { code: clipped(text) } }));
  const [a, b] = take;
  if (a + b === 0n) throw new Refusal(say("takeSomething"));
  if (a !== b && a > 0n && b > 0n) throw new Refusal(say("unequal"));
  const short = take.findIndex((stones, pile) => stones > piles[pile]);
  if (short < 0) return take;
  const blanks = { stones: inWords(take[short]), held: inWords(piles[short]) };
  throw new Refusal(say("tooFew", { ...blanks, pile: "AB"[short] }));
}

/** A number for a message: whole at any size that a chat allows, since players need every digit. */
export function inWords(stones: bigint): string {
  const digits = String(stones);
  if (digits.length <= MOST_DIGITS_IN_CHAT) return digits;
  const blanks = { head: digits.slice(0, 10), tail: digits.slice(-10), count: digits.length };
  return plain(say("digits", blanks));
}

export function nameTake(take: Take): Text {
  const [stones, pile] = [inWords(amountOf(take)), sourceOf(take)];
  return pile === "both" ? say("takeOfBoth", { stones }) : say("takeOfPile", { stones, pile });
}
