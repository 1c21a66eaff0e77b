import { defineGame } from "../define-game.js";
import type { Move } from "../pieces/encoding.js";
import { pgnFormat } from "../pieces/pgn.js";
import { pieceGame } from "../pieces/piece-game.js";
import { diagramLines } from "../pieces/words.js";
import { readFen, START_FEN, writeFen } from "./fen.js";
import { say } from "./messages.js";
import { NAMING } from "./naming.js";
import { NOTATION } from "./notation.js";
import { picture } from "./picture.js";
import type { ChessPosition } from "./position.js";

const rulebook = { notation: NOTATION, startFen: START_FEN, readFen, writeFen };

export const chess = defineGame<Move, ChessPosition>({
  ...pieceGame(rulebook),
  id: "chess",
  name: say("name"),
  rules: say("rules"),
  protocols: ["uci"],
  diagram: (position, look) => diagramLines(NAMING, position, look).join("\n"),
  picture,
  records: pgnFormat(rulebook, {
    kind: "chess",
    legacyEncoding: "latin1",
    variants: /^(?:standard|chess|normal|from ?position|\?)$/i,
    firstPlayer: "White",
    leadingTags: {},
    writeMove: NOTATION.nameMove,
  }),
});
