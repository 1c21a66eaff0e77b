import { seededRandom } from "../../core/random.js";
import { SEATS, type Seat } from "../../games/position.js";
import { MOST_POINTS } from "../learning/card.js";
import type { Enrolment, Student } from "../learning/student.js";
import { arrayOf } from "../nn/archive.js";
import { METHODS } from "./methods.js";
import { fightOut, mustered, scoreOf, type Tactic } from "./tactic.js";
import { trainer } from "./trainer.js";

const GAMES_PER_POINT = 100;
const GRADING_GAMES_PER_SEAT = 100;
const STAMINA = 6;

function winRate(tactic: Tactic, seat: Seat): number {
  const random = seededRandom(-1 - seat);
  const tactics = seat === 0 ? ([tactic, trainer] as const) : ([trainer, tactic] as const);
  let wins = 0;
  for (let game = 0; game < GRADING_GAMES_PER_SEAT; game++) {
    wins += Math.floor(
      scoreOf(fightOut(tactics, [mustered(random), mustered(random)], random), seat),
    );
  }
  return wins / GRADING_GAMES_PER_SEAT;
}

/** A Towers model. Its curve is of its own battles of training against `trainer` at equal levels. */
export function towersStudent({ card, from }: Enrolment): Student {
  const method = METHODS[card.preset];
  const learner = method.learner(from);
  const paused = typeof from !== "number" && card.run;
  let [battles, wins, rewards] = paused ? arrayOf(from, "tally", 3) : [0, 0, 0];
  card.rival = "trainer";
  return {
    card,
    stamina: STAMINA,
    mostPoints: MOST_POINTS,
    practise(random, progress) {
      const { explored, showing } = learner.practise({ random, games: card.games, progress });
      if (!showing) return explored;
      battles++;
      wins += Math.floor(showing.score);
      rewards += showing.reward;
      return explored;
    },
    pointIsDue: () => card.games % GAMES_PER_POINT === 0,
    showing() {
      const mean = (sum: number): number => Number((sum / Math.max(1, battles)).toFixed(4));
      const point = { winRate: mean(wins), meanReward: mean(rewards) };
      [battles, wins, rewards] = [0, 0, 0];
      return point;
    },
    grade() {
      const tactic = method.tactic(learner.knowledge());
      const [first, second] = SEATS.map((seat) => winRate(tactic, seat));
      return { winRates: [first, second] };
    },
    knowledge: () => learner.knowledge(),
    scaffolding: () => ({
      ...learner.scaffolding(),
      tally: Float64Array.of(battles, wins, rewards),
    }),
  };
}
