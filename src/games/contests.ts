import type { Options } from "./options.js";

/** What a game's engines commonly speak. Every game also has the simple protocol. */
export type StandardProtocol = "uci" | "ucci" | "gomocup" | "gtp";

/** How a series between programs is varied, by random moves before each pair of games. */
export interface Openings<P> {
  readonly plies: number;
  /** False for the options under which the game is too small for them. */
  suits?(options: Options): boolean;
  /** True if random moves can lose material, so that a short search must find the result level. */
  readonly weighed?: boolean;
  /** Takes a move as `writeMove` writes it. */
  allows?(position: P, move: string): boolean;
}
