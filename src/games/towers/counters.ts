import type { CardId } from "./rules/cards.js";

/** What stops each troop or building, and what each spell destroys. Tests play every pair out. */
export const COUNTERS: Readonly<Record<CardId, readonly CardId[]>> = {
  warden: ["prism", "wasps"],
  lancer: ["ants", "wasps"],
  moth: ["gunner", "prism"],
  prism: ["wasps", "gunner"],
  mole: ["wasps", "ants"],
  gunner: ["warden", "lancer"],
  archer: ["mole", "hail"],
  shade: ["warden", "ants"],
  ants: ["moth", "hail"],
  tortoise: ["prism", "ants"],
  meteor: ["archer", "wasps"],
  turret: ["moth", "archer"],
  wasps: ["archer", "hail"],
  hail: ["ants", "wasps"],
};
