import type { History } from "./history.js";
import { MovePicker } from "./move-picker.js";
import { UNKNOWN } from "./score.js";
import { scratchList } from "./scratch.js";
import { NO_MOVE } from "./search-game.js";

export const NO_SLOT = -1;

/** What the search keeps about one ply of the line it is in. */
export class Frame {
  /** As the game gives it, and as corrected. A threatened side has neither. */
  rawEvaluation = UNKNOWN;
  evaluation = UNKNOWN;
  passed = false;
  /** The slot of the move being searched, if that is quiet. */
  quietSlot = NO_SLOT;
  /** How many of the moves tried a ply earlier have been refuted here. */
  refutations = 0;
  /** The move left out while the search asks how good the others are. */
  excluded = NO_MOVE;
  readonly picker: MovePicker;
  /** The slots of the quiet moves that have failed to refute. */
  readonly tried: Int32Array;

  constructor(history: History, ply: number, maxMoves: number) {
    this.picker = new MovePicker(history, ply, maxMoves);
    this.tried = scratchList("tried", ply, maxMoves);
  }
}
