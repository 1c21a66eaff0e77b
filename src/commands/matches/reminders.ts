import type { Match } from "../../arena/match.js";
import { recent } from "../../core/recent.js";
import { SEATS } from "../../games/position.js";
import { type Posted, Undeliverable } from "../chat.js";
import type { Services } from "../services.js";
import { handButton } from "./board-controls.js";
import { say } from "./messages.js";

/**
 * A private message can be edited only by the process that sent it, so a restart freezes every hand.
 * A real-time game will not wait for its players to notice: they are called back, once,
 * in a message that goes when the game ends.
 */
export function remindOfHands({ arena, chats, hands }: Services): void {
  const reminded = recent<Promise<Posted | undefined>>(20_000);

  async function remind(match: Match): Promise<Posted | undefined> {
    const members = SEATS.flatMap((seat) => {
      const player = match.seats[seat];
      return player?.kind === "member" && !hands.follows(match, seat) ? [player] : [];
    });
    if (members.length === 0) return undefined;
    const { guildId, channelId } = match;
    const names = { list: members.map(({ id, name }) => ({ member: id, name })) };
    const view = {
      text: say("handStopped", { names, game: arena.games.get(match.game).game.name }),
      pings: members.map(({ id }) => id),
      rows: [[handButton(match)]],
    };
    try {
      const place = { guildId, channelId };
      return { ...place, messageId: await chats.of(guildId).post(place, view) };
    } catch (error) {
      if (!(error instanceof Undeliverable)) arena.background.report(error);
      return undefined;
    }
  }

  arena.on("restored", (match) => {
    if (!match.realTime || match.status !== "playing" || reminded.has(match.id)) return;
    const posting = remind(match);
    reminded.set(match.id, posting);
    arena.background.run(posting);
  });
  arena.on("saved", ({ id, guildId, status }) => {
    const posting = status === "over" && reminded.get(id);
    if (!posting) return;
    reminded.delete(id);
    // One that cannot be removed does no harm: its button shows the result.
    arena.background.run(
      posting.then((posted) => posted && chats.of(guildId).remove(posted)).catch(() => {}),
    );
  });
}
