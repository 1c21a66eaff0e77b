import type { Game } from "../game.js";
import { twoTapControls } from "./controls.js";
import type { Move } from "./encoding.js";
import { say } from "./messages.js";
import { coordinateMove } from "./naming.js";
import type { PiecePosition } from "./position.js";
import type { Rulebook } from "./rulebook.js";
import { readMove } from "./typed-move.js";
import { describe, remark } from "./words.js";

type OwnMembers = "id" | "name" | "rules" | "diagram";

/** The members of a game that follow from its rulebook. */
export function pieceGame<P extends PiecePosition>(
  rulebook: Rulebook<P>,
): Omit<Game<Move, P>, OwnMembers> {
  const { notation, startFen, readFen, writeFen } = rulebook;
  const { naming } = notation;
  return {
    positionOption: { name: "fen", description: say("fenOption") },
    flips: true,
    openings: { plies: 4, weighed: true },
    reasons: {
      checkmate: say("checkmate"),
      stalemate: say("stalemate"),
      repetition: say("repetition"),
      "fifty-moves": say("fiftyMoves"),
      "insufficient-material": say("insufficientMaterial"),
      "timeout-insufficient-material": say("timeoutInsufficientMaterial"),
    },
    start: () => readFen(startFen),
    readPosition: (text) => readFen(text),
    writePosition: writeFen,
    readMove: (position, text) => readMove(notation, position, text),
    writeMove: (_position, move) => coordinateMove(naming, move),
    nameMove: notation.nameMove,
    sideName: (_position, seat) => naming.sides[seat],
    controls: (position, draft) => twoTapControls(naming, position, draft),
    describe: (position) => describe(naming, position),
    remark: (position) => remark(naming, position),
  };
}
