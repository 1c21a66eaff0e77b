import { Refusal } from "../core/refusal.js";
import { findOption, readOption } from "../games/options.js";
import { SEATS, type Seat } from "../games/position.js";
import { replay } from "../games/setup.js";
import { nameFor } from "../games/sides.js";
import type { Match } from "./match.js";
import { say } from "./messages.js";
import { type RealTime, unready } from "./real-time.js";
import { type Moment, moved } from "./transitions.js";

/** A beat that is later than this share of its length does not take the time from the next. */
const MOST_CATCHING_UP = 1 / 3;

function withSeat<Value>(pair: [Value, Value], seat: Seat, value: Value): [Value, Value] {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}

/** Once the last member is ready, the first beat is given twice the time, to read the screen. */
export function readied(match: Match, seat: Seat, { now }: Moment): Match {
  const { realTime, clock, revision } = match;
  if (!realTime || !unready(match).includes(seat)) return match;
  const ready = withSeat(realTime.ready, seat, true);
  const next = { ...match, revision: revision + 1, realTime: { ...realTime, ready } };
  if (unready(next).length > 0) return next;
  return { ...next, clock: { ...clock, since: now + realTime.beatMs } };
}

/** Notes what a seat will do at this beat. The revision stays, since nobody else may notice. */
function intended(match: Match, seat: Seat, move: string | null): Match {
  const { realTime } = match;
  if (!realTime || realTime.intents[seat] === move) return match;
  return { ...match, realTime: { ...realTime, intents: withSeat(realTime.intents, seat, move) } };
}

/** A move in real time, which is made at the beat unless it is replaced. It also says "ready". */
export function ordered(match: Match, seat: Seat, text: string, moment: Moment): Match {
  const { game, position } = moment;
  const move = game.writeMove(position, game.readMove(position, text, seat));
  return intended(readied(match, seat, moment), seat, move);
}

/** The match once its beat has come. */
export function beaten(match: Match, realTime: RealTime, moment: Moment): Match {
  const { game, position, now } = moment;
  const [first, second] = SEATS.map(
    (seat) => realTime.intents[seat] ?? game.writeMove(position, game.beats?.idle(position, seat)),
  );
  const due = match.clock.since + realTime.beatMs;
  const since = now - due > realTime.beatMs * MOST_CATCHING_UP ? now : due;
  const half = moved(match, 0, first, moment);
  position.play(game.readMove(position, first, 0));
  try {
    return {
      ...moved(half, 1, second, moment),
      clock: { ...match.clock, since },
      realTime: { ...realTime, intents: [null, null] },
    };
  } finally {
    position.undo();
  }
}

/** Whether this seat may still change its kit, such as its deck. */
export function mayEquip(match: Match, seat: Seat): boolean {
  if (match.status !== "playing") return match.status === "offered";
  return match.realTime ? unready(match).includes(seat) : !match.movers.includes(seat);
}

/** The match with another kit for this seat. The revision stays, since nobody else may notice. */
export function equipped(match: Match, seat: Seat, value: string, { game }: Moment): Match {
  const kit = game.secrets?.kit;
  if (!kit || !mayEquip(match, seat)) throw new Refusal(say("tooLateToChange"));
  const spec = findOption(game.options, nameFor(kit.option, seat));
  const options = { ...match.setup.options, [spec.name]: readOption(spec, value) };
  const setup = { ...match.setup, options };
  replay(game, setup, match.moves);
  return { ...match, setup };
}
