import { z } from "zod";
import { seededRandom } from "../../core/random.js";
import { swapSides } from "../../games/sides.js";
import type { Contestant } from "../contestant.js";
import { prehistory } from "../history.js";
import { HostFault } from "../process/host-fault.js";
import { type Conditions, type Opening, playGame } from "./play-game.js";
import type { Tally } from "./statistics.js";

export const SIDES = ["a", "b"] as const;
export type Side = (typeof SIDES)[number];

const MOST_TRIES = 3;

const effort = z.object({ moves: z.number(), ms: z.number(), slowestMs: z.number() });

/** One game of a series. `first` sat in seat 0, and `moves` includes the opening's. */
export const seriesGame = z.object({
  moves: z.array(z.string()).readonly(),
  winner: z.enum(SIDES).nullable(),
  reason: z.string(),
  first: z.enum(SIDES),
  position: z.string().optional(),
  margin: z.number().optional(),
  forfeit: z.string().optional(),
  efforts: z.object({ a: effort, b: effort }),
});
export type SeriesGame = z.infer<typeof seriesGame>;

export interface Series extends Conditions {
  readonly players: Readonly<Record<Side, Contestant>>;
  readonly seed: number;
  nextOpening(): Opening;
}

/** Plays each opening twice, sides swapped, for as long as games are taken. Skips those `done`. */
export async function* playSeries(series: Series, done = 0): AsyncGenerator<SeriesGame, never> {
  const { players } = series;
  const seeds = seededRandom(~series.seed);
  for (let number = 0; ;) {
    const pair = series.nextOpening();
    for (const sides of [SIDES, SIDES.toReversed()]) {
      const opening = sides[0] === "a" ? pair : turned(series, pair);
      const seed = seeds.below(2 ** 31);
      if (++number <= done) continue;
      const seated = [players[sides[0]], players[sides[1]]] as const;
      const { moves, ending, efforts } = await persistently(() =>
        playGame(series, opening, seated, seed),
      );
      yield {
        moves,
        ...ending,
        winner: ending.winner === null ? null : sides[ending.winner],
        first: sides[0],
        position: startOf(series, opening),
        efforts: { a: efforts[sides.indexOf("a")], b: efforts[sides.indexOf("b")] },
      };
    }
  }
}

/** A player's own options, such as a level, change seats with it. What the seed deals does not. */
function turned({ game }: Conditions, { setup, moves }: Opening): Opening {
  return { setup: { ...setup, options: swapSides(game.options, setup.options) }, moves };
}

/** A game that the host spoiled is played again. */
async function persistently<Result>(
  play: () => Promise<Result>,
  tries = MOST_TRIES,
): Promise<Result> {
  try {
    return await play();
  } catch (error) {
    if (error instanceof HostFault && tries > 1) return persistently(play, tries - 1);
    throw error;
  }
}

function startOf({ game }: Conditions, { setup }: Opening): string | undefined {
  return setup.position ?? prehistory(game, setup).from;
}

export function tallyOf(games: readonly SeriesGame[]): Tally {
  const wonBy = (side: Side | null): number => games.filter((game) => game.winner === side).length;
  return { wins: wonBy("a"), draws: wonBy(null), losses: wonBy("b") };
}
