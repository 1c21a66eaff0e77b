import type { Arena } from "../../arena/arena.js";
import type { Match } from "../../arena/match.js";
import type { Player } from "../../arena/player.js";
import { recent } from "../../core/recent.js";
import { catalogue } from "../../core/text.js";
import { actorsOf } from "../../games/position.js";
import { type Posted, Undeliverable } from "../chat.js";
import type { Services } from "../services.js";

/** Discord bans an address that goes on knocking at closed channels. */
const SILENCE_MS = 5 * 60_000;

const say = catalogue("pings", {
  yourTurn: "{{member}}, it is your move in **{{game}}** against {{opponent}} (game {{id}}).",
});

/** The member whom another has just left to move. Nobody waits long for a bot, or for a beat. */
function awaited(arena: Arena, match: Match, before: Match): Player | undefined {
  const { status, seats, movers, hostId } = match;
  if (status !== "playing" || !seats.every((player) => player?.kind === "member")) return undefined;
  if (arena.games.get(match.game).game.beats) return undefined;
  const [actor, ...others] = actorsOf(arena.games.positionOf(match));
  if (actor === "referee" || others.length > 0 || actor === movers.at(-1)) return undefined;
  const player = seats[actor] as Player;
  // Whoever has just accepted is looking at the board.
  return before.status === "offered" && player.id !== hostId ? undefined : player;
}

/** Editing a board notifies nobody, so each turn has a message of its own, which the next removes. */
export function pingTurns({ arena, chats }: Services): void {
  const standing = new Map<string, Promise<Posted | undefined>>();
  const closed = recent<true>(10_000, SILENCE_MS);

  async function ping(match: Match, before: Match): Promise<Posted | undefined> {
    const { id, guildId, channelId, seats } = match;
    if (!(await arena.settings.of(guildId)).pings || closed.has(channelId)) return undefined;
    const player = awaited(arena, match, before);
    if (!player) return undefined;
    const text = say("yourTurn", {
      member: { member: player.id, name: player.name },
      game: arena.games.get(match.game).game.name,
      opponent: seats.find((other) => other !== player)?.name ?? "",
      id,
    });
    const place = { guildId, channelId };
    return {
      ...place,
      messageId: await chats.of(guildId).post(place, { text, pings: [player.id] }),
    };
  }

  arena.on("saved", async (match, before) => {
    if (!before || match.revision === before.revision) return;
    const last = standing.get(match.id);
    // A late ping is of no use, so one that fails is not tried again.
    const next = ping(match, before).catch((error) => {
      if (error instanceof Undeliverable) closed.set(match.channelId, true);
      else arena.background.report(error);
      return undefined;
    });
    standing.set(match.id, next);
    const [old, posted] = await Promise.all([last, next]);
    if (!posted && standing.get(match.id) === next) standing.delete(match.id);
    if (old)
      await chats
        .of(match.guildId)
        .remove(old)
        .catch(() => {});
  });
}
