// A host with a chat of its own, which takes requests and shows messages as lines of JSON.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { plain } from "../../dist/core/text.js";
import { createArcade } from "../../dist/index.js";

const HERE = { guildId: "local", channelId: "api", isManager: true };
let posted = 0;

async function show(messageId, { text, note = "", figure, rows = [] }) {
  await figure?.image();
  const pressed = rows[0]?.[0]?.id;
  console.log(JSON.stringify({ text: plain([text, note]), control: { messageId, pressed } }));
  return messageId;
}

const post = (view) => show(`${++posted}`, view);
const arcade = await createArcade({ store: process.argv[2] });
const desk = arcade.connect({
  frameMs: 0,
  post: (_channel, view) => post(view),
  edit: ({ messageId }, view) => show(messageId, view),
  remove: async () => {},
});
process.on("SIGTERM", () => arcade.close().then(() => process.exit()));

const memberNamed = (name) => ({ id: name, name });
function upload(name) {
  const bytes = readFileSync(name);
  return { name, size: bytes.length, bytes: async () => bytes };
}

for await (const line of createInterface(process.stdin)) {
  const { user, command, options: args = {}, control } = JSON.parse(line);
  if (command === "leaderboard") {
    const rows = await arcade.leaderboard({ ...HERE, ...args, offset: 10 * (args.page - 1) });
    console.log(JSON.stringify({ text: rows.map(({ name }) => name).join() }));
    continue;
  }
  args.opponent &&= memberNamed(args.opponent);
  args.file &&= upload(args.file);
  const asked = control ?? { path: command.split(" "), args };
  const responder = { reply: post, update: (view) => show(control.messageId, view) };
  await desk.handle({ ...HERE, member: memberNamed(user), ...asked }, responder);
}
