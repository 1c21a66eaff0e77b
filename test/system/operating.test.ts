import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { createArcade } from "../../src/index.js";
import { openDatabase } from "../../src/store/connect.js";
import { postgres, redis, sqlite } from "../support/databases.js";
import { ApiError } from "../support/discord/api.js";
import { startHost, until } from "../support/discord/host.js";
import { TOKEN } from "../support/discord/server.js";
import { anyRecord, openOperation } from "../support/operating.js";
import { goldstone, jsonLines, launch, scratchFolder } from "../support/program.js";
import { guildOn, opened } from "../support/store-checks.js";

const REFUSED = /^goldstone: Another Goldstone \(process (\d+) on .+\) is writing .+\n$/;

async function stop(run, signal = "SIGTERM") {
  run.child.kill(signal);
  return run.finished;
}

describe("a running bot", () => {
  it("keeps other writers out, and its game moves through every kind of store", async (test) => {
    const { members, start, duel, server } = await openOperation(test);
    const stores = await Promise.all([sqlite, redis, postgres, sqlite].map((each) => each(test)));
    const file = join(scratchFolder(test), "games.jsonl.gz");
    const cells = ["a1", "b1", "a2", "b2", "c3", "b3"];
    /** A restart shows the board again too, so a mere change is no sign that the move was made. */
    async function move(board) {
      const [member, cell] = [members[cells.length % 2], cells.shift()];
      await until(() => board.content.includes(`**${member.username}** to move`));
      await server.press(member, board, cell);
      await until(() => board.content.includes(`played **${cell}**`));
    }
    const run = (url, ...args) => goldstone(test, [...args, "--store", url]).finished;
    let board: Awaited<ReturnType<typeof duel>>;

    for (const [index, { url }] of stores.slice(0, 3).entries()) {
      const killed = await start(["--store", url]);
      board ??= await duel();
      await move(board);
      await stop(killed, "SIGKILL");
      const bot = await start(["--store", url]);
      await move(board);
      expect(await run(url, "backup", file)).toMatchObject({ status: 0, stderr: "" });
      const rivals = [
        ["train", "tictactoe", "--episodes", "10"],
        ["restore", file, "--replace"],
        ["start", "--port", "0"],
      ];
      for (const { status, stdout, stderr } of await Promise.all(
        rivals.map((args) => run(url, ...args)),
      )) {
        expect([status, stdout, REFUSED.exec(stderr)?.[1]]).toEqual([1, "", `${bot.child.pid}`]);
      }
      expect(await stop(bot)).toMatchObject({ status: 0, stderr: "" });
      expect(await run(stores[index + 1].url, "restore", file)).toMatchObject({ status: 0 });
    }

    const reader = await createArcade({ store: stores[3].url });
    test.onTestFinished(() => reader.close());
    expect(await reader.leaderboard({ guildId: server.guildId, game: "tictactoe" })).toMatchObject([
      { name: "player2", wins: 1 },
      { name: "player1", losses: 1 },
    ]);
  });

  it("tells of its health, outlasts its store's restart, and logs no secret", async (test) => {
    const { server, members, start, duel, press } = await openOperation(test);
    const [store, cwd] = [await redis(test), scratchFolder(test)];
    const config = `store: ${store.url}\nmonitor: 0\nmessages: { en: { matches.resign: Yield } }`;
    writeFileSync(join(cwd, "goldstone.yaml"), config);
    const bot = await start([], { cwd, env: { GOLDSTONE_STOER: "x" } });
    const { url } = jsonLines(bot.stdout).find((line) => line.url);
    const health = async () => (await fetch(`${url}/health`)).status;
    expect([new URL(url).hostname, await health()]).toEqual(["127.0.0.1", 200]);
    const board = await duel();
    await press(board, members[0], "a1");
    const metrics = await (await fetch(`${url}/metrics`)).text();
    for (const line of [
      'moves_total{game="tictactoe"} 1',
      "live_matches 1",
      'up{part="store"} 1',
    ]) {
      expect(metrics).toContain(`\ngoldstone_${line}\n`);
    }

    await store.stop();
    expect(await health()).toBe(503);
    await server.press(members[1], board, "b1");
    await store.start();
    await until(async () => (await health()) === 200);
    await press(board, members[1], "b1");
    const database = await openDatabase(store.url);
    await until(async () => (await database.writers())[0].alive);

    const leak = `${TOKEN} ${store.password} ${store.url}`;
    server.intercept = ({ path }) => {
      if (path.startsWith("interactions/"))
        throw Object.assign(new ApiError(400, 1), { message: `${leak} /${path}` });
    };
    const { id } = await server.command(
      members[0],
      "rules",
      { game: "tictactoe" },
      { mayGoUnanswered: true },
    );
    await until(() => bot.stdout.includes(`/interactions/${id}/[hidden]`));

    await database.dismiss((await database.writers())[0].id);
    await database.close();
    const { status, stdout, stderr } = await bot.finished;
    expect([status, stderr]).toEqual([1, expect.stringContaining("has lost its lock")]);
    expect(jsonLines(stdout)).toContainEqual(
      expect.objectContaining({ level: "warn", msg: expect.stringContaining("GOLDSTONE_STOER") }),
    );
    expect(stdout + stderr).not.toMatch(/s3cret|test\.token|token\d/);
    expect(JSON.stringify(board.components)).toContain("Yield");
  });

  it("finishes the answer in hand at SIGTERM, and turns the next away", async (test) => {
    const { server, members, start, duel } = await openOperation(test);
    const bot = await start([]);
    const board = await duel();
    const held = [];
    // The commands may still be being registered.
    server.intercept = ({ path }) =>
      path.startsWith("interactions/") &&
      held.length === 0 &&
      new Promise((resolve) => held.push(resolve));
    const pressed = server.press(members[0], board, "a1");
    const release = await until(() => held[0]);
    bot.child.kill("SIGTERM");
    await until(() => bot.stdout.includes("Stopping"));
    const late = await server.command(members[1], "tictactoe");
    expect([late.replies[0].onlyFor, bot.child.exitCode]).toEqual([members[1].id, null]);
    release();
    await pressed;
    expect(board.content).toContain("**player2** to move");
    expect(await bot.finished).toMatchObject({ status: 0, stderr: "" });
  });

  it("stands by in silence while another holds its shard, and then takes over", async (test) => {
    const { server, members, duel, press } = await openOperation(test);
    const settings = { store: (await sqlite(test)).url, games: ["tictactoe"] };
    const [first, second] = [await startHost(server, settings), await startHost(server, settings)];
    test.onTestFinished(() => second.close());
    const board = await duel();
    await first.close();
    await until(async () => (await second.arcade.status()).liveMatches === 1);
    await press(board, members[0], "a1");
    expect(second.errors).toMatchObject([
      { message: expect.stringContaining("Another Goldstone") },
    ]);
    expect([first.errors, server.violations]).toEqual([[], []]);
  });
});

