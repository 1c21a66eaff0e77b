import { BUILT_IN_GAMES } from "../../src/catalog.js";
import { formsOf } from "../../src/core/overrides.js";
import { shippedWordings } from "../../src/core/phrasebook.js";

/** The messages that are drawn in pictures, by catalogue. */
const DRAWN = {
  ...Object.fromEntries(BUILT_IN_GAMES.map((game) => [game, "name"])),
  go: "name captured capturedAndKomi points pointsWithBonus",
  rankings: "chartTitle chartGames chartRating",
  tournaments: "roundColumn pointsColumn opponentCell byeCell",
  learningCommands:
    "chartTitle chartTitleAgainst chartGames chartShare winRate meanReward exploration lost won",
};

/** The characters beyond ASCII that a language's pictures need. */
export function drawnCharacters(code: string): string[] {
  const wordings = shippedWordings(code);
  const words = Object.entries(DRAWN).flatMap(([namespace, keys]) =>
    keys.split(" ").flatMap((key) => formsOf(wordings.get(`${namespace}.${key}`) ?? "")),
  );
  return [...new Set(words.join(""))].filter((character) => character > "~").sort();
}
