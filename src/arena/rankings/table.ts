import { sortInTurns } from "../../core/sort-in-turns.js";
import { hasGames, type Standing } from "./records.js";

export const ORDERS = ["rating", "points"] as const;
export type Order = (typeof ORDERS)[number];

type Comparison = (a: Standing, b: Standing) => number;

const byId: Comparison = (a, b) => (a.id < b.id ? -1 : Number(a.id > b.id));
const BEST_FIRST: Record<Order, Comparison> = {
  rating: (a, b) => b.rating - a.rating || b.points - a.points || byId(a, b),
  points: (a, b) => b.points - a.points || b.rating - a.rating || byId(a, b),
};

function placeIn(sorted: readonly Standing[], standing: Standing, order: Order): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (BEST_FIRST[order](sorted[middle], standing) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** One game's standings in memory. Each order is sorted once, then kept up result by result. */
export class Table {
  private constructor(
    private readonly rows: Map<string, Standing>,
    private readonly sorted: Record<Order, Standing[]>,
    public revision: number,
  ) {}

  /** It is built a little at a time, so that a large one holds up nobody's move. */
  static async of(stored: AsyncIterable<readonly Standing[]>, revision: number): Promise<Table> {
    const rows = new Map<string, Standing>();
    for await (const some of stored) {
      for (const standing of some.filter(hasGames)) rows.set(standing.id, standing);
    }
    const rating = await sortInTurns([...rows.values()], BEST_FIRST.rating);
    const points = await sortInTurns(rating, BEST_FIRST.points);
    return new Table(rows, { rating, points }, revision);
  }

  get size(): number {
    return this.rows.size;
  }

  ordered(order: Order): readonly Standing[] {
    return this.sorted[order];
  }

  /** A player's standing, and its rank from 1. */
  ranked(player: string, order: Order): (Standing & { rank: number }) | undefined {
    const standing = this.rows.get(player);
    return standing && { ...standing, rank: placeIn(this.sorted[order], standing, order) + 1 };
  }

  put(standing: Standing): void {
    const before = this.rows.get(standing.id);
    this.rows.set(standing.id, standing);
    for (const order of ORDERS) {
      const sorted = this.sorted[order];
      const from = before ? placeIn(sorted, before, order) : sorted.length;
      const ahead = placeIn(sorted, standing, order);
      // Only the rows that it passes are moved, which in a large table are few of all.
      const to = ahead > from ? ahead - 1 : ahead;
      const step = Math.sign(to - from);
      for (let at = from; at !== to; at += step) sorted[at] = sorted[at + step];
      sorted[to] = standing;
    }
  }
}
