import { alike, type Detection, overlap, type Thing } from "./detection.js";

/** A detection is right if it overlaps a like thing by this much. */
const LEAST_OVERLAP = 0.5;

/** What one picture holds, and what was found in it. */
export interface Trial {
  readonly things: readonly Thing[];
  readonly detections: readonly Detection[];
}

/** A detection, and the thing that it found, if any. */
export interface Verdict {
  readonly detection: Detection;
  readonly thing?: Thing;
}

/** From the surest down, each detection claims the unclaimed thing that it overlaps most. */
export function verdictsOf({ things, detections }: Trial): Verdict[] {
  const unclaimed = new Set(things);
  return detections
    .toSorted((a, b) => b.confidence - a.confidence)
    .map((detection) => {
      const fit = ({ box }: Thing): number => overlap(box, detection.box);
      const [thing] = [...unclaimed]
        .filter((each) => alike(each, detection) && fit(each) >= LEAST_OVERLAP)
        .sort((a, b) => fit(b) - fit(a));
      unclaimed.delete(thing);
      return { detection, thing };
    });
}

/** The area under the curve of precision against recall, interpolated at all points. */
function averagePrecision(verdicts: readonly Verdict[], things: number): number {
  const ranked = verdicts.toSorted((a, b) => b.detection.confidence - a.detection.confidence);
  const precisions: number[] = [];
  for (const [rank, { thing }] of ranked.entries()) {
    if (thing) precisions.push((precisions.length + 1) / (rank + 1));
  }
  let [best, area] = [0, 0];
  for (const precision of precisions.reverse()) {
    best = Math.max(best, precision);
    area += best / things;
  }
  return area;
}

/** AP@0.5 of each kind that appears, and their mean. A wrong team makes a detection wrong. */
export function meanAveragePrecision(trials: readonly Trial[]): {
  mean: number;
  byKind: Map<number, number>;
} {
  const verdicts = trials.flatMap(verdictsOf);
  const kinds = trials.flatMap(({ things }) => things.map(({ kind }) => kind));
  const byKind = new Map<number, number>();
  for (const kind of new Set(kinds.toSorted((a, b) => a - b))) {
    const own = verdicts.filter(({ detection }) => detection.kind === kind);
    byKind.set(kind, averagePrecision(own, kinds.filter((each) => each === kind).length));
  }
  return { mean: byKind.values().reduce((sum, each) => sum + each, 0) / byKind.size, byKind };
}
