import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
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

describe("the manual's code", () => {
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
