import type { Bot } from "../../ai/bot.js";
import { catalogEntry } from "../../catalog.js";
import { type Random, seededRandom } from "../../core/random.js";
import type { Setup } from "../../games/game.js";
import type { Position } from "../../games/position.js";
import { replay } from "../../games/setup.js";
import type { Opening } from "./play-game.js";

const LEVEL_SCORE = 70;
const JUDGE_DEPTH = 4;
const ATTEMPTS = 50;

function isLevel(judge: Bot, position: Position, random: Random): boolean {
  const limits = { movetime: Infinity, maxDepth: JUDGE_DEPTH, maxNodes: 20_000, now: () => 0 };
  const thinking = { seat: position.turn, random, analysing: true, ...limits };
  const { outcome, score = 0 } = judge.choose(position, thinking);
  return outcome === undefined && Math.abs(score) <= LEVEL_SCORE;
}

/** Makes the next opening each time it is called. The setup's seed decides them all. */
export async function variedOpenings(
  source: string,
  base: Setup,
  plies?: number,
): Promise<() => Opening> {
  const entry = catalogEntry(source);
  const game = await entry.game();
  const recipe = game.openings;
  const applies = recipe && base.position === undefined && (recipe.suits?.(base.options) ?? true);
  const length = plies ?? (applies ? recipe.plies : 0);
  // A bot of its own: what one remembers from playing would change its verdicts.
  const judge = length > 0 && recipe?.weighed && (await (await entry.bots()).makers.best());
  const random = seededRandom(base.seed);

  function attempt(setup: Setup): string[] | undefined {
    const position = replay(game, setup, []);
    const moves: string[] = [];
    while (moves.length < length && !position.negotiating?.()) {
      const written = position.legalMoves().map((move) => game.writeMove(position, move));
      const allowed = written.filter((move) => recipe?.allows?.(position, move) ?? true);
      const move = random.pick(allowed.length > 0 ? allowed : written);
      position.play(game.readMove(position, move));
      moves.push(move);
      if (position.outcome()) return undefined;
    }
    return !judge || isLevel(judge, position, random) ? moves : undefined;
  }

  return () => {
    const setup = { ...base, seed: random.below(2 ** 31) };
    for (let tries = 0; tries < ATTEMPTS; tries++) {
      const moves = attempt(setup);
      if (moves) return { setup, moves };
    }
    return { setup, moves: [] };
  };
}
