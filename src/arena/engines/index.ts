import type { Arena } from "../arena.js";
import { addRegisteredEngines, type RegisteredEngine } from "./registered.js";
import { Tables } from "./tables.js";
import { Uploads } from "./uploads.js";

const USUAL_ENGINE_GAMES = 8;

export interface EngineSettings {
  /** Trusted programs, such as Stockfish, that every server can play against. */
  readonly engines?: readonly RegisteredEngine[];
  /** Lets members upload Node, Python and Linux programs too, which run under bubblewrap. */
  readonly fullSpeedEngines?: boolean;
  /** How many games may have engine processes at once, two at most each. 8 by default. */
  readonly engineGames?: number;
}

/** Lets outside engines take seats: first the operator's, then each guild's uploads. */
export function addEngines(arena: Arena, settings: EngineSettings): Uploads {
  const { engines = [], fullSpeedEngines = false, engineGames = USUAL_ENGINE_GAMES } = settings;
  if (!(engineGames >= 1) || Math.floor(engineGames) !== engineGames) {
    throw new RangeError("engineGames must be 1 or more, and whole.");
  }
  const tables = new Tables(engineGames, arena.background.signal);
  addRegisteredEngines(arena, tables, engines);
  const uploads = new Uploads(arena, tables, fullSpeedEngines);
  arena.roster.add(uploads);
  return uploads;
}
