import { defineGame } from "../define-game.js";
import { sceneDiagram, stoneName } from "../stones/diagram.js";
import { isInside } from "../stones/grid.js";
import { scenePicture } from "../stones/picture.js";
import { controls } from "./controls.js";
import { say } from "./messages.js";
import { impliedOptions, readPosition, writePosition } from "./move-list.js";
import { isCounting, nameMove, readMove, writeMove } from "./notation.js";
import { type GoMove, GoPosition, stoneOf } from "./position.js";
import { records } from "./records.js";
import { OPTIONS, rulesOf } from "./rules.js";
import { announceMove, describe, remark, sceneOf } from "./view.js";

export const go = defineGame<GoMove, GoPosition>({
  id: "go",
  name: say("name"),
  rules: say("rules"),
  options: OPTIONS,
  unattendedOptions: { counting: "referee" },
  reasons: { score: say("byScore") },
  records,
  protocols: ["gtp"],
  openings: { plies: 2, allows: ({ grid }, move) => isInside(grid, move, 2) },
  start: (options) => new GoPosition(rulesOf(options)),
  readMove,
  writeMove,
  nameMove,
  announceMove,
  isCounting,
  readPosition,
  writePosition,
  impliedOptions,
  sideName: (_position, seat) => stoneName(stoneOf(seat)),
  controls,
  diagram: (position, look) => sceneDiagram(sceneOf(position, look)),
  picture: (position, look) => scenePicture(sceneOf(position, look)),
  describe,
  remark,
});
