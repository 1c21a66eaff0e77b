/** Models number the cards in this order, so a new one goes last. */
export const CARD_IDS = [
  "warden",
  "lancer",
  "moth",
  "prism",
  "mole",
  "gunner",
  "archer",
  "shade",
  "ants",
  "tortoise",
  "meteor",
  "turret",
  "wasps",
  "hail",
] as const;
export type CardId = (typeof CARD_IDS)[number];

/**
 * `charge`: after a run-up it moves and hits twice as hard. `ramp`: its damage grows while it keeps
 * one target. `burrow`: it lands anywhere. `spread`: its shot weakens with distance. `cloak`: it is
 * unseen until it strikes. `siege`: it attacks only towers and buildings.
 */
type Knack = "none" | "charge" | "ramp" | "burrow" | "spread" | "cloak" | "siege";

/** What something is at level 1. Times are in ticks and lengths in thousandths of a cell. */
export interface Stats {
  readonly kind: "troop" | "building" | "spell" | "tower";
  readonly cost: number;
  /** How many come with one card. */
  readonly count: number;
  readonly health: number;
  /** Takes damage first. The blow that breaks it does no more. */
  readonly shield: number;
  readonly damage: number;
  /** The percentage of its damage that towers take. */
  readonly towerPercent: number;
  readonly reload: number;
  /** From its middle to its target's edge. */
  readonly range: number;
  readonly splash: number;
  /** For each tick. */
  readonly speed: number;
  readonly radius: number;
  readonly flies: boolean;
  readonly hitsAir: boolean;
  /** A building wears away over this long. */
  readonly lifetime: number;
  readonly knack: Knack;
}

const FOOT_SOLDIER: Stats = {
  kind: "troop",
  cost: 0,
  count: 1,
  health: 0,
  shield: 0,
  damage: 0,
  towerPercent: 100,
  reload: 10,
  range: 800,
  splash: 0,
  speed: 100,
  radius: 550,
  flies: false,
  hitsAir: false,
  lifetime: 0,
  knack: "none",
};
const SHOOTER: Stats = { ...FOOT_SOLDIER, hitsAir: true };
const FLIER: Stats = { ...SHOOTER, flies: true };
const SPELL: Stats = { ...SHOOTER, kind: "spell", towerPercent: 35 };
const BUILDING: Stats = { ...SHOOTER, kind: "building", speed: 0, radius: 700 };
const TOWER: Stats = { ...BUILDING, kind: "tower" };

// biome-ignore format: a card a line reads as a table
export const CARDS: Readonly<Record<CardId, Stats>> = {
  warden: { ...FOOT_SOLDIER, cost: 3, health: 850, damage: 102, reload: 11 },
  lancer: { ...FOOT_SOLDIER, cost: 4, health: 560, shield: 160, damage: 115, reload: 13, knack: "charge" },
  moth: { ...FLIER, cost: 4, health: 510, damage: 72, reload: 14, range: 3000, splash: 1400, speed: 130 },
  prism: { ...FLIER, cost: 4, health: 480, damage: 14, reload: 4, range: 3200, speed: 95, knack: "ramp" },
  mole: { ...FOOT_SOLDIER, cost: 3, health: 640, damage: 100, towerPercent: 35, reload: 12, speed: 130, knack: "burrow" },
  gunner: { ...SHOOTER, cost: 4, health: 430, damage: 255, reload: 20, range: 3600, splash: 700, knack: "spread" },
  archer: { ...SHOOTER, cost: 3, health: 150, damage: 85, reload: 24, range: 6600, splash: 1600 },
  shade: { ...FOOT_SOLDIER, cost: 3, health: 430, damage: 118, reload: 15, speed: 150, knack: "cloak" },
  ants: { ...FOOT_SOLDIER, cost: 2, count: 5, health: 64, damage: 52, range: 600, speed: 150, radius: 400 },
  tortoise: { ...FOOT_SOLDIER, cost: 5, health: 2100, damage: 140, reload: 15, speed: 75, radius: 800, knack: "siege" },
  meteor: { ...SPELL, cost: 4, damage: 310, splash: 2200 },
  turret: { ...BUILDING, cost: 3, health: 620, damage: 92, reload: 9, range: 5500, hitsAir: false, lifetime: 300 },
  wasps: { ...FLIER, cost: 3, count: 3, health: 125, damage: 66, range: 1500, speed: 150, radius: 450 },
  hail: { ...SPELL, cost: 3, damage: 150, splash: 2700 },
};

export const GUARD_TOWER: Stats = { ...TOWER, health: 1100, damage: 55, range: 7000, radius: 1200 };
export const KING_TOWER: Stats = { ...TOWER, health: 2000, damage: 60, range: 6500, radius: 1500 };

export const MOST_LEVEL = 9;

/** Health and damage grow by a tenth with each level. */
export function atLevel(value: number, level: number): number {
  return Math.floor((value * 11 ** (level - 1)) / 10 ** (level - 1));
}
