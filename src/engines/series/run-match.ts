import { catalogEntry } from "../../catalog.js";
import { seededRandom } from "../../core/random.js";
import { plain } from "../../core/text.js";
import type { CompleteGame, Setup } from "../../games/game.js";
import { SEATS } from "../../games/position.js";
import { readSetup } from "../../games/setup.js";
import { nameFor } from "../../games/sides.js";
import type { Contestant } from "../contestant.js";
import type { EngineOptions } from "../host/driver.js";
import { Transcript } from "../process/transcript.js";
import { readUserFile, textOf } from "../user-file.js";
import { openCheckpoint } from "./checkpoint.js";
import { openingLines, readOpening } from "./openings-file.js";
import type { Opening } from "./play-game.js";
import { type PlayerSettings, readPlayer } from "./players.js";
import { pausedLine, progressLine } from "./report.js";
import { playSeries, SIDES, type Side, tallyOf } from "./series.js";
import { type Hypotheses, sequentialTest } from "./statistics.js";
import { type Summary, summarise } from "./summary.js";
import { variedOpenings } from "./varied-openings.js";

/** All that decides which games a series holds. */
export interface Terms {
  readonly source: string;
  readonly players: Readonly<Record<Side, string>>;
  readonly engineOptions: Readonly<Record<Side, EngineOptions>>;
  readonly protocols?: Readonly<Record<Side, string | undefined>>;
  readonly gameOptions: EngineOptions;
  readonly movetime: number;
  readonly seed: number;
  readonly openings?: string;
  readonly shuffle?: boolean;
  readonly openingPlies?: number;
  readonly untimed?: readonly Side[];
  readonly adjudicate?: number;
}

/** How far to go, and what to tell on the way. */
export interface Run extends Pick<PlayerSettings, "graceMs" | "fullSpeed" | "modelOf"> {
  readonly games: number;
  readonly sprt?: Hypotheses;
  readonly checkpoint?: string;
  readonly maxSeconds?: number;
  readonly verbose?: boolean;
  tell(line: string): void;
}

async function openingsOf(
  game: CompleteGame,
  base: Setup,
  { source, openings: path, openingPlies, shuffle }: Terms,
  pairs: number,
): Promise<() => Opening> {
  if (path === undefined) return variedOpenings(source, base, openingPlies);
  const random = seededRandom(base.seed);
  const openings = openingLines(textOf(await readUserFile(path), path))
    .map((line) => ({ line, order: shuffle ? random.float() : line.number }))
    .sort((one, other) => one.order - other.order)
    .slice(0, pairs)
    .map(({ line }) => readOpening(game, base, line));
  let taken = 0;
  return () => openings[taken++ % openings.length];
}

/** Among a player's options, one that the game has for each side, such as a level, is the game's. */
function sortedOptions(
  game: CompleteGame,
  terms: Terms,
): Pick<Terms, "gameOptions" | "engineOptions"> {
  const gameOptions = { ...terms.gameOptions };
  const engineOptions = { a: { ...terms.engineOptions.a }, b: { ...terms.engineOptions.b } };
  for (const seat of SEATS) {
    const own = engineOptions[SIDES[seat]];
    for (const { name } of game.options.filter((spec) => spec.seat === 0 && spec.name in own)) {
      gameOptions[nameFor(name, seat)] = own[name];
      delete own[name];
    }
  }
  return { gameOptions, engineOptions };
}

export async function runMatch(terms: Terms, run: Run): Promise<Summary> {
  const { source, seed } = terms;
  const game = await catalogEntry(source).game();
  const { gameOptions, engineOptions } = sortedOptions(game, terms);
  const given = readSetup(game, gameOptions, seed);
  const base = { ...given, options: { ...game.unattendedOptions, ...given.options } };
  const nextOpening = await openingsOf(game, base, terms, Math.ceil(run.games / 2));
  const player = (side: Side): Promise<Contestant> =>
    readPlayer(terms.players[side], {
      ...run,
      source,
      game,
      options: engineOptions[side],
      protocol: terms.protocols?.[side],
      untimed: terms.untimed?.includes(side),
      transcript: new Transcript(run.verbose ? (line) => run.tell(`${side} ${line}`) : undefined),
    });
  const players = { a: await player("a"), b: await player("b") };
  const checkpoint =
    run.checkpoint === undefined ? undefined : openCheckpoint(run.checkpoint, terms);
  const games = checkpoint?.games.slice(0, run.games) ?? [];
  const series = playSeries({ ...terms, game, players, nextOpening }, games.length);
  const stopAt = performance.now() + 1000 * (run.maxSeconds ?? Infinity);
  const decided = (): boolean =>
    games.length >= run.games ||
    (!!run.sprt && games.length % 2 === 0 && !!sequentialTest(tallyOf(games), run.sprt).accepted);

  try {
    while (!decided() && performance.now() < stopAt) {
      const { value: played } = await series.next();
      games.push(played);
      checkpoint?.add(played);
      run.tell(plain(progressLine(games, run.games)));
    }
  } finally {
    await Promise.all([players.a.close(), players.b.close()]);
  }
  if (!decided() && checkpoint) run.tell(plain(pausedLine(games.length, run.games)));
  return summarise(games, run.sprt);
}
