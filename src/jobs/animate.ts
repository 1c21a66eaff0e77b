import { catalogEntry } from "../catalog.js";
import { type Excerpt, Language } from "../core/language.js";
import type { Look } from "../games/game.js";
import { publicLook, replay } from "../games/setup.js";
import { type AnimationFrame, toGif } from "../render/animation.js";
import type { Situation } from "./think.js";

/** A longer game shows several moves a frame, which keeps the file within Discord's limit. */
const MOST_FRAMES = 500;
const FRAME_MS = { slowest: 900, fastest: 300, last: 3000 };
const WHOLE_MS = 45_000;

/** A game from its start to its last move, as a GIF. */
export async function animate(
  input: Omit<Situation, "seed"> &
    Partial<Pick<Look, "over" | "bottom">> & { readonly words?: Excerpt },
): Promise<Uint8Array> {
  const { setup, moves, over, bottom = 0, words } = input;
  const game = await catalogEntry(input.game).game();
  if (game.film) return toGif(game.film(replay(game, setup, moves)));
  const position = replay(game, setup, []);
  const language = words && new Language(words.code, new Map(words.wordings));
  const look = { ...publicLook(setup.options), bottom, language };
  const stride = Math.ceil(moves.length / MOST_FRAMES);
  const milliseconds = Math.max(
    FRAME_MS.fastest,
    Math.min(FRAME_MS.slowest, WHOLE_MS / moves.length),
  );

  function* frames(): Generator<AnimationFrame> {
    for (const [ply, move] of moves.entries()) {
      if (ply % stride === 0) yield { picture: game.picture(position, look), milliseconds };
      position.play(game.readMove(position, move));
    }
    yield { picture: game.picture(position, { ...look, over }), milliseconds: FRAME_MS.last };
  }
  return toGif(frames());
}
