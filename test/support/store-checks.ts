import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect } from "vitest";
import { z } from "zod";
import { backUp, restore } from "../../src/store/backup.js";
import { Claim } from "../../src/store/claim.js";
import { openDatabase, openStore } from "../../src/store/connect.js";
import { EVERY_GUILD } from "../../src/store/scope.js";
import { scratchFolder } from "./program.js";

/** What must hold on every database. Each check is given a store's URL, and leaves it empty. */

export const NOTE = { name: "note", version: 1, schema: z.unknown() };

/** The id of a guild on this shard, under any count above it. */
export const guildOn = (shard) => `${BigInt(shard) << 22n}`;

export async function opened(test, url) {
  const store = await openStore(url);
  test.onTestFinished(() => store.close().catch(() => {}));
  return store;
}

/** A backup's records, read without Goldstone. */
export function recordsIn(file) {
  const lines = gunzipSync(readFileSync(file)).toString().trim().split("\n").slice(1, -1);
  const entries = lines.map((line) => JSON.parse(line));
  return new Map(entries.map(([key, text]) => [key, JSON.parse(text).value.record]));
}

async function emptied(store) {
  for (const key of await store.keys(NOTE)) await store.delete(NOTE, key);
  await store.close();
}

/** `adapter` is a host's own, which it also keeps records in. `url` names the same database. */
export async function sharesWithHost(test, url, adapter) {
  test.onTestFinished(() => adapter.disconnect());
  const ours = await opened(test, url);
  await ours.set(NOTE, ["g"], "by its URL");
  const shared = await opened(test, adapter);
  expect(await shared.get(NOTE, ["g"])).toBe("by its URL");
  expect(await shared.mentioning(["URL"])).toEqual([{ kind: "note", key: ["g"] }]);

  adapter.namespace = "host";
  expect(await shared.keys(NOTE)).toEqual([]);
  for (const guild of ["g", "h"]) await shared.set(NOTE, [guild], "in a namespace");
  expect([await ours.get(NOTE, ["g"]), await ours.keys(NOTE)]).toEqual(["by its URL", [["g"]]]);
  const file = join(scratchFolder(test), "backup.gz");
  await backUp(url, file);
  expect([...recordsIn(file).values()]).toEqual(["by its URL"]);
  await emptied(ours);
  expect((await shared.keys(NOTE)).sort()).toEqual([["g"], ["h"]]);
  await emptied(shared);
}

