import { z } from "zod";
import type { Key, RecordKind, Store } from "./store.js";

export const PAGE_SIZE = 25;
/** Enough to hide the round trips, and too few for somebody's move to queue long behind them. */
const PAGES_AT_ONCE = 8;

/** A list kept in pages, so that changing an item costs the same at any length. */
export class PagedList<Item> {
  readonly #pages: RecordKind<Item[]>;

  constructor(
    private readonly store: Store,
    { name, version, schema }: RecordKind<Item>,
  ) {
    this.#pages = { name, version, schema: z.array(schema) };
  }

  /** Replaces an item or adds the next one. Doing so twice changes nothing. */
  async put(list: Key, index: number, item: Item): Promise<void> {
    await this.store.update(this.#pages, [...list, Math.floor(index / PAGE_SIZE)], (page = []) => {
      page[index % PAGE_SIZE] = item;
      return page;
    });
  }

  /** The items from `start` up to, and without, `end`. */
  async slice(list: Key, start: number, end: number): Promise<Item[]> {
    const items: Item[] = [];
    for await (const some of this.read(list, start, end)) items.push(...some);
    return items;
  }

  /** The same, as they arrive. */
  async *read(list: Key, start: number, end: number): AsyncGenerator<Item[]> {
    const pages = Math.ceil(end / PAGE_SIZE);
    for (let first = Math.floor(start / PAGE_SIZE); first < pages; first += PAGES_AT_ONCE) {
      const reads = Array.from({ length: Math.min(PAGES_AT_ONCE, pages - first) }, (_, index) =>
        this.store.get(this.#pages, [...list, first + index]),
      );
      const items = (await Promise.all(reads)).flatMap((page = []) => page);
      const offset = first * PAGE_SIZE;
      yield items.slice(Math.max(0, start - offset), end - offset);
    }
  }
}
