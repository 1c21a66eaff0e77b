import { nudge } from "./history.js";
import type { SearchGame } from "./search-game.js";

const KEY_BITS = 14;
const KEY_MASK = (1 << KEY_BITS) - 1;
/** A counter is in 256ths of a point of score, so one trait corrects by at most 64. */
const GRAIN_BITS = 8;
const LEARNING_RATE = 4;
const MAX_LESSON = 4096;

/** How far searches have ended from the evaluation, in positions that share a trait. */
export class Corrections {
  readonly #traits: number;
  readonly #errors: Int16Array;

  constructor(traits: number) {
    this.#traits = traits;
    this.#errors = new Int16Array(traits << KEY_BITS);
  }

  clear(): void {
    this.#errors.fill(0);
  }

  /** What to add to the evaluation of the game's position. */
  of(game: SearchGame): number {
    let sum = 0;
    for (let trait = 0; trait < this.#traits; trait++) sum += this.#errors[indexOf(game, trait)];
    return sum >> GRAIN_BITS;
  }

  learn(game: SearchGame, error: number, depth: number): void {
    const lesson = Math.max(-MAX_LESSON, Math.min(LEARNING_RATE * error * depth, MAX_LESSON));
    for (let trait = 0; trait < this.#traits; trait++) {
      nudge(this.#errors, indexOf(game, trait), lesson);
    }
  }
}

function indexOf(game: SearchGame, trait: number): number {
  return (trait << KEY_BITS) | (game.traitKey(trait) & KEY_MASK);
}