export const storeChecks = {
  async "lists keys by their whole parts"(test, url) {
    const store = await opened(test, url);
    const guilds = ["g_1", "gx1", "g_12", "g*", "g%", "a:b", "[g]", "棋"];
    for (const guild of guilds) await store.set(NOTE, [guild, "g_1"], guild);
    await store.set({ ...NOTE, name: "notes" }, ["g_1"], 0);
    for (const guild of guilds) expect(await store.keys(NOTE, [guild])).toEqual([[guild, "g_1"]]);
    expect(await store.keys(NOTE)).toHaveLength(guilds.length);
    expect([await store.get(NOTE, ["\ud800"]), await store.addressesOf("\ud800")]).toEqual([
      undefined,
      [],
    ]);
    expect((await store.addressesOf("g_1")).map(({ kind }) => kind).sort()).toEqual([
      "note",
      "notes",
    ]);
    expect(await store.keys({ name: "notes" }, ["g_1"])).toEqual([["g_1"]]);
    const mentioning = async (...what) =>
      (await store.mentioning(...what)).map(({ key }) => key[0]);
    expect((await mentioning(['"g_1"', '"棋"'])).sort()).toEqual(["g_1", "棋"]);
    expect(await mentioning(['"g_1', '"g%"'], "g_12")).toEqual(["g_12"]);
    await store.delete({ name: "notes" }, ["g_1"]);
    await emptied(store);
  },

  async "lists more keys than one query takes"(test, url) {
    const database = await openDatabase(url);
    const keys = [...Array(2500).keys()].map((number) => `goldstone:note:${number % 2}:${number}`);
    const claim = await Claim.take(database, EVERY_GUILD);
    await claim.put(keys.map((key, index) => [key, `{"value":${index}}`]));
    const store = await opened(test, url);
    expect(await store.keys(NOTE)).toHaveLength(2500);
    expect(await store.addressesOf("1")).toHaveLength(1250);
    expect(await store.mentioning(["99}"])).toHaveLength(25);
    await claim.remove(keys);
    await claim.release();
    await database.close();
  },

  async "refuses a second writer of any guild, and nobody else"(test, url) {
    const [first, second, third] = await Promise.all([1, 2, 3].map(() => opened(test, url)));
    await first.lock.take({ ids: [1], count: 2 });
    const refusal = `process ${process.pid} on .* for shard 1 of 2`;
    for (const scope of [{ ids: [3], count: 4 }, { ids: [0], count: 3 }, { guildId: guildOn(1) }]) {
      const rival = await opened(test, url);
      await expect(rival.lock.take(scope)).rejects.toThrow(new RegExp(refusal));
      await rival.close();
    }
    await second.lock.take({ ids: [0, 2], count: 4 });
    await first.set(NOTE, [guildOn(1)], "first");
    await second.set(NOTE, ["dm"], "second");
    await expect(first.set(NOTE, ["dm"], "first")).rejects.toThrow("another shard");
    await expect(third.delete(NOTE, ["dm"])).rejects.toThrow("Another Goldstone");
    expect(await third.get(NOTE, ["dm"])).toBe("second");
    await Promise.all([first.close(), second.close()]);
    await emptied(third);
  },

  async "gives the lock to one at most of those that ask together"(test, url) {
    const stores = await Promise.all([1, 2, 3, 4].map(() => opened(test, url)));
    const tries = await Promise.allSettled(stores.map((store) => store.lock.take()));
    const refused = tries.filter(({ reason }) => /Another Goldstone/.test(reason));
    expect(refused.length).toBeGreaterThanOrEqual(3);
    expect(tries.filter(({ status }) => status === "rejected")).toEqual(refused);
    await Promise.all(stores.map((store) => store.close()));
  },

  async "takes no write from a writer that has lost its lock"(test, url) {
    const database = await openDatabase(url);
    for (const write of [(to) => to.set(NOTE, ["g"], "late"), (to) => to.delete(NOTE, ["g"])]) {
      const store = await opened(test, url);
      await store.set(NOTE, ["g"], "in time");
      for (const { id } of await database.writers()) await database.dismiss(id);
      await expect(write(store)).rejects.toThrow("lost its lock");
      expect([await store.get(NOTE, ["g"]), store.lock.lost.aborted]).toEqual(["in time", true]);
      await store.close();
    }
    await database.close();
    await emptied(await opened(test, url));
  },

  async "reads a snapshot of one moment while records come, change and go"(test, url) {
    const [store, database] = [await opened(test, url), await openDatabase(url)];
    const numbers = [...Array(150).keys()];
    await Promise.all(numbers.map((number) => store.set(NOTE, ["g", number], "before")));
    const snapshot = database.snapshot();
    const entries = (await snapshot.next()).value;
    expect(entries.length).toBeLessThan(numbers.length);
    for (const number of numbers) {
      if (number % 3 === 0) await store.delete(NOTE, ["g", number]);
      else await store.set(NOTE, [number % 3 === 1 ? "g" : "h", number], "after");
    }
    for await (const batch of snapshot) entries.push(...batch);
    expect(entries.map(([key, text]) => `${key} ${JSON.parse(text).value.record}`).sort()).toEqual(
      numbers.map((number) => `goldstone:note:g:${number} before`).sort(),
    );
    await database.close();
    await emptied(store);
  },

  async "restores exactly the backup, and over data only when told to"(test, url) {
    const [file, again] = ["first.gz", "again.gz"].map((name) => join(scratchFolder(test), name));
    const writer = await opened(test, url);
    const awkward = ["nul \0", 'quote " \\ {}', "line\r\n\u2028", "棋 \ud800", "x".repeat(5e6)];
    for (const [index, text] of awkward.entries()) await writer.set(NOTE, ["g", index], text);
    expect(await backUp(url, file)).toBe(awkward.length);
    expect([...recordsIn(file).values()].sort()).toEqual(awkward.toSorted());

    await writer.set(NOTE, ["later"], 1);
    await expect(restore(url, file, { replace: true })).rejects.toThrow("Another Goldstone");
    await writer.close();
    await expect(restore(url, file)).rejects.toThrow("already holds 6 records");
    await restore(url, file, { replace: true });
    await backUp(url, again);
    expect(recordsIn(again)).toEqual(recordsIn(file));
    await emptied(await opened(test, url));
  },
};
