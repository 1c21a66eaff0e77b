import { catalogue } from "../../core/text.js";

export const say = catalogue("xiangqi", {
  name: "Xiangqi",
  rules:
    "Chinese chess. Leave the other side with no legal move, in check or not. " +
    "Red moves first, and pieces stand on the points.\n\n" +
    "**General** 帥將: one step along a line, inside the palace. " +
    "The two may never face each other on an open file. " +
    "**Advisor** 仕士: one diagonal step, inside the palace. " +
    "**Elephant** 相象: two diagonal steps, never over a piece or the river. " +
    "**Horse** 傌馬: one straight step, which must be free, then one diagonal. " +
    "**Chariot** 俥車: any distance along a line. " +
    "**Cannon** 炮砲: moves as a chariot, but captures by jumping exactly one piece. " +
    "**Soldier** 兵卒: one step forward, and once across the river also sideways.\n\n" +
    "When a position stands for the third time, a side that has checked with every move " +
    "**loses**, and so does one that has kept chasing the same unprotected piece. " +
    "Other repetitions are **draws**, as are fifty moves each without a capture. " +
    "These are the World Xiangqi Rules.\n\n" +
    "Tap a piece and then its point, or type `/move` with `h2e2`, `C2=5` or `炮二平五`.",
  piecesOption: "Draw the pieces with Chinese characters or as Western figures",
  perpetualCheck: "because the other side gave perpetual check",
  perpetualChase: "because the other side chased perpetually",
  red: "Red",
  black: "Black",
  soldier: "soldier",
  advisor: "advisor",
  elephant: "elephant",
  horse: "horse",
  cannon: "cannon",
  chariot: "chariot",
  general: "general",
  soldierTitle: "Soldier",
  advisorTitle: "Advisor",
  elephantTitle: "Elephant",
  horseTitle: "Horse",
  cannonTitle: "Cannon",
  chariotTitle: "Chariot",
  generalTitle: "General",

  moveHelp: "Write one like `h2e2` (files a to i, ranks 0 to 9), `C2=5` or `炮二平五`.",
  leavesPalace: "the {{piece}} cannot leave the palace",
  crossesRiver: "an elephant cannot cross the river",
  sidewaysAtHome: "a soldier moves sideways only after crossing the river",
  screenCount: "a cannon captures by jumping exactly one piece, and there are {{count}} between",

  tooMany: "{{side}} has {{found}} {{piece}}s, and starts with only {{most}}",
  generalsFace: "the generals face each other on an open file",
  notChessRights: "its third and fourth fields must be `- -`, not {{text}}",
});
