import type { CardId } from "./cards.js";

export const DECK_SIZE = 8;
export const HAND_SIZE = 4;

/** Eight different cards. */
export type Deck = readonly CardId[];

export const READY_DECKS = {
  allround: ["warden", "lancer", "moth", "prism", "archer", "shade", "wasps", "meteor"],
  siege: ["tortoise", "moth", "prism", "gunner", "shade", "ants", "wasps", "hail"],
  sky: ["moth", "prism", "wasps", "warden", "gunner", "archer", "tortoise", "meteor"],
  raid: ["shade", "mole", "lancer", "ants", "warden", "gunner", "archer", "hail"],
  fortress: ["turret", "archer", "gunner", "warden", "lancer", "mole", "tortoise", "meteor"],
} as const satisfies Record<string, Deck>;
export type DeckName = keyof typeof READY_DECKS;
export const DECK_NAMES = Object.keys(READY_DECKS) as DeckName[];
