import type { Report } from "../ai/vision/analyst.js";
import { catalogEntry } from "../catalog.js";
import type { Text } from "../core/text.js";
import type { Setup } from "../games/game.js";
import type { Seat } from "../games/position.js";
import { replay } from "../games/setup.js";
import { toPng } from "../render/canvas.js";
import { Screenshot } from "../render/screenshot.js";

/** What an analyst made of a picture. `game` is its source. */
export interface Inspection {
  readonly game: string;
  readonly text: Text;
  readonly alt: Text;
  readonly png: Uint8Array;
}

function drawnUp(game: string, { text, alt, picture }: Report): Inspection {
  return { game, text, alt, png: toPng(picture) };
}

/** A position as this viewer sees it. */
export async function inspectPosition(input: {
  readonly game: string;
  readonly setup: Setup;
  readonly moves: readonly string[];
  readonly viewer: Seat | null;
}): Promise<Inspection> {
  const entry = catalogEntry(input.game);
  const [game, analyst] = await Promise.all([entry.game(), entry.analyst?.()]);
  if (!analyst) throw new TypeError(`${input.game} has no analyst.`);
  const position = replay(game, input.setup, input.moves);
  return drawnUp(input.game, analyst.ofPosition(position, input.viewer));
}

/** Null if the screenshot shows none of these games. */
export async function inspectScreenshot(input: {
  readonly games: readonly string[];
  readonly file: Uint8Array;
}): Promise<Inspection | null> {
  const screenshot = await Screenshot.open(input.file);
  for (const game of input.games) {
    const report = (await catalogEntry(game).analyst?.())?.ofScreenshot(screenshot);
    if (report) return drawnUp(game, report);
  }
  return null;
}
