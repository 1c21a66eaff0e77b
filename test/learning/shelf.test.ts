import { randomBytes } from "node:crypto";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { Shelf } from "../../src/arena/learning/shelf.js";
import { openStore } from "../../src/store/connect.js";
import { MemoryAdapter } from "../support/memory-adapter.js";

const PART = 384 * 1024;
const KEY = ["guild"];

async function shelfOn(adapter) {
  return new Shelf(await openStore(adapter), { name: "training", version: 1, schema: z.number() });
}

const holds = async (shelf, bytes) => bytes.equals((await shelf.file(KEY)).bytes);

describe("a shelf of files", () => {
  it("gives back a file of any size, from records that are all small", async () => {
    const adapter = new MemoryAdapter();
    const shelf = await shelfOn(adapter);
    for (const size of [0, 1, PART, PART + 1, 3 * PART, 2 * PART - 1, 5, 5]) {
      const bytes = randomBytes(size);
      await shelf.put(KEY, size, bytes);
      expect(await holds(shelf, bytes)).toBe(true);
      for (const text of adapter.data.values()) expect(text.length).toBeLessThan(530_000);
    }
    expect(adapter.data.size).toBe(3);
  });

  it("holds the old file or the new after a kill at any write, and can then be emptied", async () => {
    const adapter = new MemoryAdapter();
    const shelf = await shelfOn(adapter);
    const files = [4, 1, 2].map((parts) => randomBytes(parts * PART));
    for (const label of [0, 1]) await shelf.put(KEY, label, files[label]);
    const killed = [];
    adapter.after = () => killed.push(adapter.snapshot());
    await shelf.put(KEY, 2, files[2]);
    await shelf.delete(KEY);

    const labels = [];
    for (const left of killed) {
      const next = await shelfOn(left);
      const label = await next.label(KEY);
      if (label !== undefined) expect(await holds(next, files[label])).toBe(true);
      labels.push(label);
      await next.delete(KEY);
      expect([...left.data.keys()]).toEqual([]);
    }
    expect([...new Set(labels)]).toEqual([1, 2, undefined]);
  });

  it("refuses a file that has lost a part", async () => {
    const adapter = new MemoryAdapter();
    const shelf = await shelfOn(adapter);
    await shelf.put(KEY, 0, randomBytes(3 * PART));
    adapter.data.delete("goldstone:training-file:guild:0:1");
    await expect(shelf.file(KEY)).rejects.toThrow("is not whole");
  });
});
