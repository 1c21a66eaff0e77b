import { catalogue } from "../../core/text.js";

export const say = catalogue("study", {
  analyzeCommand: "Explain a position. Analysing your own live game makes it unrated",
  positionOption: "A FEN, or in Go and gomoku the moves so far. By default, the game going on here",
  hintCommand: "Ask the best bot for a move. This makes the game unrated",
  rulesCommand: "How to play",
  replayCommand: "Replay a game as a GIF",
  exportCommand: "Download a game's record",
  importCommand: "Replay a game from a record file",
  fileOption: "A PGN, SGF or exported JSON file",
  numberOption: "Which game in the file (the first by default)",

  whichGame: "Say which game to analyse with the `game` option.",
  bestMove: "**{{side}}** to move. Best: **{{move}}** ({{verdict}}).",
  unjudgedMove: "**{{side}}** to move. Best: **{{move}}**.",
  noMove: "**{{side}}** to move. The bot has no move to suggest.",
  line: "Line: {{moves}}",
  nowUnrated: "This counts as help in game {{id}}, so it can no longer earn you points or rating.",
  rules: "**{{game}}**\n{{rules}}",
  howToPlay:
    "Start with {{command}}. Move with the buttons or with `/move`. `/game` has resign, draw, undo, hint and replay.",
  howToPlayInSecret:
    "Start with {{command}}. Play with the buttons of your private hand, or with `/move`.",
  rulesPicture: "A picture of what the rules of {{game}} list, in the same order.",
  stillSecret: "That game has secrets, so it can be replayed or exported only once it is over.",
  gamesOnOffer: "The games here are {{games}}. Ask for one's rules with `/rules game`.",
  nothingToReplay: "You have no game to replay yet.",
  replay: "**{{game}}** · {{first}} vs {{second}} · {{moves}}",
  replayAlt: "A replay of {{game}}, {{first}} against {{second}}.",
  gameOfFile: "Game {{number}} of {{count}} in the file.",
});
