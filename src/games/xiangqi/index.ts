import { defineGame } from "../define-game.js";
import type { Move } from "../pieces/encoding.js";
import { coordinateMove } from "../pieces/naming.js";
import { pgnFormat } from "../pieces/pgn.js";
import { pieceGame } from "../pieces/piece-game.js";
import type { Rulebook } from "../pieces/rulebook.js";
import { diagramLines } from "../pieces/words.js";
import { readFen, START_FEN, writeFen } from "./fen.js";
import { say } from "./messages.js";
import { NAMING } from "./naming.js";
import { fromRanksOneToTen, NOTATION } from "./notation.js";
import { picture } from "./picture.js";
import type { XiangqiPosition } from "./position.js";

const rulebook: Rulebook<XiangqiPosition> = {
  notation: NOTATION,
  startFen: START_FEN,
  readFen,
  writeFen,
};
const shared = pieceGame(rulebook);

const RIVER = `   ${"~".repeat(25)}`;

export const xiangqi = defineGame<Move, XiangqiPosition>({
  ...shared,
  id: "xiangqi",
  name: say("name"),
  rules: say("rules"),
  protocols: ["ucci", "uci"],
  options: [
    {
      name: "pieces",
      kind: "choice",
      choices: ["chinese", "western"],
      description: say("piecesOption"),
    },
  ],
  reasons: {
    ...shared.reasons,
    "perpetual-check": say("perpetualCheck"),
    "perpetual-chase": say("perpetualChase"),
  },
  diagram: (position, look) =>
    diagramLines(NAMING, position, look).toSpliced(5, 0, RIVER).join("\n"),
  picture,
  records: pgnFormat(rulebook, {
    kind: "xiangqi",
    legacyEncoding: "gb18030",
    variants: /xiangqi|chinese|^(?:standard|from ?position|\?)$/i,
    firstPlayer: "Red",
    leadingTags: { Game: "Chinese Chess", Format: "ICCS" },
    writeMove: (_position, move) => coordinateMove(NAMING, move).toUpperCase().replace(/../, "$&-"),
    renumbered: fromRanksOneToTen,
  }),
});
