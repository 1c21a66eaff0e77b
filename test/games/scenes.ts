import * as fc from "fast-check";
import { seededRandom } from "../../src/core/random.js";
import { Refusal } from "../../src/core/refusal.js";
import type { CompleteGame, Setup } from "../../src/games/game.js";
import type { OptionSpec } from "../../src/games/options.js";
import { actorsOf, type Position } from "../../src/games/position.js";
import { publicLook, readSetup, replay } from "../../src/games/setup.js";

/** A position reached by random play. */
export interface Scene {
  setup: Setup;
  moves: string[];
  position: Position;
}

/** What `action` returns, or undefined if it refuses. Any other error is thrown on. */
export function unlessRefused<Value>(action: () => Value) {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function valuesOf(spec: OptionSpec): fc.Arbitrary<string | number | boolean | undefined> {
  if (spec.kind === "text") return fc.constant(undefined);
  if (spec.kind === "boolean") return fc.boolean();
  if (spec.kind === "choice") return fc.constantFrom(...spec.choices);
  return fc.integer({ min: Math.ceil(spec.min), max: Math.floor(spec.max) });
}

function playOut(game: CompleteGame, setup: Setup, plies: number): Scene {
  const random = seededRandom(setup.seed + 1);
  const position = replay(game, setup, []);
  const moves = [];
  while (moves.length < plies && !position.outcome()) {
    const move = random.pick(position.legalMoves(random.pick(actorsOf(position))));
    moves.push(game.writeMove(position, move));
    position.play(move);
  }
  return { setup, moves, position };
}

/** Checks `holds` in openings, middle games and endings, with the usual options and with others. */
export async function inScenes(
  game: CompleteGame,
  numRuns: number,
  holds: (scene: Scene) => void | Promise<void>,
) {
  const options = fc.record(
    Object.fromEntries(game.options.map((spec) => [spec.name, valuesOf(spec)])),
    { requiredKeys: [] },
  );
  const plies = fc.oneof(fc.nat(4), fc.nat(12), fc.nat(80), fc.nat(600));
  const property = fc.property(options, fc.nat(), plies, async (given, seed, length) => {
    const setup = unlessRefused(() => readSetup(game, given, seed));
    fc.pre(setup !== undefined);
    await holds(playOut(game, setup, length));
  });
  await fc.assert(property, {
    seed: 2027,
    numRuns,
    endOnFailure: true,
    examples: [
      [{}, 1, 0],
      [{}, 2, 5],
    ],
  });
}

/** Every legal move, with who may make it and how it is written. */
export function listedMoves(game: CompleteGame, position: Position) {
  if (position.outcome()) return [];
  return actorsOf(position).flatMap((actor) =>
    position
      .legalMoves(actor)
      .map((move) => ({ actor, move, written: game.writeMove(position, move) })),
  );
}

/** All that can be seen of a position from outside. */
export function snapshot(game: CompleteGame, { setup, position }: Omit<Scene, "moves">) {
  return {
    turn: position.turn,
    outcome: position.outcome(),
    negotiating: position.negotiating?.(),
    text: game.writePosition?.(position),
    diagram: game.diagram(position, publicLook(setup.options)),
    moves: listedMoves(game, position)
      .map(({ actor, written }) => `${actor} ${written}`)
      .sort(),
  };
}
