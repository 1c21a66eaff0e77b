import type { CompleteGame } from "../games/game.js";
import type { Actor, Position, Seat } from "../games/position.js";
import { type Clock, pressed } from "./clock.js";
import { membersToAct } from "./deadline.js";
import type { Match, Result } from "./match.js";

/** Plies after which any game is drawn. Two huge Wythoff piles would otherwise last for ever. */
const MOST_MOVES = 3000;
/** Plies for which an offer stands in a game with beats, where nobody can answer within one. */
const OFFER_PLIES = 20;

/** A match's game and position, and the time both on its guild's clock and on the calendar. */
export interface Moment {
  readonly game: CompleteGame;
  readonly position: Position;
  readonly now: number;
  readonly date: number;
}

export function ended(match: Match, result: Omit<Result, "endedAt">, { date }: Moment): Match {
  const revision = match.revision + 1;
  return { ...match, status: "over", revision, offers: [], result: { ...result, endedAt: date } };
}

export function calledOff(match: Match, reason: string, moment: Moment): Match {
  return ended(match, { winner: null, reason, void: true }, moment);
}

function nextTurnClock(match: Match, moment: Moment, mover?: Seat, thought = 0): Clock {
  const running = membersToAct(match, moment.position);
  const spent = (seat: Seat): number => {
    if (running.includes(seat)) return moment.now - match.clock.since;
    return seat === mover ? thought : 0;
  };
  return pressed(match.clock, spent, mover, moment.now);
}

/** `thought` is how long a bot took. A member pays for all the time since the turn began. */
export function moved(
  match: Match,
  actor: Actor,
  text: string,
  moment: Moment,
  thought = 0,
): Match {
  const { game, position } = moment;
  const move = game.readMove(position, text, actor);
  const moves = [...match.moves, game.writeMove(position, move)];
  const next: Match = {
    ...match,
    revision: match.revision + 1,
    moves,
    movers: [...match.movers, actor],
    clock: nextTurnClock(match, moment, actor === "referee" ? undefined : actor, thought),
    offers: match.offers.filter(({ ply = 0 }) => game.beats && moves.length < ply + OFFER_PLIES),
  };
  position.play(move);
  const outcome = position.outcome();
  position.undo();
  if (outcome) return ended(next, outcome, moment);
  if (next.moves.length < MOST_MOVES) return next;
  return ended(next, { winner: null, reason: "move-limit" }, moment);
}

/** The match as it stood before this seat's last move. */
export function takenBack(match: Match, seat: Seat, moment: Moment): Match {
  const length = match.movers.lastIndexOf(seat);
  return {
    ...match,
    revision: match.revision + 1,
    moves: match.moves.slice(0, length),
    movers: match.movers.slice(0, length),
    verdicts: [null, null],
    clock: nextTurnClock(match, moment),
    offers: [],
    unrated: match.unrated ?? "undo",
  };
}
