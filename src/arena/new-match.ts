import { newId } from "../core/ids.js";
import type { CompleteGame, Setup } from "../games/game.js";
import { SEATS, type Seat } from "../games/position.js";
import { givesHeadStart, settlesSecretOf, swapSides } from "../games/sides.js";
import { DEFAULT_TIME_CONTROL, startedClock, type TimeControl } from "./clock.js";
import { DIRECT_MESSAGES, type Match } from "./match.js";
import type { Player } from "./player.js";
import { realTimeFor } from "./real-time.js";

export const DEFAULT_MOVETIME = 1000;

/** All that is decided before a match begins. */
export interface Proposal
  extends Pick<
    Match,
    "id" | "guildId" | "channelId" | "hostId" | "tournamentId" | "showdown" | "unwatched"
  > {
  readonly game: string;
  readonly setup: Setup;
  readonly seats: readonly [Player | null, Player | null];
  /** Set if the other member must accept first. */
  readonly challenge?: boolean;
  /** Set if the host picked who moves first. */
  readonly choseSide?: boolean;
  /** Set if each player's own options are written as seat 1 sees them. */
  readonly swapped?: boolean;
  readonly timeControl?: TimeControl;
  readonly movetime?: number;
  readonly messageId?: string;
}

function unratedFromTheStart(game: CompleteGame, proposal: Proposal): Match["unrated"] {
  const { guildId, setup, seats, choseSide } = proposal;
  // Choosing a bot's cards for it is a head start too.
  const headStart =
    game.options.some((spec) => givesHeadStart(spec, setup.options)) ||
    SEATS.some(
      (seat) => seats[seat]?.kind === "bot" && settlesSecretOf(game.options, setup.options, seat),
    );
  const bots = seats.filter((player) => player?.kind === "bot");
  if (guildId === DIRECT_MESSAGES) return "direct";
  if (setup.position !== undefined || headStart) return "start";
  if (bots.length === 2) return bots[0].name === bots[1].name ? "opponent" : undefined;
  // A bot that a member trained or wrote could be made to lose.
  if (bots.length === 1 && bots[0].anchor === undefined) return "opponent";
  return bots.length === 1 && choseSide ? "side" : undefined;
}

/** `now` is in the guild's time. */
export function newMatch(game: CompleteGame, { swapped, ...given }: Proposal, now: number): Match {
  const options = swapped ? swapSides(game.options, given.setup.options) : given.setup.options;
  const proposal = { ...given, setup: { ...given.setup, options } };
  const { challenge, choseSide: _, timeControl, movetime, seats, ...placing } = proposal;
  const facingBot = seats[0]?.kind === "bot" && seats[1]?.kind === "member";
  const bottom: Seat = facingBot ? 1 : 0;
  return {
    ...placing,
    nextId: newId(),
    rulesVersion: game.rulesVersion,
    seats: [...seats],
    status: challenge ? "offered" : "playing",
    revision: 0,
    moves: [],
    movers: [],
    verdicts: [null, null],
    clock: startedClock(timeControl ?? DEFAULT_TIME_CONTROL, now),
    realTime: realTimeFor(game, proposal),
    movetime: movetime ?? DEFAULT_MOVETIME,
    offers: [],
    unrated: unratedFromTheStart(game, proposal),
    helped: [],
    bottom,
    createdAt: Date.now(),
    startedAt: challenge ? undefined : Date.now(),
  };
}

/** The same game again, with sides swapped. */
export function returnMatch(match: Match, seed: number): Proposal {
  const { guildId, channelId, hostId, game, movetime } = match;
  return {
    ...{ guildId, channelId, hostId, game, movetime },
    id: match.nextId,
    setup: { ...match.setup, seed },
    seats: [match.seats[1], match.seats[0]],
    swapped: true,
    choseSide: match.unrated === "side",
    timeControl: match.clock.control,
  };
}
