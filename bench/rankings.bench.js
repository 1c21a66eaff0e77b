// Settling a game and showing a leaderboard page, among 100 players and among 100,000.
import { CAREER } from "../dist/arena/rankings/records.js";
import { Terminal } from "../dist/chat/terminal/index.js";
import { seededRandom } from "../dist/core/random.js";
import { createArcade } from "../dist/index.js";
import { openStore } from "../dist/store/connect.js";
import { median, scratchFolder } from "./support/figures.js";
import { fillTable } from "./support/inputs.js";

const [WARM_UP, SAMPLES] = [50, 200];
const folder = scratchFolder();
const random = seededRandom(1);

/** A guild whose players have each won a game. Those who will play again are spread through it. */
async function guildOf(size) {
  const url = `sqlite://${folder}/${size}.sqlite`;
  const store = await openStore(url);
  await fillTable(store, "local", size);
  const slots = Array.from({ length: 100 }, (_, index) => (index * size) / 100);
  for (const slot of slots)
    await store.set(CAREER, ["local", "tictactoe", `player${slot}`], { played: 0, slot });
  await store.close();

  const arcade = await createArcade({ store: url, games: ["tictactoe"] });
  const guild = { size, arcade, slots, settle: [], page: [], last: "" };
  const terminal = new Terminal(arcade, ({ text }) => Object.assign(guild, { last: text }));
  guild.time = async (line, expected) => {
    const started = performance.now();
    await terminal.enter(line);
    if (!guild.last.includes(expected)) throw new Error(`Unexpected answer: ${guild.last}`);
    return performance.now() - started;
  };
  guild.cold = await guild.time("player0: /leaderboard tictactoe", `${size} players`);
  await guild.time("player0: /leaderboard tictactoe by:points", `${size} players`);
  return guild;
}

const guilds = [await guildOf(100), await guildOf(100_000)];
for (let game = 0; game < WARM_UP + SAMPLES; game++) {
  const first = random.below(100);
  const second = (first + 1 + random.below(99)) % 100;
  for (const guild of guilds) {
    const [a, b] = [first, second].map((index) => `player${guild.slots[index]}`);
    await guild.time(`${a}: /tictactoe opponent:${b}`, "challenges");
    await guild.time(`${b}: press Accept`, "to move");
    guild.settle.push(await guild.time(`${a}: press Resign`, "rating"));
    const page = 1 + random.below(guild.size / 10);
    guild.page.push(
      await guild.time(`${a}: /leaderboard tictactoe page:${page}`, `${guild.size} players`),
    );
  }
}

const row = ([small, large]) => ({
  "100, ms": +small.toFixed(2),
  "100,000, ms": +large.toFixed(2),
  ratio: +(large / small).toFixed(2),
});
console.log("Median cost by the number of ranked players, on SQLite (target: within 2×)");
console.table({
  "settling a game": row(guilds.map(({ settle }) => median(settle.slice(WARM_UP)))),
  "a leaderboard page": row(guilds.map(({ page }) => median(page.slice(WARM_UP)))),
  "the first page after a start": row(guilds.map(({ cold }) => cold)),
});
await Promise.all(guilds.map(({ arcade }) => arcade.close()));
