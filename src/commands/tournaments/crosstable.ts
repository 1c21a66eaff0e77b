import type { Tournament } from "../../arena/tournaments/records.js";
import { isPlayedOut } from "../../arena/tournaments/scoring.js";
import type { Meeting, Row } from "../../arena/tournaments/standings.js";
import type { Language } from "../../core/language.js";
import { plain } from "../../core/text.js";
import type { Cell, Crosstable } from "../../render/crosstable.js";
import { say } from "./messages.js";
import type { Page } from "./wording.js";

function cellOf({ board, opponent, points, against }: Meeting, caption?: string): Cell {
  if (opponent === null) return { tone: "none", text: points ? `${points}` : "", caption };
  if (!isPlayedOut(board)) return { tone: "none", text: "…", caption };
  const tone = points > against ? "won" : points === against && points > 0 ? "level" : "lost";
  return { tone, text: `${points}`, caption };
}

/** A round robin has a column for each opponent. The other formats have one for each round. */
export function crosstableOf(
  { head }: Tournament,
  standings: readonly Row[],
  page: Page<Row>,
  language?: Language,
): Crosstable {
  const numbers = new Map(standings.map(({ seed }, index) => [seed, index + 1]));
  const rounds = Array.from({ length: head.round }, (_, index) => index + 1);
  const byOpponent = head.format === "round-robin";

  function cellsOf({ meetings, seed }: Row): (Cell | null)[] {
    if (byOpponent) {
      return standings.map((other) => {
        const meeting = meetings.find(({ opponent }) => opponent === other.seed);
        return meeting ? cellOf(meeting) : other.seed === seed ? null : { tone: "none", text: "" };
      });
    }
    return rounds.map((round) => {
      const meeting = meetings.find(({ board }) => board.round === round);
      if (!meeting) return null;
      const number = numbers.get(meeting.opponent ?? -1);
      return cellOf(
        meeting,
        plain(number ? say("opponentCell", { number }) : say("byeCell"), language),
      );
    });
  }

  return {
    columns: byOpponent
      ? standings.map((_, index) => `${index + 1}`)
      : rounds.map((round) => plain(say("roundColumn", { round }), language)),
    total: plain(say("pointsColumn"), language),
    lines: page.items.map((row, index) => ({
      number: page.start + index + 1,
      name: row.entrant.player.name,
      cells: cellsOf(row),
      total: row.points,
      faded: row.entrant.withdrawn,
    })),
  };
}
