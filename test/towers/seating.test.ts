import { describe, expect, it } from "vitest";
import { analyze } from "../../src/index.js";
import { openTerminal } from "../support/terminal.js";

describe("Towers' bots in a chat", () => {
  it("each answer a beat, if they are offered at all", async (test) => {
    const { say, ask, errors, close } = await openTerminal({ games: ["towers"] });
    test.onTestFinished(close);
    const offered = /Try (.*)\./.exec(await ask("/towers bot:nobody"))[1].split(", ");
    expect(offered).toContain("dqn");
    for (const bot of offered) {
      const shown = await say(`/towers bot:${bot}`, "/move wait", "/game resign");
      expect(shown.map(({ text }) => text).join(), bot).toContain("2:57 left");
    }
    expect(errors).toEqual([]);
  });

  it("advise waiting, and cancelling only what is queued", async () => {
    const deck = "tortoise,lancer,moth,prism,gunner,meteor,ants,hail";
    const broke = `${deck} ${deck} blue:tortoise@centre red:wait`;
    const moveIn = async (position) =>
      (await analyze({ game: "towers", position, bot: "trainer" })).move;
    expect(await moveIn(broke)).toBe("blue:wait");
    expect(await moveIn(`${broke} blue:lancer@centre red:wait`)).toBe("blue:cancel");
  });
});
