import { type Match, type Result, unratedBecause } from "../arena/match.js";
import type { Proposal } from "../arena/new-match.js";
import { type Player, playerKey } from "../arena/player.js";

export interface EventPlayer {
  /** A member's id in the chat, or `bot:` and the bot's name. */
  readonly id: string;
  readonly name: string;
  readonly bot: boolean;
}

export interface ProposedMatch {
  /** `dm` in direct messages. */
  readonly guildId: string;
  readonly channelId: string;
  /** The member who started it, who in a showdown is not a player. */
  readonly hostId: string;
  readonly game: string;
  /** In seat order. An open challenge has only one until it is taken up. */
  readonly players: readonly EventPlayer[];
}

export interface StartEvent extends ProposedMatch {
  readonly matchId: string;
}

export interface MoveEvent extends StartEvent {
  /** The id of the player who moved, or null for the referee. */
  readonly player: string | null;
  /** In the game's notation for programs. `?` in a game with secrets, whose moves come with `end`. */
  readonly move: string;
  /** Counted from 1. */
  readonly ply: number;
}

export interface EndEvent extends StartEvent {
  /** The winner's id. Null after a draw, or if the game was called off. */
  readonly winner: string | null;
  /** Such as `checkmate`, `resignation`, `timeout`, `agreement`, `expired` or `stopped`. */
  readonly reason: string;
  readonly rated: boolean;
  readonly moves: readonly string[];
}

/** Each is sent once what it tells of has been saved. `end` comes after the rankings have changed. */
export interface ArcadeEvents {
  start: StartEvent;
  move: MoveEvent;
  end: EndEvent;
  /** A manager has voided the result that `end` told of. */
  void: StartEvent;
}

function eventPlayer(player: Player): EventPlayer {
  return { id: playerKey(player), name: player.name, bot: player.kind === "bot" };
}

export function proposedMatch(
  proposal: Pick<Proposal, "guildId" | "channelId" | "hostId" | "game" | "seats">,
): ProposedMatch {
  const { guildId, channelId, hostId, game, seats } = proposal;
  return {
    guildId,
    channelId,
    hostId,
    game,
    players: seats.filter((seat) => seat !== null).map(eventPlayer),
  };
}

export function startEvent(match: Match): StartEvent {
  return { matchId: match.id, ...proposedMatch(match) };
}

export function moveEvent(match: Match, ply: number, secret: boolean): MoveEvent {
  const about = startEvent(match);
  const mover = match.movers[ply - 1];
  const player = mover === "referee" ? null : about.players[mover].id;
  return { ...about, player, move: secret ? "?" : match.moves[ply - 1], ply };
}

export function endEvent(match: Match, result: Result): EndEvent {
  const about = startEvent(match);
  return {
    ...about,
    winner: result.winner === null ? null : about.players[result.winner].id,
    reason: result.reason,
    rated: !result.void && unratedBecause(match) === undefined,
    moves: [...match.moves],
  };
}
