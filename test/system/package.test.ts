import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { labels, until } from "../support/discord/host.js";
import { DiscordServer, TOKEN } from "../support/discord/server.js";
import { launch, scratchFolder } from "../support/program.js";

const repository = resolve(".");
const inFolder =
  (cwd) =>
  (command, ...args) =>
    execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

/** A project elsewhere that depends on the package. */
function projectWith(test, source) {
  const folder = join(scratchFolder(test), "project");
  mkdirSync(folder);
  const run = inFolder(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module", private: true }));
  run("npm", "install", source, "@types/node@26");
  return { folder, run };
}

const SOURCES = {
  "npm pack": (test) => {
    const folder = scratchFolder(test);
    return join(
      folder,
      inFolder(repository)("npm", "pack", "--pack-destination", folder).trim().split("\n").at(-1),
    );
  },
  "a git URL": () => `git+${pathToFileURL(repository)}`,
};

describe("the package, installed elsewhere", () => {
  it.for(Object.keys(SOURCES))(
    "from %s, has its types, its program and its pictures",
    async (source, test) => {
      const { folder, run } = projectWith(test, SOURCES[source](test));

      const [, fiveLines] = /```ts\n(.*?)```/s.exec(readFileSync("README.md", "utf8"));
      const misuse = '// @ts-expect-error\narcade.on("finish", () => {});';
      writeFileSync(
        join(folder, "check.ts"),
        `declare const client: import("discord.js").Client;\n${fiveLines}${misuse}`,
      );
      const strictly = [
        "--strict",
        "--noEmit",
        "--module",
        "nodenext",
        "--target",
        "es2022",
        "--types",
        "node",
      ];
      run(join(repository, "node_modules/.bin/tsc"), ...strictly, "--skipLibCheck", "check.ts");

      const mate = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
      expect(run("npx", "goldstone", "analyze", "chess", mate)).toBe("a1a8 win\n");

      const server = await DiscordServer.start();
      test.onTestFinished(() => server.close());
      cpSync("examples", folder, { recursive: true });
      const env = { DISCORD_TOKEN: TOKEN, DISCORD_API: server.api };
      const bot = launch(test, process.execPath, ["bot.js"], { cwd: folder, env });
      await until(() => bot.stdout.includes("Ready.") && server.commands.has("ping"));
      const member = server.member("player1");
      expect((await server.command(member, "ping")).original.content).toBe("pong");

      for (const game of ["tictactoe", "nim"]) {
        const { original: board } = await server.command(member, game, { bot: "easy" });
        const settled = () =>
          board.content.includes("** to move") || labels(board).includes("Rematch");
        while ((await until(settled)) && !labels(board).includes("Rematch")) {
          await server.press(member, board, labels(board)[0]);
        }
        expect(board.attachments[0].bytes.subarray(1, 4).toString()).toBe("PNG");
        await until(() => new RegExp(`${game}: .* player1 leads`).test(bot.stdout));
      }
      bot.child.kill("SIGTERM");
      expect(await bot.finished).toMatchObject({ status: 0, stderr: "" });
      expect(server.violations).toEqual([]);
    },
  );
});
