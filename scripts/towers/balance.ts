// How the cards and the ready decks fare between equal players, as Markdown.
// Usage: npx tsx scripts/towers/balance.ts [BOT=trainer] [GAMES_A_PAIRING=400]
import { anyDeck, fightOut, mustered, scoreOf } from "../../src/ai/towers/tactic.js";
import { TACTICS } from "../../src/ai/towers/tactics.js";
import { seededRandom } from "../../src/core/random.js";
import { opponentOf, SEATS } from "../../src/games/position.js";
import type { Battle } from "../../src/games/towers/rules/battle.js";
import { CARD_IDS } from "../../src/games/towers/rules/cards.js";
import { DECK_NAMES, type Deck, READY_DECKS } from "../../src/games/towers/rules/decks.js";

const [bot = "trainer", count = "400"] = process.argv.slice(2);
const games = Number(count);
const tactic = await TACTICS[bot as keyof typeof TACTICS](undefined);
const random = seededRandom(1);

function battleOf(first: Deck, second: Deck): Battle {
  return fightOut([tactic, tactic], [mustered(random, first), mustered(random, second)], random);
}

function percent(scores: readonly number[]): string {
  return ((100 * scores.reduce((sum, score) => sum + score, 0)) / scores.length).toFixed(0);
}

function printTable(rows: readonly (readonly string[])[]): void {
  const [head, ...body] = rows;
  for (const row of [head, head.map(() => "---"), ...body]) console.log(`| ${row.join(" | ")} |`);
  console.log();
}

function printDecks(): void {
  const scores = DECK_NAMES.map(() => DECK_NAMES.map((): number[] => []));
  const reasons: Record<string, number> = {};
  for (const [row, name] of DECK_NAMES.entries()) {
    for (let column = row; column < DECK_NAMES.length; column++) {
      for (let game = 0; game < games; game++) {
        const battle = battleOf(READY_DECKS[name], READY_DECKS[DECK_NAMES[column]]);
        const reason = battle.outcome?.reason ?? "";
        reasons[reason] = (reasons[reason] ?? 0) + 1;
        if (column === row) continue;
        scores[row][column].push(scoreOf(battle, 0));
        scores[column][row].push(scoreOf(battle, 1));
      }
    }
  }
  const rows = scores.map((row, index) => [
    DECK_NAMES[index],
    ...row.map((cell) => (cell.length > 0 ? percent(cell) : "")),
    percent(row.flat()),
  ]);
  printTable([["Deck", ...DECK_NAMES, "All"], ...rows]);
  console.log("Endings:", reasons, "\n");
}

/** A card's score counts the battles between random decks in which only one side held it. */
function printCards(): void {
  const scores = new Map(CARD_IDS.map((card) => [card, [] as number[]]));
  for (let game = 0; game < games * CARD_IDS.length; game++) {
    const decks = [anyDeck(random), anyDeck(random)];
    const battle = battleOf(decks[0], decks[1]);
    for (const seat of SEATS) {
      const own = decks[seat].filter((card) => !decks[opponentOf(seat)].includes(card));
      for (const card of own) scores.get(card)?.push(scoreOf(battle, seat));
    }
  }
  printTable([CARD_IDS, [...scores.values()].map(percent)]);
}

printDecks();
printCards();
