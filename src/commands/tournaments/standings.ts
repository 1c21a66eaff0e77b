import type { Arena } from "../../arena/arena.js";
import type { Tournament } from "../../arena/tournaments/records.js";
import { type Row, standingsOf } from "../../arena/tournaments/standings.js";
import { joined, lines, type Text } from "../../core/text.js";
import { pagerRows } from "../shared-options.js";
import { pressId, type View } from "../view.js";
import { crosstableOf } from "./crosstable.js";
import { say } from "./messages.js";
import { pageOf, shortName, stateText, stillIn } from "./wording.js";

const PAGE_LENGTH = 12;

function rowText({ rank, entrant, points, buchholz, sonnebornBerger }: Row): Text {
  const row = say("row", {
    number: rank,
    name: shortName(entrant.player),
    points,
    buchholz,
    sonnebornBerger,
  });
  return joined([row, entrant.withdrawn && say("withdrawn")], " · ");
}

function winnerText({ head }: Tournament, standings: readonly Row[]): Text | false {
  const winners = standings.filter(({ rank }) => rank === 1);
  const { reached, points } = winners[0];
  const hasWon = head.format === "knockout" ? reached > (head.rounds ?? 0) : points > 0;
  if (head.status !== "finished" || !hasWon) return false;
  const name = shortName(winners[0].entrant.player);
  return winners.length === 1 ? say("winner", { name }) : say("winners", { count: winners.length });
}

/** Before the first round there is only the list of entrants. */
function entrantsView(tournament: Tournament, wanted?: string | number): View {
  const { head } = tournament;
  const players = stillIn(tournament);
  const { page, pages, start, items } = pageOf(players, PAGE_LENGTH, wanted);
  return {
    text: lines(
      say("title", { name: head.name, state: stateText(head) }),
      ...items.map((player, index) =>
        say("entrant", { number: start + index + 1, name: shortName(player) }),
      ),
    ),
    note: joined(
      [say("entrantCount", { count: players.length }), pages > 1 && say("pageOf", { page, pages })],
      " · ",
    ),
    rows: pagerRows(page, pages, "tournament-standings", head.id),
  };
}

/** A page of the table. The asker's own best row is added if it is on another. */
export function standingsView(
  arena: Arena,
  tournament: Tournament,
  wanted?: string | number,
  askerId?: string,
): View {
  const { head } = tournament;
  if (head.round === 0) return entrantsView(tournament, wanted);
  const standings = standingsOf(tournament);
  const shown = pageOf(standings, PAGE_LENGTH, wanted);
  const { page, pages, items } = shown;
  const own = standings.find(({ entrant }) => askerId !== undefined && entrant.ownerId === askerId);
  const pairings = {
    id: pressId("tournament-pairings", head.id, head.round),
    label: say("pairingsButton"),
  };
  return {
    text: lines(
      say("title", { name: head.name, state: stateText(head) }),
      winnerText(tournament, standings),
      ...items.map(rowText),
      own && !items.includes(own) && ["…\n", rowText(own)],
    ),
    note: joined([pages > 1 && say("pageOf", { page, pages }), say("legend")], " · "),
    figure: {
      alt: say("crosstable"),
      async image(language) {
        const bytes = await arena.pool.run(
          "crosstable",
          crosstableOf(tournament, standings, shown, language),
          "waiting",
          head.guildId,
        );
        return { name: "crosstable.png", bytes };
      },
    },
    rows: [[...pagerRows(page, pages, "tournament-standings", head.id).flat(), pairings]],
  };
}
