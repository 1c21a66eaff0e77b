import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { runInNewContext } from "node:vm";
import { beforeAll, describe, expect, it } from "vitest";
import { lossIn, UNKNOWN } from "../../src/ai/search/score.js";
import { SearchGame } from "../../src/ai/search/search-game.js";
import { Searcher } from "../../src/ai/search/searcher.js";
import { pagesWith } from "../manual/examples.js";
import { readersFolder } from "../manual/reader.js";
import { labels, until } from "../support/discord/host.js";
import { DiscordServer, TOKEN } from "../support/discord/server.js";
import { launch } from "../support/program.js";

const TSC = resolve("node_modules/.bin/tsc");
const STRICTLY = "--strict --skipLibCheck --module nodenext --target es2022 --types node";

beforeAll(() => void execFileSync(TSC), 600_000);

/** Compiles the examples beside the bot that runs them, and gives their files. */
async function compiled(test, cwd, examples) {
  cpSync("test/fixtures/manual", cwd, { recursive: true });
  const sources = examples.map(({ language, text }, index) => {
    const name = `example-${index}.${language === "cjs" ? "cjs" : "mts"}`;
    writeFileSync(join(cwd, name), text);
    return name;
  });
  const typed = ["host.mts", "commonjs.cts", ...sources.filter((name) => name.endsWith("ts"))];
  const args = [...STRICTLY.split(" "), ...typed];
  expect(await launch(test, TSC, args, { cwd }).finished).toMatchObject({ status: 0, stdout: "" });
  return sources.map((name) => `./${name.replace(/ts$/, "js")}`);
}

/** The server holds a bulk overwrite against Goldstone, but a host's deploy script may make one. */
function allowOneOverwrite(server) {
  const overwrite = ({ body }) => {
    server.routes.shift();
    server.commands.clear();
    return body.map((command) => server.upsertCommand(command));
  };
  server.routes.unshift(["PUT", /^applications\/\d+\/commands$/, overwrite]);
}

/** Take one, two or three stones; the last wins. */
class Pile extends SearchGame {
  constructor(public stones: number) {
    super();
  }
  keyLow = () => this.stones;
  keyHigh = () => this.stones + 1;
  judge = () => (this.stones === 0 ? lossIn(0) : UNKNOWN);
  evaluate = () => 0;
  slot = (take) => take;
  make(take) {
    this.stones -= take;
    return true;
  }
  unmake(take) {
    this.stones += take;
  }
  generate(moves) {
    moves.set([1, 2, 3]);
    return Math.min(3, this.stones);
  }
}

describe("the manual's code", () => {
  it.for(pagesWith("search"))("solves a game, in %s", ([, examples]) => {
    const thinking = { movetime: 1, now: () => 0, maxDepth: 12 };
    const given = { Searcher, MyGame: Pile, position: 6, maxMoves: 3, slots: 4, thinking };
    for (const { text } of examples) {
      const found = runInNewContext(`${text}; ({ move, outcome })`, { ...given });
      expect(found).toEqual({ move: 2, outcome: "win" });
    }
  });

  it.for(pagesWith("code"))("compiles strictly and runs, in %s", async ([, examples], test) => {
    const cwd = readersFolder(test);
    const files = await compiled(test, cwd, examples);
    const server = await DiscordServer.start();
    test.onTestFinished(() => server.close());
    const where = { DISCORD_API: server.api, APPLICATION: server.bot.id, GUILD: server.guildId };
    const env = { ...where, DISCORD_TOKEN: TOKEN };

    for (const [index, { text }] of examples.entries()) {
      // Without `register`, an example counts on the deploy script before it.
      if (!text.includes("register: false")) server.commands.clear();
      if (text.includes("rest.put(")) allowOneOverwrite(server);
      const bot = launch(test, process.execPath, ["host.mjs", files[index]], { cwd, env });
      await until(() => bot.stdout.includes("Ran.") || bot.stderr, 120_000);
      expect(bot.stderr, text).toBe("");
      if (text.includes("attachDiscord(")) {
        await until(() => server.commands.has("tictactoe"));
        const asked = await server.command(server.member("player1"), "tictactoe", { first: "me" });
        await until(() => labels(asked.original).includes("b2"));
      }
      bot.child.kill();
      expect((await bot.finished).stderr, text).toBe("");
    }
    expect(server.violations).toEqual([]);
  });
});
