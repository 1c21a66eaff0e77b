import { LRUCache } from "lru-cache";
import type { Match } from "../../arena/match.js";
import { SEATS } from "../../games/position.js";
import { Undeliverable } from "../chat.js";
import type { Services } from "../services.js";
import { handButton } from "./board-controls.js";
import { say } from "./messages.js";

/**
 * A private message can be edited only by the process that sent it, so a restart freezes every hand.
 * A real-time game will not wait for its players to notice: they are called back, once.
 */
export function remindOfHands({ arena, chats, hands }: Services): void {
  const reminded = new LRUCache<string, true>({ max: 20_000 });

  async function remind(match: Match): Promise<void> {
    if (!match.realTime || match.status !== "playing" || reminded.has(match.id)) return;
    const members = SEATS.flatMap((seat) => {
      const player = match.seats[seat];
      return player?.kind === "member" && !hands.follows(match, seat) ? [player] : [];
    });
    if (members.length === 0) return;
    reminded.set(match.id, true);
    const { guildId, channelId } = match;
    const names = { list: members.map(({ id, name }) => ({ member: id, name })) };
    const view = {
      text: say("handStopped", { names, game: arena.games.get(match.game).game.name }),
      pings: members.map(({ id }) => id),
      rows: [[handButton(match)]],
    };
    try {
      await chats.of(guildId).post({ guildId, channelId }, view);
    } catch (error) {
      if (!(error instanceof Undeliverable)) throw error;
    }
  }

  arena.on("restored", (match) => arena.background.run(remind(match)));
}
