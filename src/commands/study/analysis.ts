import type { Arena } from "../../arena/arena.js";
import { freshSeed } from "../../core/random.js";
import { clipped, joined, lines, plain, type Text } from "../../core/text.js";
import type { CompleteGame, Setup } from "../../games/game.js";
import { type Position, SEATS, type Seat } from "../../games/position.js";
import { publicLook, replay } from "../../games/setup.js";
import { boardFigure } from "../matches/board-view.js";
import { outcomeText, verdictText } from "../matches/wording.js";
import type { View } from "../view.js";
import { say } from "./messages.js";

const ANALYSIS_MS = 1000;
const LONGEST_LINE = 10;

export interface Subject {
  readonly guildId: string;
  readonly game: string;
  readonly setup: Setup;
  readonly moves: readonly string[];
  readonly bottom?: Seat;
  /** Whom it is for, and whose secrets it may show. By default the seat to move, and none. */
  readonly seat?: Seat;
}

/** A line's moves and their names. The position is left as it was. */
function readLine(
  game: CompleteGame,
  position: Position,
  written: readonly string[],
): { moves: unknown[]; names: Text[] } {
  const [moves, names]: [unknown[], Text[]] = [[], []];
  for (const text of written.slice(0, LONGEST_LINE)) {
    const move = game.readMove(position, text);
    names.push(game.sayMove?.(position, move) ?? clipped(game.nameMove(position, move), 220));
    moves.push(move);
    position.play(move);
  }
  for (const _ of moves) position.undo();
  return { moves, names };
}

/** As many of a line's moves as can be read at a glance. */
function lineText(names: readonly Text[]): Text {
  const fitting = names.filter((_, at) => plain(names.slice(0, at + 1)).length <= 170);
  return joined([...fitting, fitting.length < names.length && "…"], " · ");
}

/** The best bot's view of a position, in words and on the board. */
export async function analysisView(arena: Arena, subject: Subject, note?: Text): Promise<View> {
  const { game, source } = arena.games.get(subject.game);
  const { setup, moves, bottom = 0 } = subject;
  const position = replay(game, setup, moves);
  const look = { ...publicLook(setup.options), bottom, viewer: subject.seat ?? null };
  const outcome = position.outcome();
  if (outcome) {
    const sides = SEATS.map((seat) => game.sideName(position, seat));
    return {
      text: outcomeText(game, outcome, sides),
      figure: boardFigure(game, () => position, look),
    };
  }
  const seat = subject.seat ?? position.turn;
  const question = { game: source, setup, moves, seat, seed: freshSeed(), bot: "best" };
  const answer = await arena.pool.request(
    "think",
    { ...question, movetime: ANALYSIS_MS, analysing: true },
    subject.guildId,
  );
  const line = readLine(game, position, answer.line ?? []);
  const side = game.sideName(position, seat);
  const [move] = line.names;
  const judged = [answer.outcome, answer.score, answer.winRate].some((each) => each !== undefined);
  return {
    text: lines(
      move
        ? say(judged ? "bestMove" : "unjudgedMove", { side, move, verdict: verdictText(answer) })
        : say("noMove", { side }),
      line.names.length > 1 && say("line", { moves: lineText(line.names) }),
      game.explain?.(position),
    ),
    note,
    figure: boardFigure(game, () => position, { ...look, line: line.moves }),
  };
}
