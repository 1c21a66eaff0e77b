import { afterEach, beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import { CARDS } from "../../src/games/towers/rules/cards.js";
import { cardsIn, openRoom } from "./room.js";

const BEAT = 3000;
let room: Awaited<ReturnType<typeof openRoom>>;

beforeAll(() => import("../../src/render/canvas.js"));
beforeEach(async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance", "Date"] });
  room = await openRoom();
});
afterEach(async () => {
  await room.close();
  vi.useRealTimers();
  expect(room.errors).toEqual([]);
});

async function pass(ms, step = 500) {
  for (let gone = 0; gone < ms; gone += step) {
    await vi.advanceTimersByTimeAsync(Math.min(step, ms - gone));
    await room.idle();
  }
}

/** Leaves a battle between ann and bob with one beat's time to go before its first. */
async function battle(options = "") {
  await room.command("ann", `/towers opponent:bob ${options}`);
  await room.press("bob", "Accept");
  for (const user of ["ann", "bob"]) await room.press(user, "Ready");
  await pass(BEAT);
}

const beats = () => room.events.filter(({ name }) => name === "move").length / 2;
const costOf = (name) => CARDS[name.toLowerCase()].cost;

async function movesAtTheEnd() {
  await room.press("bob", "Resign");
  return room.events.at(-1).moves;
}

