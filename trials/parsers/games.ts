import { equal, ok } from "node:assert/strict";
import { BUILT_IN_GAMES, catalogEntry } from "../../src/catalog.js";
import type { Random } from "../../src/core/random.js";
import { plain } from "../../src/core/text.js";
import type { CompleteGame, Setup } from "../../src/games/game.js";
import type { Options } from "../../src/games/options.js";
import { actorsOf, type Position } from "../../src/games/position.js";
import { recordFormatOf } from "../../src/games/record-formats.js";
import { publicLook, readSetup, replay } from "../../src/games/setup.js";
import { damaged, mutated } from "./mutate.js";
import type { Parser, Parsers } from "./parser.js";

const VARIANTS: Readonly<Record<string, readonly Options[]>> = {
  go: [{ size: 9 }, { size: 19, handicap: 3 }],
  gomoku: [{}, { rule: "renju" }, { size: 9 }],
  tictactoe: [{}, { size: 5 }],
};

interface Sample {
  readonly setup: Setup;
  readonly moves: string[];
  readonly position: Position;
}

/** Unfinished games of random moves. */
function sampleGames(game: CompleteGame, random: Random, longest: number): Sample[] {
  return Array.from({ length: 40 }, () => {
    const setup = readSetup(game, random.pick(VARIANTS[game.id] ?? [{}]), random.below(1000));
    const [position, moves] = [replay(game, setup, []), [] as string[]];
    for (let left = random.below(longest); left > 0 && !position.outcome(); left--) {
      const move = random.pick(position.legalMoves(actorsOf(position)[0]));
      moves.push(game.writeMove(position, move));
      position.play(move);
    }
    if (position.outcome()) {
      position.undo();
      moves.pop();
    }
    return { setup, moves, position };
  });
}

/** A position that was accepted must be one that can be shown and played on. */
function use(game: CompleteGame, position: Position, options: Options): void {
  plain(game.describe(position, publicLook(options)));
  if (position.outcome()) return;
  const [move] = position.legalMoves(actorsOf(position)[0]);
  ok(move !== undefined, "The game goes on, but has no move.");
  position.play(game.readMove(position, game.writeMove(position, move)));
}

type OfGame = (game: CompleteGame, random: Random) => ReturnType<Parser>;

const moves: OfGame = async (game, random) => {
  const samples = sampleGames(game, random, 120).map(({ position }) => {
    const legal = position.legalMoves(actorsOf(position)[0]);
    const written = legal.map((move) => game.writeMove(position, move));
    return {
      position,
      written,
      spellings: [...written, ...legal.map((move) => game.nameMove(position, move))],
    };
  });
  // These two list only some of their legal moves.
  const listsAll = !["wythoff", "towers"].includes(game.id);
  return () => {
    const { position, written, spellings } = random.pick(samples);
    const input = mutated(random.below(4) ? spellings : random.pick(samples).spellings, random);
    function read(): void {
      const move = game.readMove(position, input);
      const text = game.writeMove(position, move);
      ok(!listsAll || written.includes(text) || position.negotiating?.(), `${text} is not legal.`);
      equal(game.writeMove(position, game.readMove(position, text)), text);
      position.play(move);
      position.outcome();
      position.undo();
    }
    return { input, read };
  };
};

const positions: OfGame = async (game, random) => {
  const samples = sampleGames(game, random, game.id === "towers" ? 8 : 40);
  const texts = samples.map(
    ({ position, moves }) => game.writePosition?.(position) ?? moves.join(" "),
  );
  return () => {
    const at = random.below(samples.length);
    const input = mutated([texts[at], texts[at], random.pick(texts)], random);
    function read(): void {
      const options = { ...game.impliedOptions?.(input), ...samples[at].setup.options };
      use(game, game.readPosition(input, options), options);
    }
    return { input, read };
  };
};

const records: OfGame = async (game, random) => {
  const format = recordFormatOf(game);
  const about = { players: ["player1", "player2"], date: 1e12, event: "Cup", round: 1 } as const;
  const files = await Promise.all(
    sampleGames(game, random, 10).map(({ setup, moves }, index) => {
      const outcome = index % 2 ? null : ({ winner: 0, reason: "resignation" } as const);
      return format.write(Array(index % 5 ? 1 : 2).fill({ ...about, setup, moves, outcome }));
    }),
  );
  return () => {
    const text = Buffer.from(mutated(files, random));
    const file = random.below(10) ? text : damaged(text, random);
    async function read(): Promise<void> {
      format.recognises(file);
      const found = await format.read(file);
      for (const { setup, moves } of found) replay(game, setup, moves);
      await format.write(found);
    }
    return { input: Buffer.from(file).toString(), read };
  };
};

export const gameParsers: Parsers = Object.fromEntries(
  Object.entries({ moves, positions, records }).flatMap(([kind, parser]) =>
    BUILT_IN_GAMES.map((id) => [
      `${kind}: ${id}`,
      async (random: Random) => parser(await catalogEntry(id).game(), random),
    ]),
  ),
);
