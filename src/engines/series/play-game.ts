import { seededRandom } from "../../core/random.js";
import type { CompleteGame, Setup } from "../../games/game.js";
import {
  actorsOf,
  type Outcome,
  opponentOf,
  type Position,
  type Seat,
  timeoutOutcome,
} from "../../games/position.js";
import { replay } from "../../games/setup.js";
import { referee } from "../../jobs/think.js";
import { type Contestant, Forfeit } from "../contestant.js";
import { Adjudicator } from "./adjudication.js";

/** Far beyond any real game, for rules under which play need never end. */
const MOST_PLIES = 3000;

/** Where a game of a series begins. */
export interface Opening {
  readonly setup: Setup;
  readonly moves: readonly string[];
}

export interface Conditions {
  /** The game's source, for `catalogEntry`. */
  readonly source: string;
  readonly game: CompleteGame;
  readonly movetime: number;
  /** The score at which both players may agree that the game is won. Without it, they play on. */
  readonly adjudicate?: number;
}

/** What one seat spent on the moves that it thought about. */
interface Effort {
  moves: number;
  ms: number;
  slowestMs: number;
}

/** `forfeit` says what the loser did, in a game that ended that way. */
type Ending = Outcome & { readonly forfeit?: string };

export interface PlayedGame {
  readonly moves: readonly string[];
  readonly ending: Ending;
  readonly efforts: readonly [Effort, Effort];
}

function forfeited(position: Position, seat: Seat, { reason, message }: Forfeit): Ending {
  const outcome =
    reason === "timeout" ? timeoutOutcome(position, seat) : { winner: opponentOf(seat) };
  return { winner: outcome.winner, reason, forfeit: message };
}

export async function playGame(
  { source, game, movetime, adjudicate }: Conditions,
  { setup, moves: opening }: Opening,
  seated: readonly [Contestant, Contestant],
  seed: number,
): Promise<PlayedGame> {
  const moves = [...opening];
  const position = replay(game, setup, moves);
  const random = seededRandom(seed);
  const adjudicator = adjudicate === undefined ? undefined : new Adjudicator(adjudicate);
  const efforts = [noEffort(), noEffort()] as const;

  function play(move: string, actor: Seat | "referee"): Outcome | null {
    position.play(game.readMove(position, move, actor));
    moves.push(move);
    return position.outcome();
  }

  async function step(): Promise<Ending | null> {
    if (moves.length >= MOST_PLIES) return { winner: null, reason: "move-limit" };
    const situation = { game: source, setup, moves, seed: random.below(2 ** 31) };
    const [actor] = actorsOf(position);
    if (actor === "referee") return play(await referee(situation), actor);
    try {
      const answer = await seated[actor].move({ ...situation, seat: actor, movetime });
      if (!position.negotiating?.()) spend(efforts[actor], answer.elapsed);
      if (answer.move === null) return { winner: opponentOf(actor), reason: "resignation" };
      return play(answer.move, actor) ?? adjudicator?.hear(actor, answer) ?? null;
    } catch (error) {
      if (error instanceof Forfeit) return forfeited(position, actor, error);
      throw error;
    }
  }

  let ending: Ending | null = position.outcome();
  while (!ending) ending = await step();
  return { moves, ending, efforts };
}

function noEffort(): Effort {
  return { moves: 0, ms: 0, slowestMs: 0 };
}

function spend(effort: Effort, ms: number): void {
  effort.moves += 1;
  effort.ms += ms;
  effort.slowestMs = Math.max(effort.slowestMs, ms);
}
