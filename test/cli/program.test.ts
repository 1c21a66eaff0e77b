import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { until } from "../support/discord/host.js";
import { DiscordServer, TOKEN } from "../support/discord/server.js";
import { goldstone, jsonLines, scratchFolder } from "../support/program.js";

describe("goldstone chat", () => {
  it("takes no Unicode separator in one member's line for the start of another's", async (test) => {
    const input = "player1: /rules\u2028player2: /wythoff\u2029player3: /wythoff\n";
    const { stdout } = await goldstone(test, ["chat", "--json"], { input }).finished;
    expect(jsonLines(stdout)).toMatchObject([{ private: true }]);
  });

  it("runs a script as Windows saves it, goes on in the next run, and exports for `replay`", async (test) => {
    const cwd = scratchFolder(test);
    const chat = async (...lines) => {
      const input = `\uFEFF${lines.join("\r\n")}\r\n`;
      const { stdout, stderr, status } = await goldstone(test, ["chat", "--json"], { cwd, input })
        .finished;
      expect([status, stderr]).toEqual([0, ""]);
      return jsonLines(stdout);
    };
    const first = await chat(
      "player1: /wythoff piles:3 5 opponent:@Player2 first:me",
      "",
      "player2: press accept",
      "player1: /move 0,2",
    );
    expect(first[0]).toEqual({
      text: expect.stringContaining("challenges"),
      private: false,
      buttons: ["Accept", "Decline"],
    });

    const second = await chat(
      "player2: /move 9,9",
      "player2: press 3 from both",
      "player1: /game export",
    );
    expect(second.filter((line) => line.private)).toHaveLength(2);
    expect(second.filter(({ event }) => event)).toMatchObject([
      { event: "move", move: "3,3" },
      { event: "end", guildId: "local", winner: "player2" },
    ]);

    const record = readdirSync(cwd).find((name) => name.endsWith(".json"));
    const replayed = await goldstone(test, ["replay", record, "--json", "--gif", "game.gif"], {
      cwd,
    }).finished;
    expect(jsonLines(replayed.stdout)).toEqual([
      { game: "wythoff", moves: ["0,2", "3,3"], position: "0,0" },
    ]);
    expect(readFileSync(join(cwd, "game.gif")).subarray(0, 6).toString()).toBe("GIF89a");
  });
});

describe("goldstone analyze", () => {
  it("answers each line of its input", async (test) => {
    const input = "3,5\r\n(4, 4)\n165580140 267914295\n";
    const { stdout } = await goldstone(test, ["analyze", "wythoff", "--json"], { input }).finished;
    expect(jsonLines(stdout)).toMatchObject([
      { outcome: "loss" },
      { move: "4,4", outcome: "win" },
      { outcome: "loss" },
    ]);
  });

  it("takes a position that begins with dashes", async (test) => {
    const { stdout } = await goldstone(test, ["analyze", "tictactoe", "--X------", "--json"])
      .finished;
    expect(jsonLines(stdout)).toEqual([{ move: "b2", outcome: "draw" }]);
  });
});

describe("bad input to the program", () => {
  it.for([
    [["analyze", "draughts", "1"], "no game draughts"],
    [["analyze", "tictactoe", "XXXXX----"], "X"],
    [["analyze", "wythoff", "3,5", "--jsno"], "--jsno"],
    [["replay", "missing.pgn"], "missing.pgn: there is no such file"],
    [["chat", "--store", "games.sqlite"], "sqlite://"],
    [["stat"], "start"],
  ])("%j gets one line and a failing status", async ([args, cause], test) => {
    const { stdout, stderr, status } = await goldstone(test, args).finished;
    expect([stdout, status]).toEqual(["", 1]);
    expect(stderr).toMatch(/^goldstone: .+\n$/);
    expect(stderr).toContain(cause);
  });
});

describe("goldstone start", () => {
  async function onDiscord(test, DISCORD_TOKEN) {
    const server = await DiscordServer.start();
    test.onTestFinished(() => server.close());
    return {
      server,
      run: goldstone(test, ["start"], { env: { DISCORD_TOKEN, DISCORD_API: server.api } }),
    };
  }

  it("prints the invite link, plays, and stops cleanly", async (test) => {
    const { server, run } = await onDiscord(test, TOKEN);
    await until(
      () =>
        run.stdout.includes(`oauth2/authorize?client_id=${server.bot.id}`) &&
        server.commands.has("wythoff"),
    );
    const { original } = await server.command(server.member("player1"), "wythoff", {
      first: "them",
    });
    await until(() => original.content.includes("**player1** to move"));
    run.child.kill("SIGTERM");
    expect(await run.finished).toMatchObject({ status: 0, stderr: "" });
    expect(server.violations).toEqual([]);
  });

  it("explains a bad token in one line, without repeating it", async (test) => {
    const { stderr, status } = await (await onDiscord(test, "wrong.secret")).run.finished;
    expect(status).toBe(1);
    expect(stderr).toMatch(/^goldstone: Discord refused DISCORD_TOKEN\.(?!.*secret).*\n$/);
  });
});
