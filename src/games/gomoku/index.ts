import { defineGame } from "../define-game.js";
import type { CompleteGame } from "../game.js";
import { playListed } from "../move-list.js";
import { replay } from "../setup.js";
import { describeScene, sceneDiagram } from "../stones/diagram.js";
import { isInside, listedMoves } from "../stones/grid.js";
import { scenePicture } from "../stones/picture.js";
import { sgfFormat } from "../stones/sgf.js";
import { SIZES } from "./board.js";
import { say } from "./messages.js";
import { announceMove, namesAChoice, readMove, writeMove } from "./notation.js";
import type { GomokuMove, GomokuPosition } from "./position.js";
import { fromRecord, toRecord } from "./records.js";
import { OPTIONS, start } from "./settings.js";
import { controls, explain, remark, sceneOf, sideName } from "./view.js";

const SGF_GOMOKU = 4;

export const gomoku: CompleteGame<GomokuMove, GomokuPosition> = defineGame({
  id: "gomoku",
  name: say("name"),
  rules: say("rules"),
  options: OPTIONS,
  reasons: { five: say("five"), "full-board": say("fullBoard") },
  protocols: ["gomocup"],
  openings: { plies: 3, allows: ({ board }, move) => isInside(board.grid, move, 3) },
  start,
  readMove,
  writeMove,
  announceMove: (_position, move, name) => announceMove(move, name),
  readPosition: (text, options) =>
    playListed(start({ swap2: namesAChoice(text), ...options }), listedMoves(text), readMove),
  writePosition: (position) => position.moves.map((move) => writeMove(position, move)).join(" "),
  sideName,
  controls,
  remark,
  explain,
  diagram: (position, look) => sceneDiagram(sceneOf(position, look)),
  picture: (position, look) => scenePicture(sceneOf(position, look)),
  describe: (position) => describeScene(sceneOf(position)),
  records: sgfFormat({
    type: SGF_GOMOKU,
    sizes: Array.from({ length: SIZES.most - SIZES.least + 1 }, (_, n) => SIZES.least + n),
    defaultSize: SIZES.usual,
    toRecord,
    fromRecord: (record) => fromRecord(record, replay(gomoku, record.setup, record.moves)),
  }),
});
