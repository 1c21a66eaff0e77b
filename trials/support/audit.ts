import { MATCH, type Match, unratedBecause } from "../../src/arena/match.js";
import type { HistoryEntry } from "../../src/arena/rankings/records.js";
import { createArcade } from "../../src/index.js";
import { openStore } from "../../src/store/connect.js";
import type { Acknowledged } from "./crowd.js";
import { atLeast, type Finding, none, timed } from "./trial.js";

/** Every record of a kind, read from outside the bot, with its key. */
async function readAll<Value>(url: string, kind: string): Promise<[readonly string[], Value][]> {
  const store = await openStore(url);
  const records: [readonly string[], Value][] = [];
  for (const key of await store.keys({ name: kind })) {
    records.push([key, (await store.unchecked({ kind, key })) as Value]);
  }
  await store.close();
  return records;
}

export async function readMatches(url: string): Promise<Match[]> {
  return (await readAll(url, MATCH.name)).map(([, record]) => MATCH.schema.parse(record));
}

/** Each move must be in its match, at its place. The crowd never takes one back. */
export function auditMoves(moves: readonly Acknowledged[], matches: readonly Match[]): Finding[] {
  const byId = new Map(matches.map((match) => [match.id, match]));
  const lost = moves.flatMap(({ matchId, revision, move }) => {
    const match = byId.get(matchId);
    if (!match) return `${matchId} is gone`;
    // Accepting a challenge raises the revision without a move, and so does the end.
    const accepted = match.revision - match.moves.length - Number(match.status === "over");
    const saved = match.moves[revision - accepted];
    // While Go is being counted, a saved move also says whose it is.
    const same = saved === move || saved?.replace(/^[bw]:/, "") === move;
    return same ? [] : `${matchId} at revision ${revision}: ${move}, saved as ${saved}`;
  });
  return [atLeast("Moves acknowledged", moves.length, 1), none("Of those, lost", lost)];
}

function tally(names: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

function differences(due: readonly string[], found: readonly string[]): string[] {
  const [dueCounts, foundCounts] = [tally(due), tally(found)];
  return [...new Set([...due, ...found])].flatMap((name) => {
    const [want, have] = [dueCounts.get(name) ?? 0, foundCounts.get(name) ?? 0];
    return want === have ? [] : `${name}: ${have} times, not ${want}`;
  });
}

/** Recounts members' histories and leaderboards from the finished matches. The bot must be down. */
export async function auditResults(url: string): Promise<Finding[]> {
  const matches = await readMatches(url);
  const finished = matches.filter(({ result }) => result && !result.void);
  const sides = finished.flatMap((match) =>
    match.seats.flatMap((player, seat) => {
      const winner = match.result?.winner;
      const result = winner === null ? "draw" : winner === seat ? "win" : "loss";
      return player?.kind === "member" ? { match, member: player.id, result } : [];
    }),
  );

  const pages = await readAll<HistoryEntry[]>(url, "history");
  const inHistories = pages
    .filter(([key]) => !key.at(-2)?.startsWith("bot:"))
    .flatMap(([key, page]) =>
      page.map((entry) => `${key.at(-2)} ${entry.result} ${entry.matchId}`),
    );

  const arcade = await createArcade({ store: url });
  const inTables: string[] = [];
  for (const table of new Set(matches.map(({ guildId, game }) => `${guildId} ${game}`))) {
    const [guildId, game] = table.split(" ");
    for (const row of await arcade.leaderboard({ guildId, game, limit: Infinity })) {
      for (const [result, count] of Object.entries({
        win: row.wins,
        draw: row.draws,
        loss: row.losses,
      })) {
        inTables.push(...Array(count).fill(`${row.id} ${result} in ${game}`));
      }
    }
  }
  await arcade.close();

  const played = sides.map(({ match, member, result }) => `${member} ${result} ${match.id}`);
  const rated = sides
    .filter(({ match }) => unratedBecause(match) === undefined)
    .map(({ match, member, result }) => `${member} ${result} in ${match.game}`);
  return [
    ...timed(atLeast("Games finished", finished.length, 1)),
    none("Results missing or doubled in histories", differences(played, inHistories)),
    none("Results missing or doubled in leaderboards", differences(rated, inTables)),
    none(
      "Games called off",
      matches
        // The crowd loses sight of a game whose start went unanswered, and a battle soon lapses.
        .filter(({ result }) => result?.void && result.reason !== "expired")
        .map(({ id, result }) => `${id}: ${result?.reason}`),
    ),
  ];
}
