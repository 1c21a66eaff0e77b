// Through every interface, a usual job beside one ten times its size, and an early move beside a late one.
import { openStore } from "../dist/store/connect.js";
import { median, rounded, scratchFolder, timed } from "./support/figures.js";
import { fillTable, randomGame, randomGames, recordFile } from "./support/inputs.js";
import {
  openApi,
  openChat,
  openDiscord,
  openPlayground,
  WatchedDiscord,
} from "./support/interfaces.js";
import { closeServer } from "./support/loopback.js";
import { machineMoves } from "./support/machine-moves.js";
import { Child, PROGRAM } from "./support/program.js";

const SAMPLES = 30;
const folder = scratchFolder();
const server = await WatchedDiscord.start();
const INTERFACES = {
  Discord: (store) => openDiscord(server, store, folder),
  playground: (store) => openPlayground(store, folder),
  API: (store) => openApi(store, folder),
  program: (store) => openChat(store, folder),
};
let stores = 0;
const newStore = () => `sqlite://${folder}/${++stores}.sqlite`;

const rows = [];
function record(job, through, [usual, large]) {
  rows.push({
    ...{ job, through, "usual, ms": rounded(usual.ms), "large, ms": rounded(large.ms) },
    times: +(large.ms / usual.ms).toFixed(1),
    "peak MB": usual.peakMb ? `${Math.round(usual.peakMb)} → ${Math.round(large.peakMb)}` : "",
  });
}

function print(heading) {
  const jobs = rows.map(({ job }) => job);
  console.log(heading);
  console.table(rows.splice(0).sort((a, b) => jobs.indexOf(a.job) - jobs.indexOf(b.job)));
}

async function moveTimes(chat, { game, setup }, moves) {
  await chat.begin(game.id, setup.options);
  const times = [];
  for (const [ply, move] of moves.entries()) {
    const [mover, next] = ply % 2 === 0 ? ["player1", "player2"] : ["player2", "player1"];
    times.push(await timed(() => chat.ask(mover, "move", { move }, RegExp(`${next} to move`))));
  }
  await chat.ask("player1", "game resign", {}, /resign/);
  return { ms: median(times.slice(-SAMPLES)) };
}

const go = await randomGame("go", { size: 19 }, 400);
const chess = await randomGame("chess", {}, 600);
const LONG_GAMES = { "Go, move 400": go, "chess, move 300": chess };
for (const [through, open] of Object.entries(INTERFACES)) {
  const chat = await open(newStore());
  for (const [job, played] of Object.entries(LONG_GAMES)) {
    // The early moves come second, so that they too meet warm code.
    const late = await moveTimes(chat, played, played.moves);
    record(job, through, [await moveTimes(chat, played, played.moves.slice(0, SAMPLES)), late]);
  }
  await chat.close();
}
for (const measured of await machineMoves(LONG_GAMES, SAMPLES, folder)) record(...measured);
print(`A move: medians of a game's first ${SAMPLES} plies and of its last (aim: the same)`);

/** The terminal draws nothing, so there it is `goldstone replay`, with its start, that is timed. */
async function imported(through, file, number) {
  if (through === "program") {
    const args = [PROGRAM, "replay", file, "--json", "--number", number, "--gif", "replay.gif"];
    const started = performance.now();
    const { peakMb } = await new Child(args, folder).finished();
    return { ms: performance.now() - started, peakMb };
  }
  const chat = await INTERFACES[through](newStore());
  const show = (options) => chat.ask("player1", "game import", options, /player1 vs player2/);
  await show({ file: warmUp });
  const measured = { ms: await timed(() => show({ file, number })), ...(await chat.usage()) };
  await chat.close();
  return measured;
}

const warmUp = await recordFile(`${folder}/short`, [await randomGame("go", { size: 19 }, 2)]);
const hundred = await randomGames(100, "chess", {}, 80);
const opening = { ...go, moves: go.moves.slice(0, 40) };
const FILES = {
  "the last game of a PGN of 500 / 5,000, as a GIF": [
    [await recordFile(`${folder}/500`, hundred, 5), 500],
    [await recordFile(`${folder}/5000`, hundred, 50), 5000],
  ],
  "a Go replay of 40 / 400 moves": [
    [await recordFile(`${folder}/40`, [opening]), 1],
    [await recordFile(`${folder}/400`, [go]), 1],
  ],
};
for (const [job, [usual, large]] of Object.entries(FILES)) {
  for (const through of Object.keys(INTERFACES)) {
    record(job, through, [await imported(through, ...usual), await imported(through, ...large)]);
  }
}

async function storeOf(players) {
  const url = newStore();
  const store = await openStore(url);
  for (const guildId of [server.guildId, "playground", "local"]) {
    await fillTable(store, guildId, players);
  }
  await store.close();
  return url;
}

async function fromCold(open, store) {
  let chat;
  const start = await timed(async () => {
    chat = await open(store);
    await chat.ask("player1", "chess", { opponent: "player2" }, /challenges/);
  });
  const started = await chat.usage();
  const pages = [];
  for (let page = 1; page <= SAMPLES; page++) {
    const options = { game: "tictactoe", page };
    pages.push(await timed(() => chat.ask("player1", "leaderboard", options, /player\d{3}/)));
  }
  const { peakMb } = await chat.usage();
  await chat.close();
  return {
    "a cold start, to a board, with 10,000 / 100,000 players": { ...started, ms: start },
    "their first leaderboard page": { ms: pages[0], peakMb },
    "a later page": { ms: median(pages) },
  };
}

const guilds = [await storeOf(10_000), await storeOf(100_000)];
for (const [through, open] of Object.entries(INTERFACES)) {
  const [usual, large] = [await fromCold(open, guilds[0]), await fromCold(open, guilds[1])];
  for (const job of Object.keys(usual)) record(job, through, [usual[job], large[job]]);
}
print("Ten times the job, each in a new process (aim: at most ten times the time and memory)");
await closeServer(server);
