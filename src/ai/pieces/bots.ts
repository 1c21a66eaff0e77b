import { MAX_MOVES, type Move } from "../../games/pieces/encoding.js";
import { NO_PROGRESS_PLIES, type PiecePosition } from "../../games/pieces/position.js";
import type { Bot, Bots, Choice, Thinking } from "../bot.js";
import { randomBot } from "../random-bot.js";
import { SURE } from "../search/score.js";
import { type Found, type RootOptions, Searcher } from "../search/searcher.js";
import type { Book } from "./book.js";
import { Evaluator } from "./evaluator.js";
import { misjudgement, ShortSightedGame, SKILLS, type Skill } from "./levels.js";
import { type Lore, PieceGame } from "./piece-game.js";
import { TRAITS } from "./traits.js";
import { shippedWeights } from "./weights.js";

/** The table does not know the no-progress count, so a mate that may come too late is no proof. */
function withinDrawLimit(position: PiecePosition, found: Found): Found {
  const { outcome, distance = 0, ...rest } = found;
  if (position.quietPlies + distance <= NO_PROGRESS_PLIES || !outcome) return found;
  return { ...rest, score: outcome === "win" ? SURE : -SURE };
}

/** A chess or xiangqi player of one level. */
export class PieceBot implements Bot<Move, PiecePosition> {
  readonly #lore: Lore;
  readonly #skill: Skill;
  readonly #book?: Book;
  readonly #evaluator: Evaluator;
  readonly #searcher: Searcher;

  constructor(lore: Lore, evaluator: Evaluator, skill: Skill, book?: Book) {
    this.#lore = lore;
    this.#skill = skill;
    this.#book = book;
    this.#evaluator = evaluator;
    this.#searcher = new Searcher({
      maxMoves: MAX_MOVES,
      slots: this.#evaluator.features.count,
      traits: TRAITS,
      tableBits: skill.tableBits,
      forgetful: Number.isFinite(skill.maxNodes),
      hints: { reductions: true, lateMoves: true, extensions: true, margin: lore.margin },
    });
  }

  choose(position: PiecePosition, thinking: Thinking<Move>): Choice<Move> {
    const { maxDepth, maxNodes, oversights } = this.#skill;
    const { random, report } = thinking;
    const Game = random.float() < oversights ? ShortSightedGame : PieceGame;
    // What a limited level remembered would make it stronger, and its games unrepeatable.
    if (Number.isFinite(maxNodes)) this.#searcher.clear();
    const request = {
      ...thinking,
      maxDepth: Math.min(thinking.maxDepth ?? maxDepth, maxDepth),
      maxNodes: Math.min(thinking.maxNodes ?? maxNodes, maxNodes),
      report: report && ((found: Found) => report(withinDrawLimit(position, found))),
    };
    const game = new Game(position, this.#evaluator, this.#lore);
    const found = this.#searcher.search(game, request, this.#rootOptions(position, thinking));
    return withinDrawLimit(position, found);
  }

  /** A book move is still searched a little, so that it comes with a score and a line. */
  #rootOptions(position: PiecePosition, { analysing, random }: Thinking<Move>): RootOptions {
    const { bookPlies, sloppiness } = this.#skill;
    const consulted = !analysing && 2 * position.moveNumber <= bookPlies;
    const known = consulted && position.repeatDistance() === 0 ? this.#book?.movesIn(position) : [];
    if (known?.length) return { moves: [random.pick(known)] };
    const temperature = sloppiness * this.#lore.margin;
    return temperature > 0 ? { bias: () => misjudgement(random, temperature) } : {};
  }
}

/** The five levels of a game whose network is `assets/networks/NAME.model`. */
export function pieceBots(name: string, lore: Lore, book: Book): Bots<Move, PiecePosition> {
  // It holds a copy of the network, and begins every search afresh, so the levels share one.
  let evaluator: Evaluator | undefined;
  const level = (skill: Skill) => (): PieceBot => {
    evaluator ??= new Evaluator(lore.army, shippedWeights(name));
    return new PieceBot(lore, evaluator, skill, book);
  };
  return {
    makers: {
      random: randomBot,
      easy: level(SKILLS.easy),
      medium: level(SKILLS.medium),
      hard: level(SKILLS.hard),
      best: level(SKILLS.best),
    },
  };
}
