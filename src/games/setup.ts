import { seededRandom } from "../core/random.js";
import type { CompleteGame, Look, Setup } from "./game.js";
import { findOption, type OptionSpec, type Options, readOption } from "./options.js";
import type { Position } from "./position.js";

/** Every option that starting this game takes, the start position included. */
export function setupOptions(game: CompleteGame): OptionSpec[] {
  const { options, positionOption } = game;
  return positionOption ? [...options, { ...positionOption, kind: "text" }] : [...options];
}

/** A setup from options as they were typed. Refuses any that could not start a game. */
export function readSetup(game: CompleteGame, given: Options, seed: number): Setup {
  const specs = setupOptions(game);
  const options: Record<string, Options[string]> = {};
  let position: string | undefined;
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined) continue;
    const spec = findOption(specs, name);
    if (spec.name === game.positionOption?.name) position = String(value).trim();
    else options[spec.name] = readOption(spec, value);
  }
  const setup = position === undefined ? { options, seed } : { options, position, seed };
  replay(game, setup, []);
  return setup;
}

/** The position that these moves lead to. */
export function replay<Move, P extends Position<Move>>(
  game: CompleteGame<Move, P>,
  setup: Setup,
  moves: readonly string[],
): P {
  const position =
    setup.position === undefined
      ? game.start(setup.options, seededRandom(setup.seed))
      : game.readPosition(setup.position, setup.options);
  for (const move of moves) position.play(game.readMove(position, move));
  return position;
}

/** Plays a move in any spelling, and gives it as programs write it. */
export function playTyped(game: CompleteGame, position: Position, text: string): string {
  const move = game.readMove(position, text);
  const written = game.writeMove(position, move);
  position.play(move);
  return written;
}

/** How everyone sees a board that nobody is touching. */
export function publicLook(options: Options): Look<never> {
  return { options, viewer: null, bottom: 0, draft: "" };
}
