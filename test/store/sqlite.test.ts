import { EventEmitter } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { KeyvSqlite } from "@keyv/sqlite";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createArcade } from "../../src/index.js";
import { backUp, restore } from "../../src/store/backup.js";
import { openStore } from "../../src/store/connect.js";
import { overlap } from "../../src/store/scope.js";
import { sqlite } from "../support/databases.js";
import { until } from "../support/discord/host.js";
import { MemoryAdapter } from "../support/memory-adapter.js";
import { scratchFolder } from "../support/program.js";
import { NOTE, opened, recordsIn, sharesWithHost, storeChecks } from "../support/store-checks.js";
import { openTerminal } from "../support/terminal.js";

describe("SQLite as the store", () => {
  it.for(Object.entries(storeChecks))("%s", async ([, check], test) => {
    await check(test, (await sqlite(test)).url);
  });

  it("goes on writing while deleted records are purged from its file", async (test) => {
    const store = await opened(test, (await sqlite(test)).url);
    const writes = [...Array(40).keys()].map((key) =>
      key % 10 ? store.set(NOTE, [key], key) : store.purge(),
    );
    await Promise.all(writes);
    await Promise.all([store.purge(), store.keys(NOTE), store.set(NOTE, [0], 0), store.purge()]);
    expect(await store.keys(NOTE)).toHaveLength(37);
  });

  it("lets other arcades read the leaderboard, and closes one that loses its lock", async (test) => {
    const { url: store } = await sqlite(test);
    const { arcade, say, errors } = await openTerminal({ store });
    await say("player1: /wythoff opponent:player2", "player2: press Accept", "/game resign");
    const reader = await createArcade({ store });
    expect(await reader.leaderboard({ guildId: "local", game: "wythoff" })).toHaveLength(2);
    expect([(await arcade.status()).healthy, (await reader.status()).lock]).toEqual([true, false]);
    await reader.close();

    const outside = new KeyvSqlite({ uri: store, busyTimeout: 10_000 });
    await outside.query("DELETE FROM goldstone_writers");
    await outside.disconnect();
    await until(() => arcade.lockLost.aborted);
    expect(errors).toEqual([arcade.lockLost.reason]);
    expect(await arcade.status()).toMatchObject({ healthy: false, lock: false, stopping: true });
    await arcade.close();
  });
});

describe("two sets of shards", () => {
  it("overlap exactly when some guild is in both", async () => {
    const shards = fc.integer({ min: 1, max: 12 }).chain((count) =>
      fc.record({
        count: fc.constant(count),
        ids: fc.array(fc.nat(count - 1), { minLength: 1, maxLength: 3 }),
      }),
    );
    const agree = fc.property(shards, shards, (a, b) => {
      const inBoth = (guild) => [a, b].every(({ ids, count }) => ids.includes(guild % count));
      return overlap(a, b) === [...Array(a.count * b.count).keys()].some(inBoth);
    });
    await fc.assert(agree, { seed: 1, numRuns: 2000 });
  });
});

describe("a host's own adapter", () => {
  it("reaches the records of a URL, or keeps its own in its namespace", async (test) => {
    const { url } = await sqlite(test);
    await sharesWithHost(test, url, new KeyvSqlite(url));
  });

  it("is not believed when it emits a failure and answers that it has nothing", async () => {
    const adapter = Object.assign(new EventEmitter(), { get() {}, set() {}, delete() {} });
    const store = await openStore(adapter);
    adapter.emit("error", new Error("An idle connection has dropped."));
    expect(await store.get(NOTE, ["g"])).toBeUndefined();
    const fail = () => !adapter.emit("error", new Error("The disk is gone."));
    Object.assign(adapter, {
      get: () => void fail(),
      set: fail,
      delete: fail,
      iterator: () => fail() || [],
    });
    await expect(store.get(NOTE, ["g"])).rejects.toThrow("disk is gone");
    await expect(store.set(NOTE, ["g"], 1)).rejects.toThrow("disk is gone");
    await expect(store.delete(NOTE, ["g"])).rejects.toThrow("disk is gone");
    await expect(store.addressesOf("g")).rejects.toThrow("disk is gone");
  });

  it("is listed through its iterator, and says so if it has none", async (test) => {
    const [list] = Object.values(storeChecks);
    await list(test, new MemoryAdapter());
    const bare = await openStore(Object.assign(new MemoryAdapter(), { iterator: undefined }));
    await expect(bare.addressesOf("g")).rejects.toThrow("cannot list");
  });
});

