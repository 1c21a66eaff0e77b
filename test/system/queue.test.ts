import { Redis } from "ioredis";
import { describe, expect, it } from "vitest";
import { createArcade } from "../../src/index.js";
import { Pool } from "../../src/jobs/pool.js";
import { openQueue } from "../../src/jobs/remote/remote-crew.js";
import { serveJobs } from "../../src/jobs/remote/serve.js";
import { freePort, redis } from "../support/databases.js";
import { until } from "../support/discord/host.js";
import { MemoryAdapter } from "../support/memory-adapter.js";
import { goldstone } from "../support/program.js";
import { openTerminal } from "../support/terminal.js";

const question = {
  ...{ game: "chess", setup: { options: {}, seed: 1 }, moves: ["e2e4"], seed: 7 },
  ...{ bot: "hard", movetime: 60_000, maxNodes: Number.POSITIVE_INFINITY },
};

async function jobKeys(url) {
  const client = new Redis(url);
  return client.keys("goldstone-jobs:*:job-*").finally(() => client.disconnect());
}

describe("workers behind a Redis", () => {
  it("give what threads give, refusals and faults included", async (test) => {
    const [{ url }, faults] = [await redis(test), []];
    const options = { threads: 1, onError: (fault) => faults.push(fault) };
    const worker = await serveJobs(url, options);
    const pools = [new Pool(1), new Pool(1, await openQueue(url, options))];
    test.onTestFinished(() => Promise.all([worker, ...pools].map((each) => each.close())));

    const [here, there] = await Promise.all(
      pools.map(async (pool) => {
        const run = (name, input) => pool.run(name, input, "waiting", "guild");
        const model = { variant: "3x3-3", bot: "dqn", preset: "tuned", seed: 1 };
        const begun = { game: "tictactoe", model, begin: { episodes: 50, seed: 1 } };
        const { bytes } = await run("train", { ...begun, milliseconds: 60_000 });
        const { grade } = await run("train", { game: "tictactoe", model: bytes });
        const { elapsed: _, ...answer } = await run("think", question);
        const refusal = await run("think", { ...question, moves: ["e2e5"] }).catch((e) => e);
        await expect(run("think", { ...question, setup: null })).rejects.toThrow("null");
        return { bytes: [...bytes], grade, answer, refusal: [refusal.name, refusal.reason] };
      }),
    );
    expect(there).toEqual(here);
    expect([there.refusal[0], faults.length]).toEqual(["Refusal", 1]);
  });

  it("answer a move that waited for a worker, and for a Redis that lost it", async (test) => {
    const server = await redis(test);
    const { say, errors, close } = await openTerminal({ games: ["tictactoe"], queue: server.url });
    test.onTestFinished(close);
    const playing = say("player1: /tictactoe bot:best first:me", "player1: /move a1");
    await until(async () => (await jobKeys(server.url)).length === 1);
    const client = new Redis(server.url);
    await client.flushall().finally(() => client.disconnect());
    await server.stop();
    await until(() => errors.length > 0);
    await server.start();

    const worker = goldstone(test, ["worker", "--queue", server.url, "--threads", "1"]);
    expect((await playing).at(-1).text).toContain("played b2");
    expect(errors).toHaveLength(1);
    worker.child.kill("SIGTERM");
    const { status, stdout, stderr } = await worker.finished;
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).not.toContain(server.password);
  });

  it("leave a host's own game at home, and let both sides stop while Redis is away", async (test) => {
    const { url, stop } = await redis(test);
    const ownGames = [new URL("../../examples/nim.js", import.meta.url)];
    const { ask, errors, close } = await openTerminal({
      games: ["tictactoe"],
      ownGames,
      queue: url,
    });
    expect(await ask("player1: /nim bot:random first:them")).toContain("played");

    const worker = goldstone(test, ["worker", "--queue", url, "--threads", "1"]);
    await until(() => worker.stdout.includes("taking jobs"), 120_000);
    await stop();
    const waiting = ask("player2: /tictactoe first:them");
    await until(() => errors.length > 0 && worker.stdout.includes('"error"'));
    worker.child.kill("SIGTERM");
    await close();
    expect(await waiting).toContain("thinking");
    expect((await worker.finished).status).toBe(0);
  });

  it("are named at start-up if they cannot be reached, without the password", async (test) => {
    const { url } = await redis(test);
    const open = (queue) => createArcade({ store: new MemoryAdapter(), games: [], queue });
    await expect(open("127.0.0.1:6379")).rejects.toThrow("must be a redis://");
    await expect(open(url.replace(/:s3.*@/, ":secret@"))).rejects.toThrow(
      /^(?!.*secret).*WRONGPASS/,
    );
    await expect(open(`redis://127.0.0.1:${await freePort()}`)).rejects.toThrow("ECONNREFUSED");
  });
});
