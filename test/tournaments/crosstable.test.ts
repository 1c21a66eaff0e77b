import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { crosstablePng } from "../../src/render/crosstable.js";

function drawn(name: string): string {
  const lines = [{ number: 1, name, cells: [], total: 0 }];
  const png = crosstablePng({ columns: [], total: "Pts", lines });
  return createHash("sha1").update(png).digest("hex");
}

describe("names in the crosstable", () => {
  // These characters ship for the captions, so every host has them.
  it("are drawn in any script that there is a font for", () => {
    expect(new Set(["积分", "轮空", "…"].map(drawn)).size).toBe(3);
  });

  it("have an ellipsis, and no box, for what no font has", () => {
    expect(drawn("Jo\u{10FFF0}\u{10FFF1}")).toBe(drawn("Jo…"));
  });

  it("are cut to fit, between whole characters", () => {
    expect(drawn(`${"𝐖".repeat(30)}a`)).toBe(drawn(`${"𝐖".repeat(30)}b`));
  });
});
