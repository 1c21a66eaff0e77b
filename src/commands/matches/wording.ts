import type { Verdict } from "../../ai/bot.js";
import { durationText, type TimeControl, timeControlText } from "../../arena/clock.js";
import {
  type Match,
  playersOf,
  type Result,
  type Showdown,
  unratedBecause,
} from "../../arena/match.js";
import type { Posting } from "../../arena/rankings/records.js";
import { firstBotSeat, gamesPlayed, scoreSoFar } from "../../arena/showdown.js";
import { clipped, lines, type Text } from "../../core/text.js";
import { beatsIn } from "../../games/beats.js";
import type { CompleteGame } from "../../games/game.js";
import { type Outcome, opponentOf, type Seat } from "../../games/position.js";
import { playerName } from "../shared-options.js";
import { REASONS, say, sayReason, sayUnrated, sayVerdict } from "./messages.js";

const HUNDREDTHS = { minimumFractionDigits: 2, maximumFractionDigits: 2, useGrouping: false };

export function seatName(match: Match, seat: Seat): Text {
  const player = match.seats[seat];
  return player ? playerName(player) : say("anyone");
}

export function withoutCounting(game: CompleteGame, moves: readonly string[]): string[] {
  return moves.filter((move) => !game.isCounting?.(move));
}

export function lengthText(game: CompleteGame, moves: readonly string[]): Text {
  if (game.beats) return say("beatCount", { count: beatsIn(moves) });
  return say("moveCount", { count: withoutCounting(game, moves).length });
}

export function signed(value: number, digits = 0): string {
  const size = Math.abs(value).toFixed(digits);
  return `${value < 0 && Number(size) > 0 ? "−" : "+"}${size}`;
}

/** A bot's view of a position, for the side that it was thinking for. */
export function verdictText({ outcome, distance, score, winRate, depth }: Verdict): Text {
  if (outcome && outcome !== "draw" && distance) {
    const count = outcome === "win" ? Math.ceil(distance / 2) : Math.max(1, distance >> 1);
    return sayVerdict(outcome === "win" ? "winIn" : "lossIn", { count });
  }
  if (outcome) return sayVerdict(outcome);
  if (winRate !== undefined) return sayVerdict("winRate", { percent: Math.round(winRate * 100) });
  if (score === undefined) return sayVerdict("none");
  const verdict = [score < 0 ? "−" : "+", { number: Math.abs(score) / 100, format: HUNDREDTHS }];
  return depth ? sayVerdict("depth", { verdict, depth }) : verdict;
}

function reasonText(game: CompleteGame, reason: string): Text {
  if (game.reasons && Object.hasOwn(game.reasons, reason)) return game.reasons[reason];
  return Object.hasOwn(REASONS, reason) ? sayReason(reason as keyof typeof REASONS) : `(${reason})`;
}

export function outcomeText(game: CompleteGame, outcome: Outcome, names: readonly Text[]): Text {
  const { winner, margin } = outcome;
  const reason = reasonText(game, outcome.reason);
  if (winner === null) return say("drawn", { reason });
  const name = names[winner];
  return margin ? say("winsByMargin", { name, reason, margin }) : say("wins", { name, reason });
}

function postingText({ entry, ranking }: Posting): Text | undefined {
  if (ranking?.division !== "members") return undefined;
  const [before, rating] = [ranking.ratingBefore, ranking.standing.rating].map(Math.round);
  const won = say("points", { count: entry.points });
  const points = ranking.capped ? say("capped", { points: won }) : won;
  const change = signed(rating - before);
  return say("ratingChange", { name: ranking.standing.name, rating, change, points });
}

export function resultText(game: CompleteGame, match: Match, result: Result): Text {
  if (result.void) return reasonText(game, result.reason);
  return lines(
    outcomeText(game, result, playersOf(match).map(playerName)),
    result.detail !== undefined && { code: clipped(result.detail, 200) },
    ...(match.postings ?? []).map(postingText),
  );
}

export function seriesText(match: Match, showdown: Showdown): Text | undefined {
  if (showdown.games === 1) return undefined;
  const score = scoreSoFar(match, showdown);
  const seat = firstBotSeat(showdown);
  const over = match.result?.void || gamesPlayed(score) === showdown.games;
  return say(over ? "seriesOver" : "series", {
    number: gamesPlayed(showdown) + 1,
    games: showdown.games,
    first: seatName(match, seat),
    second: seatName(match, opponentOf(seat)),
    firstScore: score.wins + score.draws / 2,
    secondScore: score.losses + score.draws / 2,
  });
}

export function unratedText(match: Match): Text | undefined {
  const reason = unratedBecause(match);
  if (!reason || match.result?.void) return undefined;
  const betweenMembers = match.seats.every((player) => player?.kind === "member");
  if (reason === "help" && betweenMembers && !match.result && match.helped.length === 1) {
    return sayUnrated("helpBetweenMembers", { name: seatName(match, match.helped[0]) });
  }
  return sayUnrated(reason);
}

/** Beats that go on by themselves take the clock's place. */
export function paceText(control: TimeControl, beatMs?: number): Text {
  return beatMs ? say("everyBeat", { time: durationText(beatMs) }) : timeControlText(control);
}
