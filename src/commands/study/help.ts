import type { Arena } from "../../arena/arena.js";
import type { Match } from "../../arena/match.js";
import type { Text } from "../../core/text.js";
import type { CompleteGame, Setup } from "../../games/game.js";
import type { Position } from "../../games/position.js";
import { publicLook, replay } from "../../games/setup.js";
import type { Caller } from "../command.js";
import { hasStarted, plays } from "../matches/pick-match.js";
import type { Subject } from "./analysis.js";
import { say } from "./messages.js";

/** What stands on the board, without move counters or the order of its moves or piles. */
function layoutOf(game: CompleteGame, position: Position, { options }: Setup): string {
  const words = game.writePosition?.(position).split(" ");
  if (!words) return game.diagram(position, publicLook(options));
  return words
    .filter((word) => !/^\d+$/.test(word))
    .map((word) => word.split(",").sort().join())
    .sort()
    .join(" ");
}

/** Whether this is the layout of the match's board, or of one move on from it. */
function bearsOn(arena: Arena, match: Match, layout: string): boolean {
  const { game } = arena.games.get(match.game);
  const position = arena.games.positionOf(match);
  const isIt = (): boolean => layoutOf(game, position, match.setup) === layout;
  const leadsToIt = (move: unknown): boolean => {
    position.play(move);
    try {
      return isIt();
    } finally {
      position.undo();
    }
  };
  return isIt() || position.legalMoves().some(leadsToIt);
}

/** Marks each of the caller's live games, in any server, that this analysis would help with. */
export async function declareHelp(
  arena: Arena,
  caller: Caller,
  subject: Subject,
): Promise<Text | undefined> {
  const { game } = arena.games.get(subject.game);
  const studied = layoutOf(game, replay(game, subject.setup, subject.moves), subject.setup);
  const helped = arena
    .liveEverywhere()
    .filter((match) => match.game === subject.game && hasStarted(match) && plays(caller)(match))
    .filter((match) => bearsOn(arena, match, studied));
  return markHelped(arena, caller, helped);
}

/** Marks these games of the caller's as helped, and gives the note that says so. */
export async function markHelped(
  arena: Arena,
  caller: Caller,
  helped: readonly Match[],
): Promise<Text | undefined> {
  for (const match of helped) await arena.send(match, { type: "takeHelp", member: caller.member });
  return helped.length > 0 ? say("nowUnrated", { id: helped[0].id }) : undefined;
}
