import * as fc from "fast-check";
import { afterEach, beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import { CARD_IDS, CARDS } from "../../src/games/towers/rules/cards.js";
import { cardsIn, openRoom } from "./room.js";

const SPOTS = ["left back", "right back", "centre"];

const secrets = fc.record({
  cards: fc.shuffledSubarray(
    CARD_IDS.filter((card) => card !== "shade"),
    { minLength: 7, maxLength: 7 },
  ),
  taps: fc.array(fc.nat(11), { maxLength: 3 }),
  spot: fc.constantFrom(...SPOTS),
  seed: fc.nat(999).map((each) => each / 1000),
});

/** How often each kind of secret was in play, so that the property cannot hold for want of any. */
const met = { cloaked: 0, queued: 0 };

/**
 * Red hosts, and does only what cannot be seen: picks a deck, changes its mind, sends in a cloaked
 * raider and queues a card. Gives all that `viewer` and the host's listeners were shown.
 */
async function shownTo(viewer, mode, { cards, taps, spot, seed }, questions) {
  vi.setSystemTime(0);
  vi.spyOn(Math, "random").mockReturnValue(seed);
  const room = await openRoom();
  const hand = () => cardsIn(room.hand("red"));
  async function beat(order) {
    for (const tap of mode === "timed" ? taps : []) {
      await room.press("red", `${hand()[tap % 4]} ${SPOTS[tap % 3]}`);
    }
    await room.command("red", `/move ${order}`);
  }
  const deck = ["shade", ...cards].join();
  await room.command("red", `/towers opponent:blue first:them mode:${mode} deck:${deck}`);
  await room.press("blue", "Accept");
  const cloaked = room.hand("red").alt.includes("Shade");
  await room.command("red", `/move ${cloaked ? `shade ${spot}` : "wait"}`);
  await room.command("blue", "/move wait");
  await vi.advanceTimersByTimeAsync(mode === "timed" ? 6000 : 0);
  await room.idle();
  const dear = hand().find((card) => cloaked && CARDS[card.toLowerCase()].cost > 3);
  await beat(dear ? `${dear} ${spot}` : "cancel");
  met.cloaked += Number(cloaked);
  met.queued += Number(room.hand("red").text.includes("queued"));

  const { matchId } = room.events[0];
  for (const line of questions) await room.command(viewer, line.replace("ID", matchId));
  await room.press(viewer, "My hand");
  const suggested = await room.suggest(viewer, `/move match:${matchId}`, "move");
  await room.close();
  expect(room.errors).toEqual([]);
  const ids = room.seenBy(viewer).map(({ id }) => id);
  const seen = room.seenBy(viewer).map((each) => ({ ...each, id: ids.indexOf(each.id) }));
  return JSON.parse(JSON.stringify([seen, suggested, room.events]).replaceAll(matchId, "ID"));
}

/** Declares tests that the answers to these commands, and all else shown, are blind to Red's secrets. */
export function describeSecrecy(mode, questions, numRuns) {
  const forAnyTwo = (holds) =>
    fc.assert(fc.property(secrets, secrets, holds), { seed: 7, numRuns, endOnFailure: true });

  describe(`the secrets of Towers, ${mode}`, () => {
    beforeAll(() => import("../../src/render/canvas.js"));
    beforeEach(() => {
      vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance", "Date"] });
    });
    afterEach(() => {
      vi.useRealTimers();
      vi.restoreAllMocks();
    });

    it("change nothing that an onlooker is shown, nor does the seed", async () => {
      Object.assign(met, { cloaked: 0, queued: 0 });
      await forAnyTwo(async (one, other) => {
        expect(await shownTo("cat", mode, one, questions)).toEqual(
          await shownTo("cat", mode, other, questions),
        );
      });
      expect(Math.min(met.cloaked, met.queued)).toBeGreaterThan(0);
    });

    it("change nothing that the opponent is shown", () =>
      forAnyTwo(async (one, other) => {
        expect(await shownTo("blue", mode, one, questions)).toEqual(
          await shownTo("blue", mode, { ...other, seed: one.seed }, questions),
        );
      }));
  });
}
