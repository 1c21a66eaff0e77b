import { expect } from "vitest";
import { plain } from "../../src/core/text.js";
import { CONTROL_LIMITS, type ControlRow, type GameButton } from "../../src/games/controls.js";
import type { CompleteGame } from "../../src/games/game.js";
import type { Position } from "../../src/games/position.js";

/** Discord's limits, in characters. A diagram shares its message with a heading. */
export const MOST = {
  button: 80,
  item: 100,
  placeholder: 150,
  altText: 1024,
  diagram: 1700,
  rules: 1900,
};

export function expectText(text: string, most: number) {
  expect(text).toMatch(/\S/);
  expect(text).not.toMatch(/\{\{|undefined|\[object/);
  expect(text.length).toBeLessThanOrEqual(most);
}

/** The taps that can be made, once the rows have proved to fit in a message. */
export function checkedTaps(rows: ControlRow[], evenDisabled = false) {
  expect(rows.length).toBeLessThanOrEqual(CONTROL_LIMITS.rows);
  const controls = rows.flatMap((row): readonly GameButton[] => {
    const isMenu = "items" in row;
    const items = isMenu ? row.items : row;
    if (isMenu) expectText(plain(row.placeholder), MOST.placeholder);
    expect(items.length).toBeGreaterThan(0);
    expect(items.length).toBeLessThanOrEqual(CONTROL_LIMITS[isMenu ? "menuItems" : "buttonsInRow"]);
    const labels = items.map(({ label }) => plain(label));
    const most = isMenu ? MOST.item : MOST.button;
    expect(labels.filter((label) => label === "" || label.length > most)).toEqual([]);
    return items;
  });
  const taps = controls.map(({ tap }) => tap);
  expect(new Set(taps.map((tap) => JSON.stringify(tap))).size).toBe(taps.length);
  const texts = taps.flatMap(Object.values);
  expect(texts.filter((text) => text.length > CONTROL_LIMITS.tapLength)).toEqual([]);
  return controls.filter(({ disabled }) => evenDisabled || !disabled).map(({ tap }) => tap);
}

export function exploreControls(game: CompleteGame, position: Position) {
  const drafts = new Set([""]);
  const moves = new Set<string>();
  for (const draft of drafts) {
    for (const tap of checkedTaps(game.controls(position, draft))) {
      if ("move" in tap) moves.add(tap.move);
      else drafts.add(tap.draft);
    }
  }
  return { drafts: [...drafts], moves: [...moves] };
}
