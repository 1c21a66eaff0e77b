import { stringify } from "csv-stringify/sync";
import type { UploadedEngine } from "../../arena/engines/shelf.js";
import { type Player, playerKey } from "../../arena/player.js";
import { fixturesOf } from "../../arena/tournaments/fixture.js";
import type { Entrant, Tournament } from "../../arena/tournaments/records.js";
import { boardPoints, gamePoints } from "../../arena/tournaments/scoring.js";
import { standingsOf } from "../../arena/tournaments/standings.js";

type Line = readonly (string | number | undefined)[];

const MONTH =
  "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?";
/** What a spreadsheet would turn into a truth value, an error, a number, a date or a time. */
const LIKE_A_VALUE = new RegExp(
  `^(true$|false$|#|(?=.*\\p{Nd})(\\P{L}|${MONTH}|[ap]m|(?<=\\d)e(?=[-+\\d]))+$)`,
  "iu",
);

/** A leading apostrophe is the mark of text. The library adds it to what would be a formula. */
function asText(text: string): string {
  return LIKE_A_VALUE.test(text) ? `'${text}` : text;
}

function csv(columns: string, rows: readonly Line[]): string {
  return stringify([...rows], {
    columns: columns.split(" "),
    header: true,
    bom: true,
    record_delimiter: "windows",
    quoted_string: true,
    escape_formulas: true,
    cast: { string: asText },
  });
}

function named(player?: Player): Line {
  return [player?.name, player && playerKey(player)];
}

/** A line for each game with a result, and for each bye. `first` has the game's first seat. */
export function resultsCsv(tournament: Tournament): string {
  const { head, entrants, boards } = tournament;
  const games = fixturesOf(tournament).flatMap(({ board, place, players, game }): Line[] => {
    if (!game.result) return [];
    const { score, reason } = game.result;
    const where = [board.round, board.number, place[1] + 1];
    return [[...where, ...players.flatMap(named), ...gamePoints(score), reason, game.matchId]];
  });
  const byes = boards
    .filter(({ players }) => players[1] === null)
    .map((board): Line => {
      const players = [entrants[board.players[0]].player, undefined].flatMap(named);
      return [
        board.round,
        board.number,
        undefined,
        ...players,
        boardPoints(head, board)[0],
        undefined,
        "bye",
        undefined,
      ];
    });
  return csv(
    "round board game first first_id second second_id first_points second_points reason match",
    [...games, ...byes].sort((a, b) => Number(a[0]) - Number(b[0]) || Number(a[1]) - Number(b[1])),
  );
}

/** `uploads` are the guild's engines, which know their authors' names. */
export function standingsCsv(tournament: Tournament, uploads: readonly UploadedEngine[]): string {
  const authors = new Map(uploads.map(({ owner }) => [owner.id, owner.name]));
  const authorOf = ({ player, ownerId }: Entrant): Line =>
    player.kind === "bot" && ownerId ? [authors.get(ownerId), ownerId] : [undefined, undefined];
  return csv(
    "rank name id seed points buchholz sonneborn_berger wins draws losses withdrawn forfeits author author_id",
    standingsOf(tournament).map(({ entrant, ...row }) => [
      ...[row.rank, ...named(entrant.player), row.seed + 1],
      ...[row.points, row.buchholz, row.sonnebornBerger, row.wins, row.draws, row.losses],
      ...[entrant.withdrawn ? "yes" : "no", row.forfeits, ...authorOf(entrant)],
    ]),
  );
}
