import { afterEach, describe, expect, it, vi } from "vitest";
import { plain } from "../../src/core/text.js";
import { createArcade } from "../../src/index.js";
import { until } from "../support/discord/host.js";
import { MemoryAdapter } from "../support/memory-adapter.js";

afterEach(() => vi.useRealTimers());

/** An arcade on a chat whose messages outlive it. `edits` lists the text of each edit. */
async function start(test, store, guilds = []) {
  const arcade = await createArcade({ store, games: ["tictactoe"] });
  test.onTestFinished(() => arcade.close());
  const edits = [];
  const edit = async (_message, view) => void edits.push(plain(view.text));
  const desk = arcade.connect({
    frameMs: 0,
    post: async () => "posted",
    edit,
    remove: async () => {},
  });
  for (const guildId of guilds) desk.resume(guildId);

  async function ask(guildId, name, path, args = {}) {
    let text = "";
    const reply = async (view) => {
      text = plain(view.text);
      return "message";
    };
    const origin = { guildId, channelId: "channel", member: { id: name, name }, isManager: false };
    await desk.handle({ ...origin, path, args }, { reply, update: reply });
    return text;
  }
  return { desk, edits, ask, close: () => arcade.close() };
}

describe("a restart", () => {
  it("answers a member before it has read the other guilds, and mends boards a few at a time", async (test) => {
    const [store, guilds] = [new MemoryAdapter(), Array.from({ length: 20 }, (_, id) => `g${id}`)];
    const before = await start(test, store);
    for (const guildId of guilds)
      await before.ask(guildId, "player1", ["tictactoe"], { first: "me" });
    await before.desk.idle();
    await before.close();

    const [slow, reading] = [[], new Set()];
    store.before = (_operation, key) => {
      const [, guildId] = /:live:(g\d+)/.exec(key) ?? [];
      if (!guildId || guildId === "g19") return;
      reading.add(guildId);
      return new Promise((resolve) => slow.push(resolve));
    };
    const after = await start(test, store, guilds);
    expect(await after.ask("g19", "player1", ["game", "list"])).toContain("your move");
    expect(reading.size).toBeLessThan(5);

    const since = performance.now();
    store.before = () => {};
    for (const resolve of slow) resolve();
    await until(() => after.edits.length === guilds.length);
    expect(performance.now() - since).toBeGreaterThan(450);
  });

  it("shows the end of a game that a kill kept from being shown, but not an old one's", async (test) => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const store = new MemoryAdapter();
    const before = await start(test, store);
    await before.ask("guild", "player1", ["tictactoe"], { first: "me" });
    await before.desk.idle();
    await before.ask("guild", "player1", ["game", "resign"]);
    await before.desk.idle();
    const justAfter = store.snapshot();
    await vi.advanceTimersByTimeAsync(61_000);
    await before.desk.idle();
    vi.useRealTimers();

    for (const [left, shown] of [
      [justAfter, [expect.stringContaining("wins by resignation")]],
      [store.snapshot(), []],
    ]) {
      const { desk, edits } = await start(test, left, ["guild"]);
      await desk.idle();
      expect(edits).toEqual(shown);
    }
  });
});
