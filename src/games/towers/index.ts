import { defineGame } from "../define-game.js";
import { cardsPicture } from "./art/card-sheet.js";
import { battlePicture } from "./art/frame.js";
import { DECK_KIT, handControls } from "./controls.js";
import { arenaDiagram, handDiagram } from "./diagram.js";
import { film } from "./film.js";
import { say, sideName } from "./messages.js";
import { musterOf, OPTIONS } from "./muster.js";
import { nameMove, readMove, readPosition, writeMove, writePosition } from "./notation.js";
import { type TowersMove, TowersPosition, waitMove } from "./position.js";
import { TICKS_PER_BEAT, TICKS_PER_SECOND } from "./rules/tempo.js";
import { describe, handicap, orderText, ownRemark, RULES, remark } from "./words.js";

export const towers = defineGame<TowersMove, TowersPosition>({
  id: "towers",
  name: say("name"),
  rules: RULES,
  options: OPTIONS,
  reasons: {
    king: say("byKing"),
    towers: say("byTowers"),
    "sudden-death": say("bySuddenDeath"),
    "tower-health": say("byTowerHealth"),
  },
  start: (options, random) =>
    new TowersPosition([musterOf(options, 0, random), musterOf(options, 1, random)]),
  writeMove: (_position, move) => writeMove(move),
  nameMove: (_position, move) => nameMove(move),
  sayMove: (_position, { order }) => orderText(order),
  readMove,
  readPosition,
  writePosition,
  sideName: (_position, seat) => sideName(seat),
  controls: () => [],
  terms: ({ battle }) => handicap(battle),
  remark: ({ battle }) => remark(battle),
  diagram: ({ battle }, { viewer }) => arenaDiagram(battle, viewer),
  picture: ({ battle }, { viewer }) => battlePicture(battle, viewer),
  rulesPicture: () => cardsPicture(),
  film,
  describe: ({ battle }, look) => describe(battle, look?.viewer ?? null),
  beats: {
    ms: (1000 * TICKS_PER_BEAT) / TICKS_PER_SECOND,
    idle: (_position, seat) => waitMove(seat),
  },
  secrets: {
    controls: handControls,
    remark: ({ battle }, seat) => ownRemark(battle, seat),
    guide: say("guide"),
    diagram: ({ battle }, seat) => handDiagram(battle, seat),
    kit: DECK_KIT,
  },
});
