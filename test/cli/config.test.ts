import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parseConfig } from "../../src/cli/config-file.js";
import { masker } from "../../src/cli/secrets.js";
import { goldstone, scratchFolder } from "../support/program.js";

describe("the configuration file", () => {
  it("is YAML or JSON, with ids that keep every digit", () => {
    const [guild, channel] = ["1234567890123456789", "987654321098765433"];
    const expected = { guilds: { [guild]: { channels: [channel], cooldown: 5 } } };
    const yaml = `guilds:\r\n  ${guild}: # ours\r\n    channels: [${channel}]\r\n    cooldown: 5\r\n`;
    for (const source of [yaml, JSON.stringify(expected, null, "\t")]) {
      expect(parseConfig(source, "file")).toEqual(expected);
    }
    expect(parseConfig("# nothing yet", "file")).toEqual({});
  });

  it("is right in the sample and in the manual", () => {
    const [, shown] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/operating.md", "utf8"));
    for (const source of [shown, readFileSync("deploy/goldstone.yaml", "utf8")]) {
      expect(parseConfig(source, "file")).toHaveProperty("store");
    }
  });

  it.for([
    ["stoer: x\nlimits: { gaems: 1 }", /no setting limits\.gaems; there is no setting stoer/],
    ["settings:\n  threads: maybe", /settings\.threads: expected boolean/],
    ["token: hunter2", /set DISCORD_TOKEN/],
    ["port: 1\nport: 2", /line 2: .*unique/],
    ['port: 1\nstore: "redis://:hunter2@x', /line 2: /],
    ["port:\u00a01\nmonitor: 2", /line 1: .*no-break space/],
    ["store=x", /NAME: VALUE/],
    ["store:", /store: expected string/],
  ])("%j is refused by name", ([source, message]) => {
    expect(() => parseConfig(source, "file")).toThrow(message);
    expect(() => parseConfig(source, "file")).not.toThrow("hunter2");
  });

  it("gives way to the environment, and that to a flag", async (test) => {
    const cwd = scratchFolder(test);
    mkdirSync(join(cwd, "etc"));
    writeFileSync(join(cwd, "etc/bot.yaml"), "\uFEFFstore: sqlite://file.sqlite");
    const backup = async (env, ...flags) =>
      (
        await goldstone(test, ["backup", "x", "--config", "etc/bot.yaml", ...flags], { cwd, env })
          .finished
      ).stderr;
    const env = { GOLDSTONE_STORE: "sqlite://variable.sqlite" };
    expect(
      await Promise.all([backup({}), backup(env), backup(env, "--store", "sqlite://flag.sqlite")]),
    ).toEqual(
      ["/etc/file.sqlite", " variable.sqlite", " flag.sqlite"].map((path) =>
        expect.stringContaining(path),
      ),
    );
  });

  it.for([
    ["monitor: everywhere", {}, "goldstone.yaml: monitor: Give a port"],
    ["messages: { fr: { matches.acept: Oui } }", {}, "matches.acept"],
    ["ownGames: [nim.js]", { GOLDSTONE_CONFIG: "" }, "(ownGames): there is no file"],
    ["", { SHARDS: "2", SHARD_COUNT: "2" }, "SHARDS"],
  ])("%j with %j stops the start in one line", async ([source, env, cause], test) => {
    const cwd = scratchFolder(test);
    writeFileSync(join(cwd, "goldstone.yaml"), source);
    const { stdout, stderr, status } = await goldstone(test, ["start"], { cwd, env }).finished;
    expect([stdout, status]).toEqual(["", 1]);
    expect(stderr).toMatch(/^goldstone: .+\n$/);
    expect(stderr).toContain(cause);
  });
});

describe("a password", () => {
  it.for([
    ["redis://:hunter%402@host:6379/1", "hunter@2"],
    ["postgres://bot:hunter@2/x@host/games", "hunter@2/x"],
    ["postgres://host/games?sslmode=require&password=hunter2&x=1", "hunter2"],
    ["postgres://bot:hunter two@host/games", "hunter two"],
  ])("in %s is hidden, there and on its own", ([url, password]) => {
    const masked = masker([url])(`Cannot reach ${url} with ${password}.`);
    expect(masked).toMatch(/^Cannot reach .*host.* with \[hidden\]\.$/);
    expect(masked).not.toMatch(/hunter/);
  });
});
