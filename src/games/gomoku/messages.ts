import { catalogue } from "../../core/text.js";

export const say = catalogue("gomoku", {
  name: "Gomoku",
  rules: [
    "Black and White take turns to put a stone on any empty point. The first to get **five in a row**, across, down or diagonally, wins.",
    "Tap a column and then a point, or type a point such as `/move h8`.",
    "**freestyle**: six or more in a row win too. **exact**: only exactly five win.",
    "**renju**: Black needs exactly five and may not make six in a row, two fours or two open " +
      "threes at once. Those points are crossed out. White has no limits.",
    "**swap2** takes away the advantage of starting. " +
      "The first player places three stones: black, white, black. " +
      "The second takes a colour, or places two more and lets the first choose.",
  ].join("\n"),
  sizeOption: "Lines across the board (15 unless set)",
  ruleOption:
    "freestyle: five or more win (the default); exact: only five; renju: Black has limits",
  swap2Option: "A fair start: one player places three stones and the other picks a colour",
  five: "with five in a row",
  fullBoard: "with no point left to play",
  opener: "Opener",
  chooser: "Chooser",
  black: "Play Black",
  white: "Play White",
  two: "Place two more",
  tookBlack: "{{name}} chose to play **Black**.",
  tookWhite: "{{name}} chose to play **White**.",
  choseTwo: "{{name}} chose to place **two more stones**.",
  placeBlack:
    "Swap2: place stone {{number}} of {{total}}, a black one. Your opponent picks a colour.",
  placeWhite:
    "Swap2: place stone {{number}} of {{total}}, a white one. Your opponent picks a colour.",
  chooseFirst:
    "Swap2: choose `black` or `white`, or `two` to place two more stones. White is next.",
  chooseSecond: "Swap2: choose `black` or `white`. White is next.",
  crossedOut: "Black may not play on the crosses.",
  overline: "Renju forbids Black {{point}}: it would make six or more in a row.",
  doubleFour: "Renju forbids Black {{point}}: it would make two fours at once.",
  doubleThree: "Renju forbids Black {{point}}: it would make two open threes at once.",
  makesFive: "{{side}} makes five at {{points}}.",
  threatensFive: "{{side}} threatens five at {{points}}.",
  makesOpenFour: "{{side}} gets an open four at {{points}}, and only one end can be blocked.",
  threatensOpenFour: "{{side}} threatens an open four at {{points}}.",
  noPassing: "Gomoku has no passing.",
  outOfTurn: "It is {{side}}'s turn, not the other colour's.",
  alreadyOver: "The game is already over under the {{rule}} rule.",
  unevenStart: "The stones set up at the start cannot have been played in turn, Black first.",
  unknownRule: "The rule {{rule}} is not supported. The rules are freestyle, exact and renju.",
});
