/** A setting that moves evenly from `first` to `last` as `progress` goes from 0 to 1, and stays there. */
export function between(
  { first, last }: { first: number; last: number },
  progress: number,
): number {
  return first + (last - first) * Math.min(1, progress);
}
