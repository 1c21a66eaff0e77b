import { SEATS } from "../../games/position.js";
import { POINTS } from "../rankings/postings.js";
import { survivorOf } from "./knockout.js";
import type { Board, Entrant, Tournament } from "./records.js";
import { boardPoints, gamePoints, seatedAt } from "./scoring.js";

/** One player's round. A bye has no opponent. */
export interface Meeting {
  readonly board: Board;
  readonly opponent: number | null;
  readonly points: number;
  readonly against: number;
}

export interface Row {
  /** The place in the field, from 0. */
  readonly seed: number;
  readonly entrant: Entrant;
  readonly meetings: Meeting[];
  /** From 1. Players who are equal in everything share it. */
  rank: number;
  /** In a knockout, the furthest round earned. The winner's is one past the final. */
  reached: number;
  points: number;
  /** The sum of the opponents' points. */
  buchholz: number;
  /** The opponent's points for each game won, and half of them for each game drawn. */
  sonnebornBerger: number;
  wins: number;
  draws: number;
  losses: number;
  /** The losses that were not played out. */
  forfeits: number;
}

const FORFEITS = ["timeout", "illegal-move", "crash", "no-show"];
const BLANK = { rank: 0, reached: 0, points: 0, buchholz: 0, sonnebornBerger: 0 };

function tally(rows: readonly Row[], board: Board): void {
  for (const [game, { result }] of board.games.entries()) {
    if (!result) continue;
    for (const seat of SEATS) {
      const points = gamePoints(result.score)[seat];
      const column = points === POINTS.win ? "wins" : points === POINTS.draw ? "draws" : "losses";
      const row = rows[seatedAt(board, game)[seat]];
      row[column]++;
      if (column === "losses" && FORFEITS.includes(result.reason)) row.forfeits++;
    }
  }
}

/** Everyone's record in seeding order, without tie-breaks or ranks. */
export function recordsOf({ head, entrants, boards }: Tournament): Row[] {
  const rows = entrants.map(
    (entrant, seed): Row => ({
      ...BLANK,
      seed,
      entrant,
      meetings: [],
      wins: 0,
      draws: 0,
      losses: 0,
      forfeits: 0,
    }),
  );
  for (const board of boards) {
    const won = boardPoints(head, board);
    for (const [side, player] of board.players.entries()) {
      if (player === null) continue;
      const [row, opponent] = [rows[player], board.players[1 - side]];
      row.meetings.push({ board, opponent, points: won[side], against: won[1 - side] });
      row.points += won[side];
      if (head.format !== "knockout") continue;
      row.reached = board.round + Number(survivorOf(head, board) === player);
    }
    tally(rows, board);
  }
  return rows;
}

function bestFirst(a: Row, b: Row): number {
  return (
    b.reached - a.reached ||
    b.points - a.points ||
    b.buchholz - a.buchholz ||
    b.sonnebornBerger - a.sonnebornBerger
  );
}

/** The standings, best first, from the results so far. A bye adds nothing to a tie-break. */
export function standingsOf(tournament: Tournament): Row[] {
  const rows = recordsOf(tournament);
  for (const row of rows) {
    for (const { board, opponent, points } of row.meetings) {
      if (opponent === null || !board.games.some(({ result }) => result)) continue;
      row.buchholz += rows[opponent].points;
      row.sonnebornBerger += (rows[opponent].points * points) / POINTS.win;
    }
  }
  rows.sort(bestFirst);
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    row.rank = above && bestFirst(above, row) === 0 ? above.rank : index + 1;
  }
  return rows;
}
