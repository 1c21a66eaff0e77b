import { available, type Piles, type Take, takeFrom } from "./position.js";

/** Below this, the floor of a double's square root is exact. */
const EXACT_ROOTS = 2n ** 52n;

/** ⌊√n⌋. The root of the upper half of the digits is one Newton step from the answer. */
function isqrt(n: bigint): bigint {
  if (n < EXACT_ROOTS) return BigInt(Math.floor(Math.sqrt(Number(n))));
  const quarterOfBits = BigInt(n.toString(16).length - 2);
  const guess = isqrt(n >> (2n * quarterOfBits)) << quarterOfBits;
  const root = (guess + n / guess) / 2n;
  return root * root > n ? root - 1n : root;
}

/** ⌊kφ⌋. Integers only: doubles first go wrong at k = 102,334,155. */
function lowerPile(k: bigint): bigint {
  return (k + isqrt(5n * k * k)) / 2n;
}

/** The one losing position whose piles differ by `gap`, smaller pile first. */
export function losingPair(gap: bigint): Piles {
  const lower = lowerPile(gap);
  return [lower, lower + gap];
}

export function gapOf([a, b]: Piles): bigint {
  return a < b ? b - a : a - b;
}

/** Whether the player to move loses against perfect play. */
export function isLost(piles: Piles): boolean {
  return available(piles, "both") === lowerPile(gapOf(piles));
}

/** Every number is in exactly one losing pair; this is the other number in it. */
function partner(pile: bigint): bigint {
  // ⌊n/φ⌋ = ⌊nφ⌋ − n.
  const gap = lowerPile(pile + 1n) - (pile + 1n);
  return lowerPile(gap) === pile ? pile + gap : lowerPile(pile) - pile;
}

/** The moves that leave a losing position, at most one a source, those that take most first. */
export function winningTakes(piles: Piles): Take[] {
  const [a, b] = piles;
  const takes = [
    takeFrom("A", a - partner(b)),
    takeFrom("B", b - partner(a)),
    takeFrom("both", available(piles, "both") - lowerPile(gapOf(piles))),
  ];
  const total = ([fromA, fromB]: Take): bigint => fromA + fromB;
  return takes.filter((take) => total(take) > 0n).sort((x, y) => Number(total(y) - total(x)));
}
