import { type Random, seededRandom } from "../../core/random.js";
import { type Position, SEATS, type Seat } from "../../games/position.js";
import type { Bot, Choice } from "../bot.js";
import type { Environment, Values } from "./environment.js";
import { rewardOf } from "./episode.js";
import { greedy } from "./learner.js";

/** A game that the model loses in `seat`, although a perfect player would not. */
interface Defeat {
  readonly start: Position;
  readonly seat: Seat;
  readonly moves: readonly unknown[];
}

/** `undecided`: there were too many lines to walk them all, and none that was walked beat it. */
export type Finding = "unbeatable" | "undecided" | Defeat;

/** Enough for all of 4×4, and a second or two of work. */
const MOST_STATES = 150_000;
const MINIMAX_NODES = 200_000;

/** What a searching bot makes of a position, by a count of nodes so that it is always the same. */
export function consult(minimax: Bot, position: Position, random: Random): Choice {
  return minimax.choose(position, {
    seat: position.turn,
    random,
    movetime: Number.POSITIVE_INFINITY,
    maxNodes: MINIMAX_NODES,
    now: () => 0,
  });
}

/** Walks the model's own move and every opposing move. */
class Walk {
  /** States, with the opponent to move, from which nothing beats the model. */
  readonly #safe = new Set<number>();

  constructor(
    private readonly environment: Environment,
    private readonly values: Values,
  ) {}

  get exhausted(): boolean {
    return this.#safe.size >= MOST_STATES;
  }

  /** The moves from here by which the model in `seat` loses, if there are any. */
  defeatFrom(position: Position, seat: Seat): unknown[] | undefined {
    const outcome = position.outcome();
    if (outcome) return rewardOf(outcome, seat) < 0 ? [] : undefined;
    const seen = this.environment.observe(position);
    const opposing = position.turn !== seat;
    if (opposing && (this.exhausted || this.#safe.has(seen.state))) return undefined;
    for (const move of opposing ? seen.moves : [seen.moves[greedy(seen, this.values(seen))]]) {
      position.play(move);
      const rest = this.defeatFrom(position, seat);
      position.undo();
      if (rest) return [move, ...rest];
    }
    if (opposing) this.#safe.add(seen.state);
    return undefined;
  }
}

/** Checks a model against every line of play, from every start and in both seats. */
export function examine(environment: Environment, values: Values, minimax: Bot): Finding {
  const walk = new Walk(environment, values);
  // On a board too large to walk, the second seat is the likelier to show a defeat.
  for (const seat of SEATS.toReversed()) {
    for (const start of environment.starts()) {
      const moves = walk.defeatFrom(start, seat);
      if (!moves) continue;
      const { outcome } = consult(minimax, start, seededRandom(0));
      const lostAnyway = outcome === (start.turn === seat ? "loss" : "win");
      if (!lostAnyway) return { start, seat, moves };
    }
  }
  return walk.exhausted ? "undecided" : "unbeatable";
}
