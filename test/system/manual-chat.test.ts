import { describe, expect, it, vi } from "vitest";
import { pagesWith, QUOTED } from "../manual/examples.js";
import { scratchFolder } from "../support/program.js";
import { openTerminal } from "../support/terminal.js";

// In a chat, a refusal is a message like any other. So their words are noted as they are made.
const refusals = vi.hoisted(() => new Set());
vi.mock("../../src/core/refusal.js", async (original) => ({
  Refusal: class extends (await original()).Refusal {
    constructor(reason) {
      super(reason);
      refusals.add(this.message);
    }
  },
}));

async function open(test) {
  const folder = scratchFolder(test);
  const terminal = await openTerminal({ folder });
  test.onTestFinished(terminal.close);
  const isRefusal = ({ text }) => refusals.has(text) || text.includes("It failed the check");
  const refused = async (line) => {
    const shown = await terminal.say(line.replace("file:", `file:${folder}/`));
    expect(shown, line).not.toEqual([]);
    return shown.filter(isRefusal).map(({ text }) => text);
  };
  return { ...terminal, refused };
}

describe("the manual's chat commands", () => {
  it.for(pagesWith("chat"))("are carried out, in %s", async ([, examples], test) => {
    const { refused, errors } = await open(test);
    for (const { text } of examples) expect(await refused(text), text).toEqual([]);
    expect(errors).toEqual([]);
  });

  it("would be caught if one were refused", async (test) => {
    const { refused } = await open(test);
    for (const line of ["/chess bot:nobody", "/chess colour:red", "press Accept"]) {
      expect(await refused(line)).toHaveLength(1);
    }
  });

  it.for(pagesWith("quoted"))("are answered in the words of %s", async ([, examples], test) => {
    for (const { text } of examples) {
      const [, lines] = Object.entries(QUOTED).find(([start]) => text.startsWith(start));
      expect(await (await open(test)).ask(...lines)).toBe(text);
    }
  });
});
