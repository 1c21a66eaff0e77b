import { LRUCache } from "lru-cache";

/** Keeps the `most` entries that were last used. Given `max`, the library makes room for all at once. */
export function recent<Value extends {}>(most: number, ttl?: number): LRUCache<string, Value> {
  return new LRUCache({ maxSize: most, sizeCalculation: () => 1, ttl });
}
