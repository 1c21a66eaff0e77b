import { setMaxListeners } from "node:events";
import PQueue from "p-queue";
import type { Arena } from "../../arena/arena.js";
import type { Match } from "../../arena/match.js";
import { nextInSeries } from "../../arena/showdown.js";
import type { Chats } from "../chats.js";

/** Twenty a second, of the fifty requests that Discord allows a bot. */
const PACE = { interval: 250, intervalCap: 5 };

/** After a restart or a failed write, has `refresh` show again the boards that may be out of date. */
export function catchUpBoards(arena: Arena, chats: Chats, refresh: (match: Match) => void): void {
  const queue = new PQueue(PACE);
  const { signal } = arena.background;
  setMaxListeners(0, signal);

  /** The youngest go first: they are the likeliest to be wrong, and to be looked at. */
  async function inTurn(match: Match, age: number): Promise<void> {
    await queue.add(() => {}, { priority: -age, signal });
    const now = await arena.find(match);
    // A change since then has shown it already.
    if (now?.revision === match.revision) refresh(now);
  }

  arena.on("restored", (match) => {
    if (chats.find(match.guildId)?.forgetful || match.status === "over") return refresh(match);
    const { guildId, messageId, clock } = match;
    if (!messageId) return inTurn(match, 0);
    const unseen = clock.since > arena.unseenSince(guildId);
    return unseen && inTurn(match, arena.now(guildId) - clock.since);
  });
  arena.on("recalled", (match) => {
    // A series has one message, which its next game has taken over.
    return !chats.find(match.guildId)?.forgetful && !nextInSeries(match) && inTurn(match, 0);
  });
}
