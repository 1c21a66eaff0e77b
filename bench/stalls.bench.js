// The longest stall of a Discord bot's event loop while it does each kind of heavy work.
import { setTimeout as sleep } from "node:timers/promises";
import { BUILT_IN_GAMES } from "../dist/catalog.js";
import { openStore } from "../dist/store/connect.js";
import { rounded, scratchFolder, timed } from "./support/figures.js";
import { fillTable, randomGame, randomGames, recordFile } from "./support/inputs.js";
import { openDiscord, WatchedDiscord } from "./support/interfaces.js";
import { closeServer } from "./support/loopback.js";

const WATCH_MS = 4000;
/** So that a series outlasts the watch. */
const LONGER = { wythoff: { piles: "60,98" }, tictactoe: { size: 5 } };
const folder = scratchFolder();
const server = await WatchedDiscord.start();
const url = `sqlite://${folder}/games.sqlite`;
const store = await openStore(url);
await fillTable(store, server.guildId, 100_000);
await store.close();

const fileOf = async (name, ...game) =>
  recordFile(`${folder}/${name}`, [await randomGame(...game)]);
const REPLAYS = {
  "a 400-move Go game": await fileOf("go", "go", { size: 19 }, 400),
  "a 300-move chess game": await fileOf("chess", "chess", {}, 600),
  "50 beats of Towers": await fileOf("towers", "towers", {}, 100),
  "one of a PGN of 5,000": await recordFile(
    `${folder}/many`,
    await randomGames(100, "chess", {}, 80),
    50,
  ),
};

const chat = await openDiscord(server, url, folder);
const ask = (...request) => chat.ask("player1", ...request);
const rows = {};
async function watch(name, work) {
  await chat.usage();
  const ms = await timed(work);
  const { longestMs, p99Ms } = await chat.usage();
  rows[name] = {
    ...{ "longest, ms": rounded(longestMs), "99th percentile, ms": rounded(p99Ms) },
    "watched, s": +(ms / 1000).toFixed(1),
  };
}

// The last command to be registered.
await ask("mydata export", {}, /./);
await watch("nothing, for comparison", () => sleep(WATCH_MS));
await watch("the first board, which loads the canvas", () => chat.begin("tictactoe", {}));

for (const game of BUILT_IN_GAMES) {
  await watch(`best thinks in ${game}`, async () => {
    const series = { game, bot1: "best", bot2: "best", games: 100, movetime: 200, ...LONGER[game] };
    const [, board] = await ask("showdown", series, /best/);
    await sleep(WATCH_MS);
    await chat.pressFirst("player1", board, /was stopped/);
  });
}

for (const [game, bot] of [
  ["tictactoe", "qlearning"],
  ["tictactoe", "dqn"],
  ["towers", "dqn"],
]) {
  await watch(`${bot} trains in ${game}`, async () => {
    const episodes = { qlearning: 1_000_000, dqn: 200_000 }[bot];
    const [, progress] = await ask("train", { game, bot, episodes }, /Training/);
    await sleep(WATCH_MS);
    await chat.pressFirst("player1", progress, /is stopped/);
  });
}

for (const [name, file] of Object.entries(REPLAYS)) {
  await watch(`a replay of ${name}`, () => ask("game import", { file }, /player1 vs player2/));
}
await watch("the first page of 100,000 players", async () => {
  await ask("leaderboard", { game: "tictactoe" }, /by rating/);
  await ask("leaderboard", { game: "tictactoe", by: "points" }, /by points/);
});

console.log("The event loop's delay, in `goldstone start` on Discord (aim: at most 20 ms)");
console.table(rows);
await chat.close();
await closeServer(server);
