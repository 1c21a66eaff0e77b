import { catalogue } from "../../core/text.js";

export const say = catalogue("engine", {
  command: "Members' own engines",
  uploadCommand: "Upload an engine, or a new version of yours. It is checked at once",
  listCommand: "List this server's engines",
  checkCommand: "Check your engine again",
  logCommand: "See what your engine and the host last said to each other",
  removeCommand: "Remove your engine",
  accessCommand: "Choose who may upload engines",
  templateCommand: "Get a working engine to start from",
  protocolCommand: "How an engine talks to the host",
  fileOption: "JavaScript (.js) or WebAssembly for WASI (.wasm)",
  newNameOption: "What members will call it. By default, the file's name",
  nameOption: "The engine",
  protocolOption: "By default, the one whose words the file holds",
  fullSpeedOption: "Run JavaScript in Node rather than QuickJS, where that is turned on",
  whoOption: "Members with Manage Server, or everyone",
  templateOption: "The protocol. By default the simple one, which suits every game",
  languageOption: "JavaScript by default. The simple protocol also has C and Python",

  notYours: "{{name}} is {{owner}}'s engine.",
  onlyJavaScript: "The starter for {{protocol}} comes only in JavaScript.",

  stored: "Stored **{{name}}**, version {{version}}: {{game}}, {{protocol}} protocol, {{runtime}}.",
  notStored: "This file was not stored, so version {{version}} of **{{name}}** plays on.",
  checked: "**{{name}}**, version {{version}}.",
  passed: {
    one: "It passed the check with 1 answer, in {{slowest}} of the {{movetime}} ms allowed.",
    other:
      "It passed the check with {{count}} answers, the slowest in {{slowest}} of the {{movetime}} ms allowed.",
  },
  failed: "**It failed the check** ({{reason}}). {{message}}",
  tryIt: "Play it with {{play}}, or watch {{watch}}.",
  legend: "`>` went to the engine, `<` came from it, and `!` is its standard error.",
  noLog: "**{{name}}** has said nothing yet.",
  ofCheck: "A check, {{time}}",
  ofMatch: "Game {{id}}, {{time}}",
  forfeited: "It forfeited ({{reason}}). {{message}}",
  earlierForfeit: "The file also holds its last forfeit.",
  removed: "Removed **{{name}}**. Games and tournaments that already have it play on.",
  managers: "Now only members with Manage Server may upload engines.",
  everyone: "Now everyone may upload engines.",

  listHeading: "**Engines**, page {{page}} of {{pages}}",
  listed: "**{{name}}** v{{version}}: {{game}}, by {{owner}}",
  failing: "(failed its check)",
  noEngines: "No engine has been uploaded here. Get a starter with `/engine template`.",
  limits:
    "A file may be {{megabytes}} MB and use {{memory}} MB of memory. A member may have {{member}} engines, and a server {{guild}}.",

  template:
    "This engine plays as it is. Make it better, and send it with `/engine upload`. `/engine protocol` explains the messages.",
  quickjs: "JavaScript in QuickJS",
  wasi: "WebAssembly",
  node: "Node",
  python: "Python",
  binary: "a Linux program",

  protocol: `**The simple protocol** suits every turn-based game. An engine reads lines from its standard input and prints its answers.
{{table}}
\`position\` gives the usual start, or one in the game's notation, and every move since. \`go time\` gives the milliseconds for this move: an engine that overruns by more than {{grace}} ms loses, as does one that crashes or plays an illegal move. \`nobestmove\` resigns.
Options of the game come before play, as \`setoption size 13\`. Ignore any line that you do not know.
Print \`option legalmoves type check default true\` before \`ucciok\`, and each \`go\` ends in \`searchmoves\` and the legal moves.
Moves: {{examples}}.
UCI, full UCCI, Gomocup and GTP are accepted too. \`/engine template\` has a starter for each.`,
});
