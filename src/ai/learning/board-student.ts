import type { CompleteGame } from "../../games/game.js";
import { SEATS, type Seat } from "../../games/position.js";
import type { Bot } from "../bot.js";
import type { Grade } from "./card.js";
import { examine } from "./exam.js";
import type { Model } from "./model.js";
import { probe } from "./probe.js";
import type { Student } from "./student.js";

const POINTS_PER_RUN = 40;
const PROBE_GAMES_PER_SEAT = 200;
const GRADING_GAMES_PER_SEAT = 2000;

function graded(game: CompleteGame, { environment, learner }: Model, minimax: Bot): Grade {
  const winRate = (seat: Seat): number =>
    probe(environment, learner.values, seat, GRADING_GAMES_PER_SEAT).winRate;
  const winRates: Grade["winRates"] = [winRate(0), winRate(1)];
  const finding = examine(environment, learner.values, minimax);
  if (typeof finding === "string") return { winRates, verdict: finding };
  const { start, seat, moves } = finding;
  const position = environment.starts().length > 1 ? game.writePosition?.(start) : undefined;
  const written = moves.map((move) => {
    const text = game.writeMove(start, move);
    start.play(move);
    return text;
  });
  return { winRates, verdict: "beaten", line: { position, seat, moves: written } };
}

/** A board game's model, measured against random play and examined by `minimax`. */
export function boardStudent(game: CompleteGame, model: Model, minimax: Bot): Student {
  const { card, environment, learner } = model;
  const starts = environment.starts();
  return {
    card,
    stamina: 1,
    mostPoints: 4 * POINTS_PER_RUN,
    practise: (random, progress) =>
      learner.practise({
        start: random.pick(starts),
        random,
        games: card.games,
        progress,
        minimax,
      }),
    pointIsDue: ({ done, episodes }) =>
      card.games === 1 || done % Math.ceil(episodes / POINTS_PER_RUN) === 0,
    showing() {
      const [first, second] = SEATS.map((seat) =>
        probe(environment, learner.values, seat, PROBE_GAMES_PER_SEAT),
      );
      return {
        winRate: (first.winRate + second.winRate) / 2,
        meanReward: (first.meanReward + second.meanReward) / 2,
      };
    },
    grade: () => graded(game, model, minimax),
    knowledge: () => learner.knowledge(),
    scaffolding: () => learner.scaffolding(),
  };
}
