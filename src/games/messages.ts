import { catalogue } from "../core/text.js";

export const say = catalogue("games", {
  firstSide: "First",
  secondSide: "Second",
  modeOption: "Timed goes on by itself. Untimed waits until both players have chosen",
  chooseMove: "Choose a move",
  illegalMove: "{{move}} is not a legal move here. Try one of {{examples}}.",
  atMove: "Move {{number}}: {{problem}}",
  gameOver: "The game is over before move {{number}}, {{move}}.",
  unknownOption: "There is no option {{name}}. The options are: {{known}}.",
  noOptions: "There is no option {{name}}: this game has none.",
  notAChoice: "{{name}} must be one of {{choices}}, not {{value}}.",
  notYesOrNo: "{{name}} must be true or false, not {{value}}.",
  notANumber: "{{name}} must be a number from {{min}} to {{max}}, not {{value}}.",
  notAnInteger: "{{name}} must be a whole number from {{min}} to {{max}}, not {{value}}.",
});
