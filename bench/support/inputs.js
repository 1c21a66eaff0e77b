// Seeded inputs of any size.
import { writeFileSync } from "node:fs";
import { STANDING, TABLE_HEAD } from "../../dist/arena/rankings/records.js";
import { catalogEntry } from "../../dist/catalog.js";
import { seededRandom } from "../../dist/core/random.js";
import { recordFormatOf } from "../../dist/games/record-formats.js";
import { readSetup, replay } from "../../dist/games/setup.js";
import { PAGE_SIZE } from "../../dist/store/paged-list.js";

/** A game of random moves, without a pass, that is still going after this many plies. */
export async function randomGame(id, options, plies, seed = 1) {
  const game = await catalogEntry(id).game();
  const [random, setup] = [seededRandom(seed), readSetup(game, options, seed)];
  for (;;) {
    const [position, moves] = [replay(game, setup, []), []];
    while (!position.outcome()) {
      if (moves.length === plies) return { game, setup, moves, position };
      const move = random.pick(position.legalMoves());
      const text = game.writeMove(position, move);
      if (text === "pass") continue;
      moves.push(text);
      position.play(move);
    }
  }
}

/** Writes the games, `copies` times over, in their game's usual format. Gives the file's path. */
export async function recordFile(stem, games, copies = 1) {
  const format = recordFormatOf(games[0].game);
  const players = ["player1", "player2"];
  const records = games.map(({ setup, moves }) => ({ setup, moves, players, outcome: null }));
  const path = `${stem}.${format.extension}`;
  writeFileSync(path, `${await format.write(records)}\n`.repeat(copies));
  return path;
}

/** Fills a guild's tic-tac-toe table with players who have each won a game. */
export async function fillTable(store, guildId, size) {
  const [table, random] = [[guildId, "tictactoe", "members"], seededRandom(size)];
  const standings = Array.from({ length: size }, (_, slot) => ({
    ...{ id: `player${slot}`, name: `player${slot}`, playedAt: Date.now() },
    ...{ rating: 1000 + 1000 * random.float(), deviation: 80, volatility: 0.06 },
    ...{ points: 2, wins: 1, draws: 0, losses: 0 },
  }));
  for (let page = 0; page * PAGE_SIZE < size; page++) {
    const rows = standings.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
    await store.set(STANDING, [...table, page], rows);
  }
  await store.set(TABLE_HEAD, table, { size, revision: size });
}

export function randomGames(count, id, options, plies) {
  return Promise.all(
    Array.from({ length: count }, (_, seed) => randomGame(id, options, plies, seed)),
  );
}
