import { type ControlRow, type GameButton, inChunks, type Tone } from "../controls.js";
import { defineGame } from "../define-game.js";
import { say } from "./messages.js";
import {
  boardFor,
  cellName,
  readMove,
  readPosition,
  SIDES,
  SIZES,
  writePosition,
} from "./notation.js";
import { picture } from "./picture.js";
import { type Cell, EMPTY, TicTacToePosition } from "./position.js";
import { describe, diagram, explain } from "./words.js";

/** Indexed by what a cell holds. */
const TONES: readonly Tone[] = ["plain", "danger", "primary"];

function controls({ board, cells }: TicTacToePosition): ControlRow[] {
  const buttons = Array.from(cells, (held, cell): GameButton => {
    const move = cellName(board, cell);
    const label = SIDES[held - 1] ?? move;
    return { label, tap: { move }, tone: TONES[held], disabled: held !== EMPTY };
  });
  return inChunks(buttons, board.size);
}

export const tictactoe = defineGame<Cell, TicTacToePosition>({
  id: "tictactoe",
  name: say("name"),
  rules: say("rules"),
  options: [
    { name: "size", description: say("sizeOption"), kind: "choice", choices: SIZES },
    { name: "line", description: say("lineOption"), kind: "choice", choices: SIZES },
  ],
  positionOption: { name: "position", description: say("positionOption") },
  reasons: { line: say("byLine"), "full-board": say("byFullBoard") },
  openings: { plies: 2, suits: (options) => Number(options.size) > 3 },
  start: (options) => new TicTacToePosition(boardFor(options)),
  writeMove: ({ board }, cell) => cellName(board, cell),
  readMove,
  readPosition,
  writePosition,
  sideName: (_position, seat) => SIDES[seat],
  remark: ({ board }) => (board.size > 3 ? say("lineLength", { line: board.line }) : undefined),
  controls,
  diagram,
  picture,
  describe,
  explain,
});
