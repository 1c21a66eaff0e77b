import { newId } from "../../core/ids.js";
import { freshSeed } from "../../core/random.js";
import { fullRounds, type Pairing, pairRoundRobin } from "../../jobs/pairing/round-robin.js";
import type { Contender } from "../../jobs/pairing/swiss.js";
import type { Pool } from "../../jobs/pool.js";
import { bracketRounds, pairKnockout } from "./knockout.js";
import type { Board, BoardGame, Head, Tournament } from "./records.js";
import { recordsOf } from "./standings.js";

/** A Swiss round of up to this many is paired sooner than a thread would start. */
const PAIRED_ON_THE_SPOT = 16;

/** A Swiss has by default enough rounds to leave one perfect score, and never more than can be paired. */
export function roundCount({ format, rounds }: Head, players: number): number {
  if (format === "round-robin") return fullRounds(players);
  if (format === "knockout") return bracketRounds(players);
  return Math.min(rounds ?? bracketRounds(players), fullRounds(players));
}

export function newGames({ gamesPerBoard = 1 }: Head): BoardGame[] {
  return Array.from({ length: gamesPerBoard }, () => ({ matchId: newId() }));
}

async function swissRound(tournament: Tournament, pool: Pool): Promise<Pairing[]> {
  const { rounds = 0, round, gamesPerBoard } = tournament.head;
  const rows = recordsOf(tournament).filter(({ entrant }) => !entrant.withdrawn);
  const places = new Map(rows.map(({ seed }, place) => [seed, place]));
  const contenders = rows.map(({ seed, points, meetings }): Contender => {
    const played = meetings.filter(({ opponent }) => opponent !== null);
    const sides = played.map(({ board }) => (board.players[0] === seed ? 0 : 1));
    return {
      points,
      met: played.flatMap(({ opponent }) => places.get(opponent as number) ?? []),
      // A pair of games balances itself.
      sides: gamesPerBoard === 1 ? sides : [],
      hadBye: played.length < meetings.length,
    };
  });
  const question = { contenders, roundsLeft: rounds - round };
  const pairings =
    rows.length <= PAIRED_ON_THE_SPOT
      ? (await import("../../jobs/pairing/swiss.js")).pairSwiss(question)
      : await pool.run("pairSwiss", question, "waiting", tournament.head.guildId);
  return (pairings ?? []).map(([a, b]) => [rows[a].seed, b === null ? null : rows[b].seed]);
}

async function pairingsOf(tournament: Tournament, pool: Pool): Promise<(Pairing | undefined)[]> {
  const { head, entrants } = tournament;
  if (head.round === head.rounds) return [];
  if (head.format === "knockout") return pairKnockout(tournament);
  if (entrants.filter(({ withdrawn }) => !withdrawn).length < 2) return [];
  if (head.format === "swiss") return swissRound(tournament, pool);
  return pairRoundRobin(entrants.length, head.round);
}

/** The boards of the coming round. There are none if the tournament has run its course. */
export async function nextRound(tournament: Tournament, pool: Pool): Promise<Board[]> {
  const { head } = tournament;
  return (await pairingsOf(tournament, pool)).flatMap((pairing, place): Board[] => {
    if (!pairing) return [];
    const games = pairing[1] === null ? [] : newGames(head);
    const about = { round: head.round + 1, number: place + 1, seed: freshSeed() };
    return [{ ...about, players: [...pairing], games }];
  });
}
