import { seededRandom } from "../core/random.js";
import { Refusal } from "../core/refusal.js";
import { clipped } from "../core/text.js";
import { diagramPicture } from "../render/diagram.js";
import { buttonRows, CONTROL_LIMITS, type ControlRow, menuRows } from "./controls.js";
import type { CompleteGame, Game } from "./game.js";
import { say } from "./messages.js";
import { playListed } from "./move-list.js";
import type { Options } from "./options.js";
import type { Actor, Position } from "./position.js";
import { publicLook } from "./setup.js";

const MOVE_ROWS = CONTROL_LIMITS.rows - 1;

function squeezed(text: string): string {
  return text.replace(/\s+/g, "").toLowerCase();
}

/** Fills in what a game leaves out, from its list of legal moves and its diagram. */
export function defineGame<Move, P extends Position<Move>>(
  game: Game<Move, P>,
): CompleteGame<Move, P> {
  if (game.beats && !game.secrets) {
    throw new TypeError(`${game.id} has beats, so it needs secrets: its players act in private.`);
  }

  function readListedMove(position: P, text: string, actor?: Actor): Move {
    const moves = position.legalMoves(actor);
    const written = moves.map((move) => game.writeMove(position, move));
    const exact = written.indexOf(text);
    const index = exact >= 0 ? exact : written.map(squeezed).indexOf(squeezed(text));
    if (index >= 0) return moves[index];
    const examples = written.slice(0, 5).join(", ");
    throw new Refusal(say("illegalMove", { move: { code: clipped(text) }, examples }));
  }

  function readMoveList(text: string, options: Options): P {
    const position = game.start(options, seededRandom(0));
    return playListed(position, text.match(/\S+/g) ?? [], (at, word) =>
      complete.readMove(at, word),
    );
  }

  function listedControls(position: P): ControlRow[] {
    const items = position.legalMoves().map((move) => ({
      label: complete.nameMove(position, move),
      tap: { move: game.writeMove(position, move) },
    }));
    const rows = buttonRows(items);
    return rows.length <= MOVE_ROWS ? rows : menuRows(say("chooseMove"), items).slice(0, MOVE_ROWS);
  }

  const defaults = {
    rulesVersion: 1,
    options: [],
    readMove: readListedMove,
    nameMove: (position, move) => game.writeMove(position, move),
    readPosition: readMoveList,
    sideName: (_position, seat) => say(seat === 0 ? "firstSide" : "secondSide"),
    controls: listedControls,
    picture: (position, look) => diagramPicture(game.diagram(position, look)),
    describe: (position) => game.diagram(position, publicLook({})),
  } satisfies Partial<Game<Move, P>>;
  // Inheriting from the game keeps the methods of one that is an instance of a class.
  const complete: CompleteGame<Move, P> = Object.create(game);
  for (const [name, value] of Object.entries(defaults)) {
    if (Reflect.get(game, name) === undefined) Object.assign(complete, { [name]: value });
  }
  return complete;
}
