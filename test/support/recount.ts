interface Played {
  readonly round: number | string;
  readonly first: string;
  readonly second: string;
  /** The first's, then the second's. */
  readonly points: readonly number[];
}

/** Standings from nothing but games and byes. It shares no code with the tournaments that it checks. */
export function recount(
  names: readonly string[],
  games: readonly Played[],
  byes: readonly { name: string; points: number }[] = [],
) {
  const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
  const gamesOf = (name: string) =>
    games.flatMap(({ round, first, second, points }) => {
      if (name === first) return { round, opponent: second, points: points[0] };
      return name === second ? { round, opponent: first, points: points[1] } : [];
    });
  const total = (name: string) =>
    sum([...gamesOf(name), ...byes.filter((bye) => bye.name === name)].map(({ points }) => points));
  const rows = names.map((name) => {
    const opponents = new Map(gamesOf(name).map(({ round, opponent }) => [round, opponent]));
    return {
      name,
      points: total(name),
      buchholz: sum([...opponents.values()].map(total)),
      sonneborn_berger: sum(
        gamesOf(name).map(({ opponent, points }) => total(opponent) * [0, 0.5, 1][points]),
      ),
    };
  });
  const worth = (row: (typeof rows)[number]) =>
    row.points * 1e10 + row.buchholz * 1e5 + row.sonneborn_berger;
  return rows.map((row) => ({
    ...row,
    rank: 1 + rows.filter((other) => worth(other) > worth(row)).length,
  }));
}

/** The same columns of exported standings, in the order of `names`. */
export function counted(names: readonly string[], standings: readonly Record<string, string>[]) {
  return names.map((name) => {
    const row = standings.find((each) => each.name === name);
    const columns = ["points", "buchholz", "sonneborn_berger", "rank"];
    return {
      name,
      ...Object.fromEntries(columns.map((column) => [column, Number(row?.[column])])),
    };
  });
}
