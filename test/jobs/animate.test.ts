import { createRequire } from "node:module";
import { describe, expect, it, vi } from "vitest";
import { toGif } from "../../src/render/animation.js";

// Vite would pick the package's ES build, whose default export is not the one that Node gives.
vi.mock("gifenc", () => ({ default: createRequire(import.meta.url)("gifenc") }));

describe("an animation", () => {
  it("lets the event loop turn between frames, which is when their memory is freed", async () => {
    let turns = 0;
    const paintedAfter = [];
    const paint = () => {
      paintedAfter.push(turns);
      setImmediate(() => turns++);
    };
    const frame = { picture: { width: 8, height: 8, paint }, milliseconds: 100 };
    await toGif([frame, frame, frame]);
    expect(paintedAfter).toEqual([0, 1, 2]);
  });
});
