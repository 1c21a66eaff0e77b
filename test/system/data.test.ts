import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { idOf, leaveTraces, openClub } from "../admin/club.js";
import { guest } from "../engines/support.js";
import { postgres, redis } from "../support/databases.js";

const NAME = "Zofia";
const ENGINE = "quokka";
const TRACES = new RegExp(`${NAME}|${idOf(NAME)}|${ENGINE}|chatter`, "i");
const code = guest('print("info string chatter"); print("bestmove " + moves.at(-1))');

/** Each gives a store's URL, and a way to read all of it without Goldstone. */
const STORES = {
  async sqlite(test) {
    const folder = mkdtempSync(join(tmpdir(), "goldstone-data-"));
    test.onTestFinished(() => rmSync(folder, { recursive: true }));
    // By another process, since closing a file would drop this one's locks on it.
    const files = () => readdirSync(folder).map((name) => join(folder, name));
    const dump = () => execFileSync("cat", files(), { encoding: "latin1", maxBuffer: 1e9 });
    return { url: `sqlite://${folder}/games.sqlite`, dump };
  },
  async redis(test) {
    const { url } = await redis(test);
    const { port, password } = new URL(url);
    const script = `local all = {}
      for _, key in ipairs(redis.call('keys', '*')) do
        table.insert(all, key .. ' ' .. tostring(redis.pcall('get', key)))
      end
      return all`;
    return {
      url,
      dump: () =>
        execFileSync(
          "redis-cli",
          [
            "--no-auth-warning",
            "-p",
            port,
            "-a",
            decodeURIComponent(password),
            "eval",
            script,
            "0",
          ],
          {
            encoding: "utf8",
            maxBuffer: 1e9,
          },
        ),
    };
  },
  async postgres(test) {
    const { url } = await postgres(test);
    return {
      url,
      dump: () => execFileSync("pg_dump", [url], { encoding: "utf8", maxBuffer: 1e9 }),
    };
  },
};

describe.for(Object.entries(STORES))("a member's data in %s", ([, open]) => {
  it("is exported and deleted whole, engines included, and shown to no other guild", async (test) => {
    const { url, dump } = await open(test);
    const club = await openClub({
      store: url,
      files: { "a.js": code },
      games: ["tictactoe", "wythoff", "towers"],
      settings: { uploaders: "everyone", trainers: "everyone" },
    });
    const { arcade, say, at, messages, table, errors } = club;
    await leaveTraces(club, NAME);
    const [lab, other] = [at({ channelId: "lab" }), at({ guildId: "other" })];
    const upload = `${NAME}: /engine upload file:a.js game:tictactoe name:${ENGINE}`;
    expect(await lab(upload, upload)).toMatch(/version 2.*passed/s);
    await lab(`bob: /showdown tictactoe bot1:${ENGINE} bot2:random games:2 movetime:2000`);
    await lab(`${NAME}: /showdown tictactoe bot1:easy bot2:random movetime:10`);
    await lab(
      `fay: /tictactoe bot:${ENGINE} first:them`,
      "fay: /game resign",
      `fay: /tictactoe bot:${ENGINE} first:them`,
    );
    await lab(
      "boss: /tournament create tictactoe name:Machines entrants:engines movetime:2000",
      `${NAME}: press Join`,
    );
    await lab("boss: /tournament join bot:random", "boss: press Start");
    await lab(
      `${NAME}: /train game:tictactoe episodes:200`,
      `${NAME}: /towers opponent:gus`,
      "gus: press Accept",
    );
    expect(await lab("bob: /model game:tictactoe action:export")).not.toMatch(/no model|not been/i);
    expect(messages.at(-1).file).toBeDefined();

    expect(await other("boss: /model game:tictactoe action:export")).not.toBe("");
    expect(messages.at(-1).file).toBeUndefined();
    expect(await other("boss: /engine list")).toMatch(/No engine/);
    expect(await other(`boss: /tictactoe bot:${ENGINE}`)).toMatch(/no bot/);
    expect(await other(`${NAME}: /engine log ${ENGINE}`)).toMatch(/no uploaded engine/);
    expect(await other.suggest("boss", "/tictactoe", "bot")).not.toContain(ENGINE);
    expect(await lab.suggest("boss", "/tictactoe", "bot")).toContain(ENGINE);

    const { guilds } = await arcade.exportMember({ memberId: idOf(NAME), guildId: "guild" });
    expect(guilds[0].engines.map(({ base64 }) => atob(base64))).toEqual([code, code]);
    expect(JSON.stringify(guilds[0].engines[0].log)).toContain("chatter");
    expect(await table({ table: "bots" })).toHaveLength(3);

    const documented = readFileSync("docs/data.md", "utf8");
    const kinds = new Set([...dump().matchAll(/goldstone:([a-z-]+):/g)].map(([, kind]) => kind));
    expect(kinds.size).toBeGreaterThan(15);
    expect([...kinds].filter((kind) => !documented.includes(`\`${kind}:`))).toEqual([]);

    expect(dump()).toMatch(TRACES);
    expect(await say(`${NAME}: /mydata delete`, `${NAME}: press Delete my data`)).toMatch(
      /has been deleted\./,
    );
    const left = dump();
    expect(left.match(new RegExp(`.{0,200}(${TRACES.source}).{0,50}`, "i"))?.[0]).toBeUndefined();
    expect(left).not.toContain(btoa(code).slice(0, 60));
    expect((await table({ table: "bots" })).map(({ name }) => name).sort()).toEqual([
      "easy",
      "random",
    ]);
    expect(await table({ game: "towers" })).toMatchObject([{ name: "gus", wins: 1 }]);

    // A run that is under way must not write the guild back.
    await say.send("boss", { path: ["train"], args: { game: "wythoff", episodes: 1_000_000 } });
    await arcade.deleteGuild("guild");
    await club.desk.idle();
    expect(dump().match(/goldstone:[a-z-]+:guild\b/g)).toBeNull();
    expect(errors).toEqual([]);
    await arcade.close();
  });
});

describe("a large export", () => {
  it("comes in parts that Discord takes, and that join up", async () => {
    const noise = Buffer.from(Array.from({ length: 5_500_000 }, () => Math.random() * 256));
    const files = { "a.js": `${code}\n// ${noise.toString("base64")}` };
    const { say, messages } = await openClub({ files });
    for (const name of ["one", "two"])
      await say(`boss: /engine upload file:a.js game:tictactoe name:${name}`);
    await say("boss: /mydata export");
    const parts = messages
      .map(({ file }) => file)
      .filter((file) => file?.name.startsWith("mydata"));
    expect(parts.map(({ name }) => name)).toEqual(["mydata.json.gz.001", "mydata.json.gz.002"]);
    expect(Math.max(...parts.map(({ bytes }) => bytes.length))).toBeLessThan(10 * 2 ** 20);
    const { guilds } = JSON.parse(gunzipSync(Buffer.concat(parts.map(({ bytes }) => bytes))));
    expect(guilds[0].engines.map(({ base64 }) => atob(base64) === files["a.js"])).toEqual([
      true,
      true,
    ]);
  });
});