describe("a backup", () => {
  async function backedUp(test) {
    const folder = scratchFolder(test);
    const [url, file] = [`sqlite://${join(folder, "games.sqlite")}`, join(folder, "backup.gz")];
    const store = await opened(test, url);
    for (const guild of ["g", "h", "i"]) await store.set(NOTE, [guild], guild);
    await store.close();
    await backUp(url, file);
    return { folder, url, file, bytes: readFileSync(file) };
  }

  it("is refused before anything is written, wherever it is cut or changed", async (test) => {
    const { folder, file, bytes } = await backedUp(test);
    const lines = gunzipSync(bytes).toString().split(/^/m);
    const [head, padded] = [10, bytes.length - 9];
    const spoilt = [
      ...[...bytes.keys()].map((length) => bytes.subarray(0, length)),
      // Gzip's head holds a date and the like, and its last byte of data has unused bits.
      ...[...bytes.keys()]
        .filter((at) => at >= head && at !== padded)
        .map((at) => Buffer.from(bytes).fill(bytes[at] ^ 0x10, at, at + 1)),
      ...lines.map((_, index) => gzipSync(lines.toSpliced(index, 1).join(""))),
      gzipSync(lines.join("").replace("goldstone:note", "host:note")),
      Buffer.concat([bytes, bytes]),
    ];
    for (const each of spoilt) {
      writeFileSync(file, each);
      await expect(restore(`sqlite://${join(folder, "new.sqlite")}`, file)).rejects.toThrow(
        /is damaged or cut short|is not a backup/,
      );
    }
    expect(readdirSync(folder).sort()).toEqual(["backup.gz", "games.sqlite"]);
  });

  it("of the first format is restored, and one of a later format is refused", async (test) => {
    const [{ url }, file] = [await sqlite(test), join(scratchFolder(test), "backup.gz")];
    const record = JSON.stringify(["goldstone:note:g", '{"value":{"version":1,"record":7}}']);
    const ofFormat = (format) =>
      gzipSync(`{"goldstone":"backup","format":${format}}\n${record}\n{"records":1}\n\n`);
    writeFileSync(file, ofFormat(99));
    await expect(restore(url, file)).rejects.toThrow("newer version");
    writeFileSync(file, ofFormat(1));
    await restore(url, file);
    expect(await (await opened(test, url)).get(NOTE, ["g"])).toBe(7);
  });

  it("replaces an earlier backup, but no other file, and never with nothing", async (test) => {
    const { folder, url, file } = await backedUp(test);
    expect(await backUp(url, file)).toBe(3);
    await expect(backUp(url, join(folder, "games.sqlite"))).rejects.toThrow("left alone");
    await expect(backUp(`${url}x`, file)).rejects.toThrow("no store at");
    const { url: empty } = await sqlite(test);
    await opened(test, empty);
    await expect(backUp(empty, file)).rejects.toThrow("holds no records");
    expect(recordsIn(file).size).toBe(3);
    expect(readdirSync(folder).sort()).toEqual(["backup.gz", "games.sqlite"]);
  });

  it("leaves a half-restored store shut until it is restored again", async (test) => {
    const { file } = await backedUp(test);
    const { url } = await sqlite(test);
    const [early, outside] = [await opened(test, url), new KeyvSqlite(url)];
    await outside.set("host:own", "kept");
    await outside.query(`CREATE TRIGGER full BEFORE INSERT ON keyv WHEN NEW.key LIKE '%:h'
      BEGIN SELECT RAISE(FAIL, 'disk full'); END`);
    await expect(restore(url, file)).rejects.toThrow(/did not finish: .*disk full/);
    for (const use of [() => openStore(url), () => early.lock.take(), () => backUp(url, file)]) {
      await expect(use()).rejects.toThrow("has not finished");
    }
    await outside.query("DROP TRIGGER full");
    expect(await restore(url, file)).toBe(3);
    expect([await early.get(NOTE, ["h"]), await outside.get("host:own")]).toEqual(["h", "kept"]);
    await outside.disconnect();
  });
});
