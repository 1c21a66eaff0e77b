// From a click to the updated board, saved and drawn, beside a handler that uploads a ready PNG.
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "discord.js";
import { BUILT_IN_GAMES, catalogEntry } from "../dist/catalog.js";
import { attachDiscord } from "../dist/chat/discord/index.js";
import { seededRandom } from "../dist/core/random.js";
import { createArcade } from "../dist/index.js";
import { median, scratchFolder } from "./support/figures.js";
import { closeServer, DiscordServer, TOKEN } from "./support/loopback.js";

const [WARM_UP, SAMPLES] = [60, 200];
const folder = scratchFolder();
const server = await DiscordServer.start();
const arcade = await createArcade({ store: `sqlite://${folder}/games.sqlite` });
const client = new Client({ intents: [], rest: { api: server.api } });
// A second desk, which is only asked whether the arcade is at rest.
const desk = arcade.connect({ frameMs: 0 });
const { ready } = attachDiscord(arcade, client);
await client.login(TOKEN);
await ready;

let readyMade;
const button = { type: 2, style: 1, label: "Bare", custom_id: "bare" };
const components = [{ type: 1, components: [button] }];
const bare = server.create(server.channelId, { body: { components }, files: [] });
client.on("interactionCreate", (interaction) => {
  if (interaction.customId !== "bare") return;
  interaction.update({ attachments: [], files: [{ attachment: readyMade, name: "board.png" }] });
});

let [moves, lastMatch] = [0, ""];
arcade.on("move", () => moves++);
arcade.on("start", ({ matchId }) => {
  lastMatch = matchId;
});

const random = seededRandom(1);
const members = [server.member("player1"), server.member("player2")];

/** Waits for the edits that follow an answer, so that they slow neither handler's next one. */
async function quiet() {
  await desk.idle();
  await sleep(2);
}

async function timedPress(member, message, label) {
  await quiet();
  return (await server.press(member, message, label)).answer.afterMs;
}

/** The labels of the controls that go to this handler. */
function labelsFor(handler, { components }) {
  return components
    .flatMap((row) => row.components)
    .filter(({ custom_id, disabled }) => custom_id.includes(`${handler}|`) && !disabled)
    .flatMap((control) => control.options ?? control)
    .map(({ label }) => label)
    .filter((label) => !/pass|back|cancel/i.test(label));
}

/** Starts a game. Gives the answers to its challenge and to the acceptance. */
async function begin(game, options) {
  const challenge = await server.command(members[0], game, { opponent: members[1], ...options });
  return [challenge, await server.press(members[1], challenge.original, "Accept")];
}

/** Random presses on the public board. Only those that make a move count: the others save nothing. */
async function* onTheBoard(game, options) {
  const [{ original: board }] = await begin(game, options);
  for (;;) {
    const member = members.find(({ username }) =>
      board.content.includes(`**${username}** to move`),
    );
    const labels = labelsFor("tap", board);
    if (!member || labels.length === 0) return;
    const before = moves;
    const time = await timedPress(member, board, random.pick(labels));
    if (moves > before) yield [time, board];
  }
}

/**
 * Random orders in the two private hands, of which the second is timed. Untimed, that is the dearer
 * one: it runs the beat, so the other hand and the public board are drawn too.
 */
async function* inTheHands(game, mode) {
  const answers = await begin(game, { mode });
  await quiet();
  const hands = answers.map(({ replies }) => replies.find(({ onlyFor }) => onlyFor));
  const press = (seat, label = random.pick(labelsFor("order", hands[seat]))) =>
    timedPress(members[seat], hands[seat], label);
  if (mode === "timed") for (const seat of [0, 1]) await press(seat, "Ready");
  await quiet();
  try {
    while (labelsFor("order", hands[0]).length > 0) {
      if (mode === "untimed") await press(0);
      yield [await press(1), hands[1]];
      await quiet();
    }
  } finally {
    // Or its beats would go on through the next measurement.
    await server.command(members[0], "game resign", { match: lastMatch });
  }
}

async function measure(playAGame) {
  const [ours, theirs] = [[], []];
  while (ours.length < WARM_UP + SAMPLES) {
    for await (const [time, message] of playAGame()) {
      readyMade = message.attachments[0].bytes;
      ours.push(time);
      theirs.push(await timedPress(members[0], bare, "Bare"));
      if (ours.length === WARM_UP + SAMPLES) break;
    }
  }
  const [a, b] = [ours, theirs].map((times) => median(times.slice(WARM_UP)));
  return { "ours, ms": +a.toFixed(2), "bare, ms": +b.toFixed(2), ratio: +(a / b).toFixed(1) };
}

const rows = {};
for (const game of BUILT_IN_GAMES) {
  const { secrets } = await catalogEntry(game).game();
  rows[game] = await measure(() => (secrets ? inTheHands(game, "timed") : onTheBoard(game)));
  if (secrets) rows[`${game}, untimed`] = await measure(() => inTheHands(game, "untimed"));
}
rows["go 19×19"] = await measure(() => onTheBoard("go", { size: 19 }));
console.log("Median click to updated board, on SQLite (target: within 5× of the bare handler)");
console.table(rows);

await arcade.close();
await client.destroy();
await closeServer(server);
