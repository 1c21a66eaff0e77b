import { setImmediate as nextTurn } from "node:timers/promises";

/** The items handled between two turns of the event loop: a millisecond or two of work. */
const A_TURN = 2000;

/** A merge sort that lets the event loop run. `toSorted` would hold it 100 ms for 100,000 rows. */
export async function sortInTurns<Item>(
  items: readonly Item[],
  compare: (a: Item, b: Item) => number,
): Promise<Item[]> {
  if (items.length <= A_TURN) return items.toSorted(compare);
  const half = items.length >> 1;
  const left = await sortInTurns(items.slice(0, half), compare);
  await nextTurn();
  const right = await sortInTurns(items.slice(half), compare);
  const merged: Item[] = [];
  let [inLeft, inRight] = [0, 0];
  while (inLeft < left.length && inRight < right.length) {
    if (merged.length % (4 * A_TURN) === 0) await nextTurn();
    merged.push(compare(left[inLeft], right[inRight]) <= 0 ? left[inLeft++] : right[inRight++]);
  }
  return merged.concat(left.slice(inLeft), right.slice(inRight));
}
