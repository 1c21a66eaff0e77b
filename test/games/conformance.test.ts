import * as fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { LEVELS } from "../../src/ai/bot.js";
import { BUILT_IN_GAMES, catalogEntry } from "../../src/catalog.js";
import { seededRandom } from "../../src/core/random.js";
import { plain } from "../../src/core/text.js";
import { beatsIn } from "../../src/games/beats.js";
import type { CompleteGame } from "../../src/games/game.js";
import { actorsOf, type Position, SEATS, timeoutOutcome } from "../../src/games/position.js";
import { publicLook, replay, setupOptions } from "../../src/games/setup.js";
import { toPng } from "../../src/render/canvas.js";
import { checkedTaps, expectText, exploreControls, MOST } from "./controls.js";
import { inScenes, listedMoves, snapshot, unlessRefused } from "./scenes.js";

const SOURCES = [
  ...BUILT_IN_GAMES.map((id) => [id, id]),
  ["nim", new URL("../../examples/nim.js", import.meta.url).href],
];

const ODD_TEXTS = ["", " ", "constructor", "__proto__", "-1", "NaN", "\0", "9".repeat(20_000)];

/** Arbitrary text, and real text with a character dropped, changed or added. */
async function junk(real: string[]) {
  const damaged = fc
    .tuple(fc.constantFrom("", ...real), fc.nat(), fc.nat(1), fc.string({ maxLength: 1 }))
    .map(([text, place, dropped, added]) => {
      const index = place % (text.length + 1);
      return text.slice(0, index) + added + text.slice(index + dropped);
    });
  const texts = fc.oneof(damaged, damaged, fc.string({ unit: "binary" }));
  return [...ODD_TEXTS, ...(await fc.sample(texts, { seed: 7, numRuns: 40 }))];
}

function seatsToAct(position: Position) {
  return position.outcome() ? [] : SEATS.filter((seat) => actorsOf(position).includes(seat));
}