describe("Towers in real time", () => {
  it("begins only when both are ready, and is called off if one never is", async () => {
    await room.command("ann", "/towers opponent:bob");
    await room.press("bob", "Accept");
    await room.press("ann", "Ready");
    await pass(4 * 60_000, 60_000);
    expect(beats()).toBe(0);
    expect(room.board().text).toContain("Waiting for bob");
    await pass(61_000, 60_000);
    expect(room.events.at(-1)).toMatchObject({ reason: "expired", rated: false });
  });

  it("beats without drift though its alarms are late, and edits each message once a beat", async () => {
    await battle();
    const from = room.sent.length;
    // Nothing is handled until a whole step has passed, as when the event loop is held up.
    for (let gone = 0; gone < 10 * BEAT; gone += 700) {
      vi.advanceTimersByTime(700);
      await vi.advanceTimersByTimeAsync(0);
      await room.idle();
    }
    expect(beats()).toBe(10);
    const edits = room.sent.slice(from);
    for (const onlyFor of [undefined, "ann", "bob"]) {
      expect(edits.filter((each) => each.onlyFor === onlyFor)).toHaveLength(10);
    }
    expect(new Set(edits.map(({ id }) => id)).size).toBe(3);
    expect(edits.flatMap(({ pings = [] }) => pings)).toEqual([]);
    expect(room.board().text).toContain("2:30 left");
  });

  it("plays the last of many taps, and records one move for them all", async () => {
    await battle("deck:warden lancer moth prism gunner archer tortoise turret");
    const [first, second] = cardsIn(room.hand("ann"));
    const boards = room.seenBy("cat").length;
    for (let tap = 0; tap < 10; tap++) {
      await room.press("ann", `${first} left front`);
      await room.press("ann", `${second} right back`);
    }
    expect(room.seenBy("cat")).toHaveLength(boards);
    await pass(BEAT);
    expect(room.board().alt).toContain(second);
    expect(await movesAtTheEnd()).toEqual([`blue:${second.toLowerCase()}@right-back`, "red:wait"]);
  });

  it("takes a tap from an old frame, and says in place when its card has gone", async () => {
    await battle();
    const old = room.hand("ann");
    const [card] = cardsIn(old);
    await pass(3 * BEAT);
    await room.press("ann", `${card} centre`, old);
    expect(room.hand("ann").text).toContain(`playing ${card} centre`);
    await pass(BEAT);
    const answers = await room.press("ann", `${card} centre`, old);
    expect(answers).toMatchObject([{ id: old.id, text: expect.stringContaining("not in your") }]);
  });

  it("keeps a card queued until it can be paid for, unless it is cancelled", async () => {
    await battle("deck:lancer moth prism gunner tortoise meteor warden mole");
    const dearest = () => cardsIn(room.hand("ann")).sort((a, b) => costOf(b) - costOf(a))[0];
    const first = dearest();
    await room.press("ann", `${first} centre`);
    await pass(BEAT);
    const card = dearest();
    await room.press("ann", `${card} left back`);
    expect(room.hand("ann").text).toContain("queued");
    await room.press("ann", "Cancel");
    expect(room.hand("ann").text).toContain("choose a card");
    await room.press("ann", `${card} left back`);
    // 5 to begin with, and one more each 2.8 s.
    const paidAt = Math.ceil(((costOf(first) + costOf(card) - 5) * 2800) / BEAT);
    await pass((paidAt - 1) * BEAT);
    expect(cardsIn(room.hand("ann"))).toContain(card);
    await pass(BEAT);
    expect(cardsIn(room.hand("ann"))).not.toContain(card);
  });

  it("stands still while the host is down, and keeps the order given before", async () => {
    await battle();
    const hand = room.hand("ann");
    const [card] = cardsIn(hand);
    await room.press("ann", `${card} centre`);
    const store = room.store.snapshot();
    await room.close();
    await vi.advanceTimersByTimeAsync(3_600_000);
    room = await openRoom(store);
    await pass(2 * BEAT);
    expect(beats()).toBe(2);
    expect(room.sent.filter(({ onlyFor }) => onlyFor)).toEqual([]);
    await room.press("ann", "My hand");
    await pass(BEAT);
    expect(room.hand("ann").alt).toContain("2:51 left");
    expect((await movesAtTheEnd())[0]).toBe(`blue:${card.toLowerCase()}@centre`);
  });

  it("calls its players back after a restart, which has frozen their hands", async () => {
    await battle();
    const store = room.store.snapshot();
    await room.close();
    room = await openRoom(store);
    await pass(2 * BEAT);
    const calls = room.sent.filter(({ pings }) => pings?.length);
    expect(calls).toMatchObject([
      { pings: ["ann", "bob"], text: expect.stringContaining("My hand") },
    ]);
    await room.press("bob", "My hand", calls[0]);
    await pass(BEAT);
    expect(room.hand("bob").alt).toContain("2:51 left");
  });

  it("is untimed if it is given a clock, and refuses to be both", async () => {
    const [refusal] = await room.command("ann", "/towers mode:timed clock:30s");
    expect(refusal.text).toContain("keeps its own time");
    await room.command("ann", "/towers opponent:bob clock:30s");
    await room.press("bob", "Accept");
    await room.press("ann", "Wait");
    await pass(31_000, 1000);
    expect(room.events.at(-1)).toMatchObject({ name: "end", reason: "timeout" });
  });

  it("leaves an untimed hand a live button while it waits, to wake it after a restart", async () => {
    await room.command("ann", "/towers opponent:bob mode:untimed");
    await room.press("bob", "Accept");
    await room.press("ann", "Wait");
    const frozen = room.hand("ann");
    const store = room.store.snapshot();
    await room.close();
    room = await openRoom(store);
    await room.command("bob", "/move wait");
    const live = frozen.controls.filter(({ disabled }) => !disabled).map(({ name }) => name);
    expect(live).toEqual(["Refresh"]);
    const [woken] = await room.press("ann", "Refresh", frozen);
    expect(woken.alt).toMatch(/2:57 left.*You have/);
  });

  it("stands still while the chat cannot be reached, and does not rush afterwards", async () => {
    await battle();
    room.reachable = false;
    await pass(60_000);
    expect(beats()).toBeLessThanOrEqual(1);
    room.reachable = true;
    await pass(2 * BEAT + 1000);
    expect([2, 3]).toContain(beats());
  });

  it("never posts a hand that can no longer be edited", async () => {
    await battle();
    room.messages.delete(room.hand("ann").id);
    const from = room.sent.length;
    await pass(3 * BEAT);
    const seen = room.sent.slice(from).filter(({ onlyFor }) => onlyFor !== "bob");
    expect(seen.map(({ id }) => id)).toEqual(Array(3).fill(room.board().id));
    expect(seen.flatMap(cardsIn)).toEqual([]);
  });

  it.each([
    ["timed", []],
    ["timed", ["ann"]],
    ["timed", ["bob"]],
    ["untimed", []],
    ["untimed", ["ann"]],
    ["untimed", ["bob"]],
  ])("in a tournament that is %s, treats both seats alike when %j came", async (mode, came) => {
    const clock = mode === "untimed" ? "clock:5m" : "";
    await room.command("ann", `/tournament create game:towers mode:${mode} ${clock}`);
    for (const user of ["ann", "bob"]) await room.press(user, "Join");
    await room.press("ann", "Start");
    for (const user of came) await room.command(user, "/move wait");
    await pass(6 * 60_000, 60_000);
    const told = room.sent.map(({ text }) => text).join("\n");
    expect(told).not.toContain("I'm here");
    expect(told).toContain("final standings");
    const scorers = ["ann", "bob"].filter((name) => told.includes(`${name} · 2 ·`));
    expect(scorers).toEqual(came);
  });

  it("gives a bot every beat, however long it takes to answer", async () => {
    await room.command("ann", "/towers bot:trainer");
    const pressing = room.press("ann", "Ready");
    // The bot is in another thread, where none of this time passes.
    while (!room.hand("ann").text.includes("Energy")) await new Promise(setImmediate);
    await vi.advanceTimersByTimeAsync(5 * BEAT);
    await pressing;
    await pass(3 * BEAT);
    await room.press("ann", "Resign");
    const own = room.events.at(-1).moves.filter((move) => move.startsWith("red"));
    expect(own.length).toBeGreaterThanOrEqual(2);
    expect(own).not.toContain("red:wait");
  });

  it("lets a draw be answered some beats later, and has no undo", async () => {
    await battle();
    await pass(BEAT);
    expect((await room.command("ann", "/game undo"))[0].text).toContain("no undo");
    const [offer] = await room.press("ann", "Draw");
    await pass(11 * BEAT);
    expect((await room.press("bob", "Accept", offer))[0].text).toContain("no longer stands");
    await room.press("ann", "Draw");
    await pass(3 * BEAT);
    await room.press("bob", "Accept");
    expect(room.events.at(-1)).toMatchObject({ reason: "agreement" });
  });

  it("lets the challenged member build a deck, which a rematch keeps", async () => {
    await room.command("ann", "/towers opponent:bob");
    await room.press("bob", "Accept");
    for (const name of ["Change deck", "Sky"]) await room.press("bob", name);
    const toggles = () => room.hand("bob").controls.filter(({ tone }) => tone === "plain");
    const [added] = toggles();
    expect(added.disabled).toBe(true);
    await room.press("bob", "Moth");
    expect(room.hand("bob").text).toContain("1 more card");
    for (const name of [added.name, "Done"]) await room.press("bob", name);
    const [deck] = room.hand("bob").text.split("\n");
    expect(deck).toMatch(new RegExp(`your own: .*${added.name}`));
    expect(deck).not.toContain("Moth");
    await room.press("ann", "Resign");
    await room.press("ann", "Rematch");
    await room.press("bob", "Accept");
    expect(room.board().text).toContain("bob as Blue");
    expect(room.hand("bob").text).toContain(deck);
  });
});
