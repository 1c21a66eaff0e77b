import type { Arena } from "../arena/arena.js";
import type { Chats } from "./chats.js";
import type { Boards } from "./matches/boards.js";
import type { Hands } from "./matches/hands.js";

/** What every feature is built on. */
export interface Services {
  readonly arena: Arena;
  readonly chats: Chats;
  readonly boards: Boards;
  readonly hands: Hands;
}
