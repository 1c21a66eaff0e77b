// Writes test/fixtures/stores/VERSION.db: a small SQLite store with every kind of record, which
// test/store/kept.test.ts opens and plays on from. Run it once for each release that adds or changes
// a kind, and never replace the store of a version that has been released.
//   tsx scripts/write-kept-store.ts
import { constants, copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { KeyvSqlite } from "@keyv/sqlite";
import { Client, GatewayIntentBits } from "discord.js";
import { pupilFor } from "../src/arena/learning/plan.js";
import { Trainer } from "../src/arena/learning/trainer.js";
import { catalogEntry } from "../src/catalog.js";
import { attachDiscord } from "../src/chat/discord/index.js";
import { Terminal } from "../src/chat/terminal/index.js";
import { readSetup } from "../src/games/setup.js";
import { createArcade } from "../src/index.js";
import { Pool } from "../src/jobs/pool.js";
import { openStore } from "../src/store/connect.js";
import { DiscordServer, TOKEN } from "../test/support/discord/server.js";

const FIRST_MOVES = {
  "wythoff piles:3,5": "0,1",
  tictactoe: "b2",
  gomoku: "h8",
  chess: "e2e4",
  xiangqi: "h2e2",
  go: "D4",
  towers: "wait",
};

const ENGINE = `for (let line; (line = readline()) !== null; ) {
  if (line === "ucci") print("option legalmoves type check default true\\nucciok");
  if (line === "isready") print("readyok");
  if (line.startsWith("go")) print("bestmove " + line.split(" ").at(-1));
}`;

/** As if the process died just after noting a voiding, and then just after noting a deletion. */
const CRASH = `WHEN EXISTS (SELECT 1 FROM keyv WHERE key = 'goldstone:voiding:local')`;

const folder = mkdtempSync(join(tmpdir(), "goldstone-kept-"));
const file = join(folder, "store.db");
const store = `sqlite://${file}`;

async function onDiscord(): Promise<void> {
  const [server, arcade] = [await DiscordServer.start(), await createArcade({ store })];
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: server.api } });
  const attached = attachDiscord(arcade, client);
  await client.login(TOKEN);
  await attached.ready;
  await server.command(server.member("player1"), "tictactoe", { first: "me" });
  await arcade.drain();
  await client.destroy();
  await server.close();
}

/** A model of tic-tac-toe, and a run of Wythoff's game that was stopped at its first checkpoint. */
async function train(): Promise<void> {
  const [opened, pool] = [await openStore(store), new Pool()];
  const trainer = new Trainer(opened, pool);
  for (const [id, episodes] of [
    ["tictactoe", 50],
    ["wythoff", 1_000_000],
  ] as const) {
    const game = await catalogEntry(id).game();
    const pupil = await pupilFor(game, readSetup(game, {}, 0), "qlearning");
    const run = await trainer.start("local", pupil, { episodes, seed: 1 });
    await (id === "wythoff" ? run.stop() : run.ended);
  }
  await pool.close();
  await opened.close();
}

async function inTerminal(database: KeyvSqlite): Promise<void> {
  const arcade = await createArcade({ store, onError: (error) => console.log(`${error}`) });
  const terminal = new Terminal(arcade, ({ text }) => console.log(text.split("\n")[0]), folder);
  let latest = "";
  arcade.on("start", ({ matchId }) => {
    latest = matchId;
  });
  async function say(...lines: string[]): Promise<void> {
    for (const line of lines) await terminal.enter(line.replace("LATEST", latest));
  }
  const duel = (game: string, first: string, second: string): Promise<void> =>
    say(`${first}: /${game} opponent:${second} first:me`, `${second}: press Accept`);
  const beat = (winner: string, loser: string): Promise<void> =>
    duel("tictactoe", winner, loser).then(() => say(`${loser}: /game resign match:LATEST`));

  await terminal.resume();
  await say("/gameadmin clock clock:10+5 game:chess", "player9: /language fr");
  await beat("player2", "player1");
  await say("/gameadmin season", "press Start the season");
  await beat("player1", "player2");
  await beat("player1", "leaver");
  await beat("player2", "player1");
  const voided = latest;
  for (const [game, move] of Object.entries(FIRST_MOVES)) {
    await duel(game, "player1", "player2");
    await say(`/move ${move} match:LATEST`);
  }
  await say("player7: /towers opponent:player8 mode:timed", "player8: press Accept");
  await say("player7: /move wait", "player8: /move wait");
  writeFileSync(join(folder, "last.js"), ENGINE);
  await say(`player3: /engine upload file:${join(folder, "last.js")} game:tictactoe name:last`);
  await say("player3: /tictactoe bot:last first:them");
  await say("/showdown tictactoe bot1:easy bot2:random movetime:10");
  await say("player4: /wythoff open:true");
  await say("player5: /tournament create tictactoe name:Cup format:round-robin");
  await say("player5: press Join", "player6: press Join", "player5: press Start");

  await database.query(`CREATE TRIGGER no_write BEFORE INSERT ON keyv ${CRASH}
    AND NEW.key NOT LIKE 'goldstone:erasure%' AND NEW.key NOT LIKE 'goldstone:pulse%'
    BEGIN SELECT RAISE(FAIL, 'crashed, as planned'); END`);
  await database.query(`CREATE TRIGGER no_delete BEFORE DELETE ON keyv ${CRASH}
    BEGIN SELECT RAISE(FAIL, 'crashed, as planned'); END`);
  await say(`/gameadmin void ${voided}`, "press Void it");
  await say("leaver: /mydata delete", "leaver: press Delete my data");
  await arcade.close();
  for (const trigger of ["no_write", "no_delete"]) await database.query(`DROP TRIGGER ${trigger}`);
}

await onDiscord();
await train();
const database = new KeyvSqlite({ uri: store, busyTimeout: 10_000 });
await inTerminal(database);
await database.query("VACUUM");
await database.disconnect();

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
copyFileSync(file, `test/fixtures/stores/${version}.db`, constants.COPYFILE_EXCL);
rmSync(folder, { recursive: true });
