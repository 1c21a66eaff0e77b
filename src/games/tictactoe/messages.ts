import { catalogue } from "../../core/text.js";

export const say = catalogue("tictactoe", {
  name: "Tic-tac-toe",
  rules:
    "X and O take turns marking an empty cell, and X begins. " +
    "The first to make a line across, down or diagonally wins; a full board is a draw.\n" +
    "A line is three marks on the 3×3 board and four on the 4×4 and 5×5 boards, unless `line` " +
    "says otherwise.\n" +
    "Press a cell's button, or type it, such as `b2`. `a1` is at the bottom left.",
  sizeOption: "Cells along a side (default 3)",
  lineOption: "Marks in a row that win (default 3 on 3×3, otherwise 4)",
  positionOption: "A start position, in rows from the top, such as X-OX--O--",
  byLine: "by making a line",
  byFullBoard: "on a full board",
  lineTooLong: "A line of {{line}} does not fit on a {{size}}×{{size}} board.",
  notACell: "{{move}} is not a cell. Type a column and a row, from `a1` to {{last}}.",
  taken: "{{cell}} is already taken.",
  notAMark:
    "{{mark}} is not a mark. Write the rows from the top with `X`, `O` and `-`, such as `X-OX--O--`.",
  wrongLength: "A board has 9, 16 or 25 cells, and this one has {{count}}.",
  wrongSize: "That position is {{found}}×{{found}}, but `size` is {{size}}.",
  unbalanced:
    "X moves first, so it has as many marks as O or one more. Here X has {{xs}} and O has {{os}}.",
  playedOn: "Play went on in that position after {{side}} had won.",
  lineLength: "{{line}} in a row wins.",
  board: "Tic-tac-toe, {{size}} by {{size}}. X: {{xs}}. O: {{os}}.",
  noMarks: "none",
  lastMove: "Last move: {{cell}}.",
  completes: "{{side}} can complete a line at {{cells}}.",
  mustBlock: "{{other}} threatens to complete a line at {{cells}}, so {{side}} must play there.",
  forked: "{{other}} threatens to complete a line at {{cells}}, and {{side}} can block only one.",
  forks: "{{side}} can make two threats at once at {{cells}}, and only one can be blocked.",
});
