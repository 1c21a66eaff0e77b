import type { CardId } from "./cards.js";

export const DECK_SIZE = 8;
export const HAND_SIZE = 4;

/** Eight different cards. */
export type Deck = readonly CardId[];

export const READY_DECKS = {
  allround: ["warden", "lancer", "moth", "gunner", "archer", "ants", "tortoise", "meteor"],
  siege: ["tortoise", "moth", "gunner", "warden", "wasps", "ants", "mole", "hail"],
  sky: ["moth", "prism", "wasps", "warden", "turret", "shade", "meteor", "ants"],
  raid: ["shade", "mole", "lancer", "ants", "wasps", "gunner", "archer", "hail"],
  fortress: ["turret", "archer", "prism", "warden", "mole", "lancer", "meteor", "hail"],
} as const satisfies Record<string, Deck>;
export type DeckName = keyof typeof READY_DECKS;
export const DECK_NAMES = Object.keys(READY_DECKS) as DeckName[];
