export const TICKS_PER_SECOND = 10;
export const TICKS_PER_BEAT = 30;

/** Three minutes, and at most as much again of sudden death. */
export const REGULAR_TICKS = 180 * TICKS_PER_SECOND;
export const MOST_TICKS = 2 * REGULAR_TICKS;

/** Energy is kept in sparks. One comes each tick, and two in sudden death. */
export const SPARKS_PER_ENERGY = 28;
export const FIRST_ENERGY = 5;
export const MOST_ENERGY = 10;
