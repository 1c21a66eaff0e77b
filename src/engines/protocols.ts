import { Refusal } from "../core/refusal.js";
import { clipped } from "../core/text.js";
import type { CompleteGame } from "../games/game.js";
import { actorsOf } from "../games/position.js";
import { replay } from "../games/setup.js";
import { say } from "./messages.js";

export const PROTOCOLS = ["simple", "uci", "ucci", "gomocup", "gtp"] as const;
export type Protocol = (typeof PROTOCOLS)[number];

export function isTurnBased(game: CompleteGame): boolean {
  return actorsOf(replay(game, { options: {}, seed: 0 }, [])).length === 1;
}

/** The game's usual protocol first. The simple protocol is a part of UCCI, so both suit any game. */
export function protocolsOf(game: CompleteGame): Protocol[] {
  if (!isTurnBased(game)) throw new Refusal(say("notTurnBased", { game: game.name }));
  return [...new Set<Protocol>([...(game.protocols ?? []), "simple", "ucci"])];
}

export function readProtocol(game: CompleteGame, text: string): Protocol {
  const protocol = PROTOCOLS.find((each) => each === text.trim().toLowerCase());
  const quoted = { code: clipped(text) };
  if (!protocol) {
    throw new Refusal(say("unknownProtocol", { protocol: quoted, known: PROTOCOLS.join(", ") }));
  }
  const known = protocolsOf(game);
  if (known.includes(protocol)) return protocol;
  const blanks = { protocol: quoted, game: game.name, known: known.join(", ") };
  throw new Refusal(say("wrongProtocol", blanks));
}
