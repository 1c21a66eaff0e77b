/** Searches take turns on a thread, so all its bots share the memory that none needs between moves. */

/** Room for the history of any built-in game. Pages that are never written cost nothing. */
const USUAL_COUNTERS = 1 << 21;

const lists = new Map<string, Int32Array>();
let counters = new Int16Array(0);

export function scratchList(use: string, ply: number, length: number): Int32Array {
  return lists.getOrInsertComputed(`${use} ${ply} ${length}`, () => new Int32Array(length));
}

/** For a search that begins by clearing them. */
export function scratchCounters(length: number): Int16Array {
  if (counters.length < length) counters = new Int16Array(Math.max(length, USUAL_COUNTERS));
  return counters.subarray(0, length);
}
