import { seededRandom } from "../../core/random.js";
import type { Student } from "./student.js";

/** Sets the student a run of more games. */
export function beginRun({ card }: Student, episodes: number, seed: number): void {
  card.seed = seed;
  card.run = { episodes, done: 0, explored: 0 };
}

function addPoint(student: Student, explored: number): void {
  const { card } = student;
  const sinceLast = card.games - (card.curve.at(-1)?.games ?? 0);
  if (card.curve.length >= student.mostPoints) {
    card.curve = card.curve.filter((_, at) => at % 2 === 0);
  }
  const exploration = Math.min(1, explored / Math.max(1, sinceLast));
  card.curve.push({ games: card.games, ...student.showing(), exploration });
}

/**
 * Goes on with the student's run for about `milliseconds`, or until it is done and so taken off the
 * card. Each game has its own seed, so where a run pauses makes no difference to the model. Returns
 * the time spent on training itself, without the probes for the curve.
 */
export function continueRun(student: Student, milliseconds: number, now: () => number): number {
  const { card } = student;
  const { run } = card;
  if (!run) return 0;
  const firstSeed = seededRandom(card.seed).below(2 ** 31);
  const started = now();
  let probing = 0;
  do {
    run.explored += student.practise(seededRandom(firstSeed + card.games), run.done / run.episodes);
    card.games++;
    run.done++;
    if (student.pointIsDue(run) || run.done === run.episodes) {
      const paused = now();
      addPoint(student, run.explored);
      run.explored = 0;
      probing += now() - paused;
    }
  } while (run.done < run.episodes && now() - started < milliseconds * student.stamina);
  if (run.done === run.episodes) card.run = undefined;
  return now() - started - probing;
}
