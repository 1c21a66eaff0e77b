import type { Arena } from "../arena/arena.js";
import { Cooldowns } from "../arena/cooldowns.js";
import type { Match } from "../arena/match.js";
import { Custodian } from "../arena/privacy/custodian.js";
import { Voiding } from "../arena/rankings/voiding.js";
import { Chats } from "./chats.js";
import { Boards } from "./matches/boards.js";
import { Hands } from "./matches/hands.js";

/** What every feature is built on. */
export interface Services {
  readonly arena: Arena;
  readonly chats: Chats;
  readonly boards: Boards;
  readonly hands: Hands;
  readonly cooldowns: Cooldowns;
  readonly voiding: Voiding;
  readonly custodian: Custodian;
}

export function servicesOf(arena: Arena, onVoided: (match: Match) => void): Services {
  const chats = new Chats();
  const voiding = new Voiding(arena, onVoided);
  return {
    arena,
    chats,
    voiding,
    custodian: new Custodian(arena, voiding),
    cooldowns: new Cooldowns(),
    boards: new Boards(arena, chats),
    hands: new Hands(arena, chats),
  };
}