describe.each(SOURCES)("%s", (id, source) => {
  const entry = catalogEntry(source);
  let game: CompleteGame;
  beforeAll(async () => {
    game = await entry.game();
  });

  it("can be a slash command", () => {
    expect(game.id).toBe(id);
    expectText(plain(game.name), 50);
    expectText(plain(game.rules), MOST.rules);
    for (const { name, description } of setupOptions(game)) {
      expect(name).toMatch(/^[a-z][a-z0-9_-]{0,31}$/);
      expect(["opponent", "bot", "open", "first", "clock"]).not.toContain(name);
      expectText(plain(description), 100);
    }
  });

  it("rebuilds a position from its stored moves, and undoes them to the start", () =>
    inScenes(game, 25, (scene) => {
      const { setup, moves, position } = scene;
      for (const kept of [moves.length, moves.length - 1, moves.length >> 1, 0]) {
        while (moves.length > Math.max(0, kept)) {
          moves.pop();
          position.undo();
        }
        const rebuilt = replay(game, setup, moves);
        expect(snapshot(game, scene)).toEqual(snapshot(game, { setup, position: rebuilt }));
      }
    }));

  it("has a move for everyone it waits for, or an outcome with a known reason", () =>
    inScenes(game, 40, ({ position }) => {
      const outcome = position.outcome();
      if (outcome) {
        expect([0, 1, null]).toContain(outcome.winner);
        if (game.reasons) expect(Object.keys(game.reasons)).toContain(outcome.reason);
        return;
      }
      expect(actorsOf(position)).not.toEqual([]);
      for (const actor of actorsOf(position)) expect(position.legalMoves(actor)).not.toEqual([]);
      // A game that is being counted has been decided already, whoever then falls silent.
      if (position.negotiating?.()) return;
      for (const seat of SEATS) expect(timeoutOutcome(position, seat).winner).not.toBe(seat);
    }));

  it("reads back every legal move, as written and as named, and can undo it", () =>
    inScenes(game, 15, (scene) => {
      const { position } = scene;
      const before = snapshot(game, scene);
      expect(new Set(before.moves).size).toBe(before.moves.length);
      for (const { actor, move, written } of listedMoves(game, position)) {
        const spellings = [written, ` ${written} `, game.nameMove(position, move)];
        const read = spellings.map((text) => game.readMove(position, text, actor));
        expect(read.map((each) => game.writeMove(position, each))).toEqual(read.map(() => written));
        expect(written).toMatch(/^\S+$/);
        position.play(move);
        position.undo();
      }
      expect(snapshot(game, scene)).toEqual(before);
    }));

  it("reads back the positions that it writes", () =>
    inScenes(game, 20, ({ setup, moves, position }) => {
      if (position.outcome()) return;
      const text = game.writePosition?.(position) ?? moves.join(" ");
      const read = game.readPosition(text, setup.options);
      if (game.writePosition) expect(game.writePosition(read)).toBe(text);
      else
        expect(snapshot(game, { setup, position: read })).toEqual(
          snapshot(game, { setup, position }),
        );
    }));

  it("offers exactly the legal moves through controls that fit in a message", () =>
    inScenes(game, 15, ({ position }) => {
      if (seatsToAct(position).length === 0) return;
      const legal = listedMoves(game, position).filter(({ actor }) => actor !== "referee");
      const { secrets } = game;
      if (secrets) {
        const taps = seatsToAct(position).flatMap((seat) =>
          checkedTaps(secrets.controls(position, seat, false), true).map(({ move }) =>
            game.writeMove(position, game.readMove(position, move, seat)),
          ),
        );
        return expect(taps.sort()).toEqual(legal.map(({ written }) => written).sort());
      }
      const { moves } = exploreControls(game, position);
      // Both seats share the controls, so a tap is read as the move of whoever made it.
      const tapped = seatsToAct(position).flatMap((seat) =>
        moves.flatMap((text) => {
          const move = unlessRefused(() => game.readMove(position, text, seat));
          return move === undefined ? `${seat} refused ${text}` : game.writeMove(position, move);
        }),
      );
      expect(new Set(position.negotiating?.() ? tapped : moves)).toEqual(
        new Set(legal.map(({ written }) => written)),
      );
    }));

  it("answers junk with a sound value or a refusal", () =>
    inScenes(game, 6, async (scene) => {
      const { setup, moves, position } = scene;
      const before = snapshot(game, scene);
      for (const text of await junk([before.text ?? moves.join(" ")])) {
        const read = unlessRefused(() => game.readPosition(text, setup.options));
        if (read && !read.outcome()) expect(listedMoves(game, read)).not.toEqual([]);
      }
      const [seat] = seatsToAct(position);
      if (seat === undefined) return;
      const legal = position.legalMoves(seat).map((move) => game.writeMove(position, move));
      for (const text of await junk([...legal, ...moves])) {
        const move = unlessRefused(() => game.readMove(position, text, seat));
        if (move !== undefined) expect(legal).toContain(game.writeMove(position, move));
      }
      for (const draft of await junk(exploreControls(game, position).drafts)) {
        checkedTaps(unlessRefused(() => game.controls(position, draft)) ?? []);
        unlessRefused(() => game.diagram(position, { ...publicLook(setup.options), draft }));
      }
      expect(snapshot(game, scene)).toEqual(before);
    }));

  it("puts every position in words within a message's limits", () =>
    inScenes(game, 20, (scene) => {
      const { setup, position } = scene;
      const before = snapshot(game, scene);
      expectText(game.diagram(position, publicLook(setup.options)), MOST.diagram);
      expectText(plain(game.describe(position)), MOST.altText);
      for (const seat of SEATS) expectText(plain(game.sideName(position, seat)), 30);
      for (const text of [game.remark?.(position), game.explain?.(position)]) {
        if (text) expectText(plain(text), 1000);
      }
      expect(snapshot(game, scene)).toEqual(before);
    }));

  it("draws a picture that changes with the position", () =>
    inScenes(game, 6, ({ setup, moves, position }) => {
      const look = publicLook(setup.options);
      const png = toPng(game.picture(position, look));
      expect(png.toString("latin1", 1, 4)).toBe("PNG");
      const start = toPng(game.picture(replay(game, setup, []), look));
      expect(png.equals(start)).toBe((game.beats ? beatsIn(moves) : moves.length) === 0);
      const [seat] = seatsToAct(position);
      if (seat === undefined) return;
      const draft = exploreControls(game, position).drafts.at(-1) ?? "";
      const line = position.legalMoves(seat).slice(0, 1);
      const studied = game.picture(position, { ...look, viewer: seat, bottom: 1, draft, line });
      expect(toPng(studied).length).toBeLessThan(1_000_000);
    }));

  it("reads back the records that it writes", async ({ skip }) => {
    const { records } = game;
    if (!records) return skip();
    await inScenes(game, 8, async (scene) => {
      const { setup, moves, position } = scene;
      if (position.negotiating?.()) return;
      const players = ["player1", 'a]"b\\ 名'] as const;
      const record = { setup, moves, players, outcome: position.outcome() };
      const file = Buffer.from(await records.write([record, record]));
      expect(records.recognises(file)).toBe(true);
      const read = await records.read(file);
      expect(read).toHaveLength(2);
      expect(read[1].players).toEqual(players);
      expect(read[1].outcome?.winner).toBe(record.outcome?.winner);
      if (record.outcome) return;
      const rebuilt = replay(game, read[1].setup, read[1].moves);
      expect(snapshot(game, { setup, position: rebuilt }).moves).toEqual(
        snapshot(game, scene).moves,
      );
    });
  });

  it.each(LEVELS)(
    "has a bot %s that plays legally and leaves the position alone",
    async (level) => {
      const bot = await (await entry.bots()).makers[level]();
      await inScenes(game, 8, (scene) => {
        const { position, setup } = scene;
        const before = snapshot(game, scene);
        for (const seat of seatsToAct(position)) {
          let time = 0;
          const limits = { movetime: 50, maxDepth: 2, maxNodes: 100, now: () => time++ };
          const analysing = setup.seed % 2 === 0;
          const random = seededRandom(setup.seed);
          const { move, line = [move] } = bot.choose(position, {
            seat,
            random,
            analysing,
            ...limits,
          });
          expect(snapshot(game, scene)).toEqual(before);
          if (move === null && !analysing) continue;
          expect(before.moves).toContain(`${seat} ${game.writeMove(position, move)}`);
          expect(line[0]).toEqual(move);
          for (const each of line) {
            const legal = listedMoves(game, position).map(({ written }) => written);
            expect(legal).toContain(game.writeMove(position, each));
            position.play(each);
          }
          for (const _ of line) position.undo();
        }
      });
    },
  );
});