describe("shards", () => {
  it.for(Object.entries({ redis, postgres }))(
    "on %s go from two under a ShardingManager to three, with every game and clock",
    async ([, open], test) => {
      const { server, members, discord, start, launchBot, duel, press } = await openOperation(test);
      const { url } = await open(test);
      const reader = await opened(test, url);
      const read = (kind, ...key) => reader.get(anyRecord(kind), key);
      server.guildIds = [6, 7, 8, 9, 10, 11].map(guildOn);
      const guilds = [...server.guildIds, "dm"];
      const places = [...server.guildIds, null].map((guildId) => ({
        channelId: server.addChannel({ guildId }).id,
      }));
      /** The guilds that each process has taken up. */
      async function byProcess() {
        const lists = await Promise.all(guilds.map((id) => read("live", id)));
        const runs = [...new Set(lists.map(({ runId }) => runId))];
        return runs.map((run) => [...lists.keys()].filter((index) => lists[index].runId === run));
      }

      const manager = launch(
        test,
        process.execPath,
        [...process.execArgv, resolve("test/fixtures/sharded-bot.ts")],
        {
          env: { ...discord, GOLDSTONE_STORE: url },
        },
      );
      await until(() => manager.stdout.match(/is ready/g)?.length === 2, 120_000);
      const began = performance.now();
      const boards = [];
      for (const place of places.slice(0, 6)) boards.push(await duel(place, { clock: "10+0" }));
      await server.command(members[0], "tictactoe", { first: "me" }, places[6]);
      await until(async () => JSON.stringify(await byProcess()) === "[[0,2,4,6],[1,3,5]]");
      const matchOf = async (guild) => read("match", guild, (await read("live", guild)).ids[0]);
      for (const guild of server.guildIds) {
        const [{ runId, offset }, { clock }] = [await read("live", guild), await matchOf(guild)];
        await until(async () => (await read("pulse", runId)) + offset > clock.since + 1000);
      }
      const rival = await launchBot(["--store", url, "--shards", "3", "--shard-count", "4"])
        .finished;
      expect(rival.stderr).toMatch(/is writing to this store, for shard 1 of 2/);
      expect(await stop(manager, "SIGKILL")).toMatchObject({ stderr: "" });

      const wentDown = performance.now();
      await sleep(1500);
      const downtime = performance.now() - wentDown;
      const flags = ["--store", url, "--shard-count", "3"];
      const bots = await Promise.all([
        start([...flags, "--shards", "0,2"]),
        start(flags, { env: { SHARDS: "1" } }),
      ]);
      for (const board of boards) await press(board, members[0], "b2");
      const uptime = performance.now() - began - downtime;
      expect(await byProcess()).toEqual([
        [0, 2, 3, 5, 6],
        [1, 4],
      ]);
      for (const guild of server.guildIds) {
        const { moves, clock } = await matchOf(guild);
        expect(moves).toEqual(["b2"]);
        expect(600_000 - clock.left[0]).toBeGreaterThan(1000);
        expect(600_000 - clock.left[0]).toBeLessThan(uptime);
      }
      for (const bot of bots) {
        const { status, stdout } = await stop(bot);
        expect([status, stdout]).toEqual([0, expect.not.stringContaining('"error"')]);
      }
    },
  );
});
