import { Refusal } from "../core/refusal.js";
import {
  actorsOf,
  opponentOf,
  type Position,
  type Seat,
  timeoutOutcome,
} from "../games/position.js";
import { beaten, equipped, ordered, readied } from "./beats.js";
import { startedClock } from "./clock.js";
import { deadlineOf } from "./deadline.js";
import type { MachineEvent, MatchEvent, MemberEvent } from "./events.js";
import { type Match, seatOf } from "./match.js";
import { say } from "./messages.js";
import { answered, offered } from "./offers.js";
import { seated } from "./player.js";
import { unready } from "./real-time.js";
import { calledOff, ended, type Moment, moved } from "./transitions.js";

/**
 * The match after an event, or the same object if nothing changes. It has no other effect: the
 * position is left as it was found, and an event that is not allowed throws a `Refusal`.
 */
export function step(match: Match, event: MatchEvent, moment: Moment): Match {
  switch (event.type) {
    case "tick":
      return lapsed(match, moment);
    case "place":
      return { ...match, channelId: event.channelId, messageId: event.messageId };
    case "callOff":
      if (match.status === "over") throw new Refusal(say("over"));
      return calledOff(match, event.reason, moment);
    case "reply":
    case "forfeit":
      return event.revision === match.revision ? machineStep(match, event, moment) : match;
    default:
      if (match.status === "over") throw new Refusal(say("over"));
      if (event.type === "equip") {
        return equipped(match, playerSeat(match, event.member.id), event.value, moment);
      }
      if (match.status === "offered") return challengeStep(match, event, moment);
      return playerStep(match, event, moment);
  }
}

/** The seat from which this member may act on the board as it stands. */
export function seatToAct(
  match: Match,
  position: Position,
  { member, revision }: Pick<MemberEvent, "member" | "revision">,
): Seat {
  const seat = playerSeat(match, member.id);
  if (match.status !== "playing") {
    throw new Refusal(say(match.status === "over" ? "over" : "notStarted"));
  }
  if (revision !== undefined && revision !== match.revision) throw new Refusal(say("stale"));
  if (!actorsOf(position).includes(seat)) throw new Refusal(say("notYourTurn"));
  return seat;
}

export function playerSeat(match: Match, memberId: string): Seat {
  const seat = seatOf(match, memberId);
  if (seat === undefined) throw new Refusal(say("notAPlayer"));
  return seat;
}

function lapsed(match: Match, moment: Moment): Match {
  const deadline = deadlineOf(match, moment.position);
  if (!deadline || moment.now < deadline.at) return match;
  if (match.realTime && match.status === "playing" && unready(match).length === 0) {
    return beaten(match, match.realTime, moment);
  }
  // In a tournament, not turning up loses.
  const untouched = match.moves.length === 0 && !match.tournamentId;
  if (deadline.seat === undefined || untouched) return calledOff(match, "expired", moment);
  return ended(match, timeoutOutcome(moment.position, deadline.seat), moment);
}

function challengeStep(match: Match, event: MemberEvent, moment: Moment): Match {
  const { member, type } = event;
  if (member.id === match.hostId) {
    if (type === "decline" || type === "resign") return calledOff(match, "withdrawn", moment);
    throw new Refusal(say(type === "accept" ? "selfChallenge" : "notStarted"));
  }
  const seat = opponentOf(playerSeat(match, match.hostId));
  const invited = match.seats[seat];
  if (invited && invited.id !== member.id) {
    throw new Refusal(say("notInvited", { member: invited.name }));
  }
  if (type === "accept") {
    const seats: Match["seats"] = [...match.seats];
    seats[seat] = seated(member);
    const clock = startedClock(match.clock.control, moment.now);
    const revision = match.revision + 1;
    return { ...match, seats, clock, revision, status: "playing", startedAt: moment.date };
  }
  if (!invited) throw new Refusal(say("notAPlayer"));
  if (type === "decline" || type === "resign") return calledOff(match, "declined", moment);
  throw new Refusal(say("notStarted"));
}

function playerStep(match: Match, event: MemberEvent, moment: Moment): Match {
  if (event.type === "accept" || event.type === "decline") throw new Refusal(say("alreadyStarted"));
  const seat = playerSeat(match, event.member.id);
  switch (event.type) {
    case "move":
      if (match.realTime) return ordered(match, seat, event.move, moment);
      if (moment.game.beats && !actorsOf(moment.position).includes(seat)) {
        throw new Refusal(say("alreadyChosen"));
      }
      return moved(match, seatToAct(match, moment.position, event), event.move, moment);
    case "ready":
      return readied(match, seat, moment);
    case "offer":
      return offered(match, seat, event, moment);
    case "answer":
      return answered(match, seat, event, moment);
    case "resign":
      return resigned(match, seat, moment);
    case "flip":
      return { ...match, bottom: opponentOf(match.bottom) };
    default:
      if (match.tournamentId) throw new Refusal(say("noHelpInEvent"));
      return match.helped.includes(seat) ? match : { ...match, helped: [...match.helped, seat] };
  }
}

function resigned(match: Match, seat: Seat, moment: Moment): Match {
  return ended(match, { winner: opponentOf(seat), reason: "resignation" }, moment);
}

function machineStep(match: Match, event: MachineEvent, moment: Moment): Match {
  if (event.type === "forfeit") {
    const { seat, reason, detail } = event;
    const lost = { winner: opponentOf(seat), reason };
    const outcome = reason === "timeout" ? timeoutOutcome(moment.position, seat) : lost;
    return ended(match, { ...outcome, detail }, moment);
  }
  const { actor, move, elapsed, verdict = {} } = event;
  if (move === null) return resigned(match, actor === 1 ? 1 : 0, moment);
  if (match.realTime && actor !== "referee") return ordered(match, actor, move, moment);
  // What a bot makes of its position would tell of its secrets.
  if (moment.game.secrets) return moved(match, actor, move, moment, elapsed);
  const verdicts: Match["verdicts"] = [...match.verdicts];
  // JSON would turn an infinite score into null, which no later read accepts.
  const finite = (value?: number): number | undefined =>
    Number.isFinite(value) ? value : undefined;
  if (actor !== "referee") {
    verdicts[actor] = {
      outcome: verdict.outcome,
      distance: finite(verdict.distance),
      score: finite(verdict.score),
      winRate: finite(verdict.winRate),
      depth: finite(verdict.depth),
    };
  }
  return moved({ ...match, verdicts }, actor, move, moment, elapsed);
}
