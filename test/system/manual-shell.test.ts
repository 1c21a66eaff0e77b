import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { pagesWith } from "../manual/examples.js";
import { checkoutCopy, readersFolder, shell } from "../manual/reader.js";
import { freePort, postgres, redis } from "../support/databases.js";
import { until } from "../support/discord/host.js";
import { DiscordServer, TOKEN } from "../support/discord/server.js";
import { goldstone } from "../support/program.js";

const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));
const FIRST_RECORD = 'echo "/gameadmin pings true" | goldstone chat';
const READY = /playground is at|is on Discord|is taking jobs/;

/** The recipes take hours at their own sizes. */
const SMALLER = [
  [/--games \d+/g, "--games 2"],
  // So few games give fewer samples than training holds out.
  [/--steps \d+/g, "--steps 0"],
  [/--rounds \d+/, "--rounds 1"],
  [/\b\d+x\d+\b/g, "2x50"],
  [/score-vision\.ts/, "$& --frames 2"],
  [/\/path\/to\/pbrain-engine/, '"node test/fixtures/engines/balanced.js" --count 2'],
  [/<id>/, "wythoff"],
];

beforeAll(() => void execFileSync(resolve("node_modules/.bin/tsc")), 600_000);

/** Puts servers and ports of the test's own in place of the manual's. */
function standIns(test) {
  const started = {};
  return async (text) => {
    let local = text.replace(/(?<=--port |monitor: )\d+/, await freePort());
    for (const [scheme, start] of Object.entries({ redis, postgres })) {
      if (!text.includes(`${scheme}://`)) continue;
      started[scheme] ??= await start(test);
      local = local.replace(new RegExp(`${scheme}://\\S+`, "g"), started[scheme].url);
    }
    return local;
  };
}

async function succeeds(run, text) {
  const { status, stdout, stderr } = await run.finished;
  expect(status, `${text}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

async function serves(test, line, cwd) {
  const env = { PORT: `${await freePort()}` };
  if (line.includes("--shards")) {
    const server = await DiscordServer.start();
    test.onTestFinished(() => server.close());
    Object.assign(env, { DISCORD_TOKEN: TOKEN, DISCORD_API: server.api });
  }
  const start = scripts.start.replace("node dist/cli/main.js", "goldstone");
  const run = shell(test, line.replace("npm start", start), { cwd, env });
  await until(() => READY.test(run.stdout) || run.child.exitCode !== null, 120_000);
  run.child.kill();
  expect(await succeeds(run, line)).toMatch(READY);
}

describe("the manual's command lines", () => {
  it.for(pagesWith("program", "service", "config"))("work, in %s", async ([, examples], test) => {
    const [cwd, localised] = [readersFolder(test), standIns(test)];
    if (examples.some(({ text }) => text.startsWith("goldstone backup"))) {
      await succeeds(shell(test, FIRST_RECORD, { cwd }), FIRST_RECORD);
    }
    for (const { kind, text } of examples) {
      if (kind === "config") {
        // A store of its own, since a later example restores into an empty one.
        writeFileSync(join(cwd, "shown.yaml"), await standIns(test)(text));
        await serves(test, "goldstone start --config shown.yaml", cwd);
      } else if (kind === "service") await serves(test, await localised(text), cwd);
      else {
        // An engine says nothing until it is spoken to.
        const input = /^goldstone engine/.test(text) ? "name\nABOUT\n" : "";
        const stdout = await succeeds(shell(test, await localised(text), { cwd, input }), text);
        expect(stdout, text).toMatch(/\w/);
        expect(stdout, text).not.toMatch(/forfeit|failed the check|cannot be read/i);
      }
    }
  });

  it("read every line of the openings file", async (test) => {
    const args = "match chess random random --openings book.epd --games 8 --json".split(" ");
    const run = goldstone(test, args, { cwd: readersFolder(test) });
    const { games } = JSON.parse(await succeeds(run, "book.epd"));
    const openings = [2, 4, 6].map((index) => games[index].moves.join(" "));
    expect(openings).toEqual(
      [/^d2d4 g8f6 c2c4/, /^e2e4 e7e6/, /^c7c5/].map((moves) => expect.stringMatching(moves)),
    );
  });

  it.for(pagesWith("compiler"))("compile engines that play, in %s", async ([, examples], test) => {
    const cwd = readersFolder(test);
    cpSync("assets/templates/simple.c", join(cwd, "engine.c"));
    cpSync("test/fixtures/engines/first-move.cpp", join(cwd, "engine.cpp"));
    for (const { text } of examples) {
      await succeeds(shell(test, text, { cwd }), text);
      const args = "match tictactoe engine.wasm random --games 2 --movetime 5000 --json".split(" ");
      const { games } = JSON.parse(await succeeds(goldstone(test, args, { cwd }), text));
      const played = { reason: expect.stringMatching(/^(line|full-board)$/) };
      expect(games).toMatchObject([played, played]);
      rmSync(join(cwd, "engine.wasm"));
    }
  });

  it.for(pagesWith("script"))("run the scripts of %s, small", async ([, examples], test) => {
    const cwd = checkoutCopy(test);
    for (const { text } of examples) {
      const small = SMALLER.reduce((line, [size, less]) => line.replace(size, less), text);
      await succeeds(shell(test, small, { cwd }), small);
    }
  });
});
