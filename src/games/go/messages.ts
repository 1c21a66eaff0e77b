import { catalogue } from "../../core/text.js";

export const say = catalogue("go", {
  name: "Go",
  rules: [
    "Black and White take turns to put a stone on a crossing, or pass. " +
      "Stones that are joined along the lines form a group, and a group with no empty point next " +
      "to it is captured.",
    "You may not leave your own group without such a liberty, nor bring back an earlier board (ko).",
    "After two passes in a row the bot marks the dead stones. " +
      "Change the marks if you disagree, then both **Accept**, or **Play on** to settle it on " +
      "the board. The third count is final.",
    "You score your living stones and the empty points that only they surround (Chinese " +
      "rules). White adds komi, 7.5 unless changed, and a point for each handicap stone.",
    "To move, tap a column and then a point, or type `D4` or `pass`. There is no column I.",
  ].join("\n"),
  sizeOption: "The size of the board (9 by default)",
  komiOption: "White's extra points (7.5 by default, or 0.5 with a handicap)",
  handicapOption: "Stones that Black starts with",
  countingOption: "Who settles dead stones: both players (agreed, the default) or the bot alone",
  oddKomi: "Komi must be in whole, half or quarter points, not {{komi}}.",
  byScore: "on points",

  suicide: "A stone on {{point}} would have no liberty: suicide is not allowed.",
  ko: "{{point}} retakes the ko at once. Play somewhere else first.",
  superko: "{{point}} would bring back an earlier board, which is not allowed.",
  notCounting: "{{move}} is for the count, which comes after two passes in a row.",
  awaitingReferee: "The dead stones are being marked. One moment, please.",
  notYourWord: "{{move}} is not yours to play.",
  alreadyAccepted: "You have accepted this count. It is your opponent's turn to answer.",
  notInCount:
    "The game is being counted. Say `accept`, say `resume` to play on, or name a stone to mark it dead or alive.",
  noStone: "There is no stone on {{point}}.",
  tooManyToggles: "You have changed {{count}} marks, which is the most. Accept, or play on.",
  crowdedStart: "Some of the stones set up before the first move have no liberty.",

  pass: "Pass",
  accept: "Accept",
  resume: "Play on",
  chooseGroup: "Mark as dead or alive: {{first}} to {{last}}",
  markDead: {
    one: "{{point}}: mark {{side}}'s stone dead",
    other: "{{point}}: mark {{side}}'s {{count}} stones dead",
  },
  markAlive: {
    one: "{{point}}: mark {{side}}'s stone alive",
    other: "{{point}}: mark {{side}}'s {{count}} stones alive",
  },

  captured: "{{count}} captured",
  capturedAndKomi: "{{count}} captured, komi {{komi}}",
  points: { one: "1 point", other: "{{count}} points" },
  pointsWithBonus: "{{area}} {{sign}} {{bonus}} = {{total}}",
  hasPassed: "{{name}} **passed**.",
  hasAccepted: "{{name}} **accepted** the count.",
  hasResumed: "{{name}} chose to **play on**.",
  hasMarkedDead: "{{name}} marked the group at **{{point}}** dead.",
  hasMarkedAlive: "{{name}} marked the group at **{{point}}** alive.",
  passed: "After another pass the game is counted.",
  resumed: "Capturing dead stones costs no points.",
  resumedLast: "The next count is final: capture any stones in dispute.",
  score: "Black {{black}}, White {{white}}.",
  agree: "Faded stones are dead. Accept, change the marks, or play on.",
  changedMarks: "The marks have been changed. If time runs out, the bot's own marks count.",
  deadStones: "Marked dead: the groups at {{points}}.",
});
