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
  readonly #sorted = new Map<Order, Standing[]>();
  readonly #rows: Map<string, Standing>;

  constructor(
    stored: readonly Standing[],
    public revision: number,
  ) {
    this.#rows = new Map(stored.filter(hasGames).map((standing) => [standing.id, standing]));
  }

  get size(): number {
    return this.#rows.size;
  }

  ordered(order: Order): readonly Standing[] {
    const sorted = this.#sorted.get(order) ?? [...this.#rows.values()].sort(BEST_FIRST[order]);
    this.#sorted.set(order, sorted);
    return sorted;
  }

  /** A player's standing, and its rank from 1. */
  ranked(player: string, order: Order): (Standing & { rank: number }) | undefined {
    const standing = this.#rows.get(player);
    return standing && { ...standing, rank: placeIn(this.ordered(order), standing, order) + 1 };
  }

  put(standing: Standing): void {
    const before = this.#rows.get(standing.id);
    this.#rows.set(standing.id, standing);
    for (const [order, sorted] of this.#sorted) {
      if (before) sorted.splice(placeIn(sorted, before, order), 1);
      sorted.splice(placeIn(sorted, standing, order), 0, standing);
    }
  }
}
