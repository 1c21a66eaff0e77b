import { LRUCache } from "lru-cache";
import type { Bot, Choice, Thinking, Verdict } from "../ai/bot.js";
import { builtInBots, catalogEntry } from "../catalog.js";
import { seededRandom } from "../core/random.js";
import { Refusal } from "../core/refusal.js";
import { catalogue, clipped } from "../core/text.js";
import { Follower } from "../games/follower.js";
import type { CompleteGame, Setup } from "../games/game.js";
import type { Position, Seat } from "../games/position.js";
import { replay } from "../games/setup.js";

/** A position as it travels between threads. `game` is a source for `catalogEntry`. */
export interface Situation {
  readonly game: string;
  readonly setup: Setup;
  readonly moves: readonly string[];
  /** Seeds the choice; the setup's own seed only decides the start. */
  readonly seed: number;
}

/** A trained model. Its `version` differs whenever its bytes do. */
export interface Model {
  readonly version: string;
  readonly bytes: Uint8Array;
}

export interface Question
  extends Situation,
    Pick<Thinking, "movetime" | "analysing" | "maxDepth" | "maxNodes"> {
  readonly bot: string;
  readonly model?: Model;
  /** By default the seat to move. */
  readonly seat?: Seat;
}

/** A choice with its moves written out. `elapsed` counts thinking alone, in milliseconds. */
export interface Answer extends Choice<string> {
  readonly elapsed: number;
}

/** Lets a caller on the same thread follow a search and cut it short. */
export interface Supervision {
  stopped?(): boolean;
  report?(answer: Answer): void;
}

const say = catalogue("bots", { unknownBot: "There is no bot {{bot}}. The bots are: {{bots}}." });

/** Bots keep tables and trees from move to move, and are slow to make. */
const madeBots = new LRUCache<string, Bot>({ max: 48 });

const follower = new Follower(64);

/** Makes the bot ahead of its first move, or refuses a name that the game does not have. */
export async function loadBot(game: string, name: string, model?: Model): Promise<Bot> {
  const key = JSON.stringify([game, name, model?.version]);
  const bot = madeBots.get(key) ?? (await makeBot(game, name, model));
  madeBots.set(key, bot);
  return bot;
}

async function makeBot(game: string, name: string, model?: Model): Promise<Bot> {
  const entry = catalogEntry(game);
  const { makers } = await entry.bots();
  if (Object.hasOwn(makers, name)) return makers[name](model?.bytes);
  const builtIn = builtInBots(entry);
  if (name === "mcts" && builtIn.includes(name)) {
    return (await import("../ai/search/any-game.js")).mctsBot();
  }
  const bots = [...new Set([...Object.keys(makers), ...builtIn])].join(", ");
  throw new Refusal(say("unknownBot", { bot: { code: clipped(name) }, bots }));
}

function writtenOut(game: CompleteGame, position: Position, choice: Choice): Choice<string> {
  const { move, line = move === null ? [] : [move] } = choice;
  const written = line.map((each) => {
    const text = game.writeMove(position, each);
    position.play(each);
    return text;
  });
  for (const _ of line) position.undo();
  const verdict: Verdict = choice;
  return { ...verdict, move: move === null ? null : game.writeMove(position, move), line: written };
}

export async function think(question: Question, supervision: Supervision = {}): Promise<Answer> {
  const game = await catalogEntry(question.game).game();
  const bot = await loadBot(question.game, question.bot, question.model);
  const position = follower.after(game, question.setup, question.moves, question.game);
  const started = performance.now();
  const answer = (choice: Choice): Answer => ({
    ...writtenOut(game, position, choice),
    elapsed: performance.now() - started,
  });
  const { movetime, analysing, maxDepth, maxNodes } = question;
  const { stopped, report } = supervision;
  try {
    return answer(
      bot.choose(position, {
        seat: question.seat ?? position.turn,
        random: seededRandom(question.seed),
        now: () => performance.now(),
        movetime,
        analysing,
        maxDepth,
        maxNodes,
        stopped,
        report: report && ((choice) => report(answer(choice))),
      }),
    );
  } catch (error) {
    follower.forget();
    throw error;
  }
}

/** The referee's move, in a position that waits for one. */
export async function referee({ game: source, setup, moves, seed }: Situation): Promise<string> {
  const entry = catalogEntry(source);
  const [game, bots] = await Promise.all([entry.game(), entry.bots()]);
  const position = replay(game, setup, moves);
  const random = seededRandom(seed);
  const move = bots.referee?.(position, random) ?? random.pick(position.legalMoves("referee"));
  return game.writeMove(position, move);
}
