import { catalogue } from "../../core/text.js";

export const say = catalogue("playground", {
  portRefused: "The playground cannot use port {{port}} ({{cause}}). Choose another port.",
  unknownUser: "There is nobody called {{name}} here. The users are {{users}}.",
  attachIt: "Attach the file with the **+** button beside the message box.",
  takesNoFile: "This command takes no file.",
  tooLarge: "That is too large to send: the most is {{megabytes}} MB.",
  messageGone: "That message is no longer here.",
  foreign: "The playground answers only its own page, at 127.0.0.1 or localhost.",
  botName: "Goldstone",
  botBadge: "bot",
  used: "{{user}} used {{command}}",
  onlyYou: "Only you can see this",
  dismiss: "Dismiss",
  kilobytes: "{{size}} kB",
  required: "required",
});
