import { catalogue } from "../core/text.js";

export const say = catalogue("commands", {
  unknownCommand: "There is no command {{name}}. The commands are: {{known}}.",
  needsSubcommand: "{{name}} needs one of: {{known}}.",
  unknownControl: "This control no longer works.",
  guildOnly: "This only works in a server.",
  managersOnly: "This needs the Manage Server permission.",
  missingOption: "The option {{name}} is needed.",
  textTooLong: "{{name}} is too long: the most is {{limit}} characters.",
  fileTooLarge: "That file is too large: the most is {{limit}} kB.",
  notAMember: "{{name}} must name a member.",
  notAFile: "{{name}} must be a file.",
  fault: "Something went wrong on our side. Your games are safe: try again in a moment.",
  chooseGame: "Choose a game",
  gameOption: "Which game",
  pageOption: "Which page",
  memberOption: "Whose (yours by default)",
  sharedOption: "As in {{commands}}",
  botName: "{{name}} (bot)",
  previous: "Previous",
  next: "Next",
});
