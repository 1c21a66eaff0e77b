import type { Position } from "../../games/position.js";
import type { Bot } from "../bot.js";
import { mctsBot } from "../search/any-game.js";
import { learnerFor } from "./course.js";
import type { Subject } from "./environment.js";
import { greedy } from "./learner.js";
import { type Model, readModel, startingModel } from "./model.js";
import type { LearnedBot } from "./names.js";

/** Half of plain UCT's exploration. With less, the search trusts the network's blind spots. */
const GUIDED_SEARCH = { exploration: 0.35, priorVisits: 1, simulations: 20_000 };

/** From a learner's scale, −1 to 1, to a search's, 0 to 1. */
function asWinRate(value: number): number {
  return Math.min(1, Math.max(0, (value + 1) / 2));
}

/** Plays the model's best move, and never explores. */
function greedyBot({ environment, learner }: Model): Bot {
  return {
    choose(position) {
      const seen = environment.observe(position);
      const values = learner.values(seen);
      const best = greedy(seen, values);
      return { move: seen.moves[best], winRate: asWinRate(values[best]) };
    },
  };
}

/** Tree search with the model's values for its priors, and in place of playouts. */
function guidedBot({ environment, learner }: Model): Bot {
  const values = learner.evenValues ?? learner.values;
  return mctsBot({
    ...GUIDED_SEARCH,
    priors(position, moves) {
      const seen = environment.observe(position);
      const worth = values(seen);
      return moves.map((move) => asWinRate(worth[seen.moves.indexOf(move)]));
    },
    leafValue: (position) => asWinRate(Math.max(...values(environment.observe(position)))),
  });
}

/** A bot that plays from `file` in that model's variant, and from the starting model elsewhere. */
export function learnedBot<Move, P extends Position<Move>>(
  subject: Subject<Move, P>,
  name: LearnedBot,
  file?: Uint8Array,
): Bot<Move, P> {
  const playing = (name === "qmcts" ? guidedBot : greedyBot) as (model: Model) => Bot<Move, P>;
  const own = file && readModel(subject, file);
  const bots = new Map(own ? [[own.environment, playing(own)]] : []);
  return {
    choose(position, thinking) {
      const environment = subject.environmentOf(position);
      const bot = bots.getOrInsertComputed(environment, () =>
        playing(startingModel(subject, environment.variant, learnerFor(environment, name))),
      );
      return bot.choose(position, thinking);
    },
  };
}
