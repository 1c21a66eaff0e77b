import { DIRECT_MESSAGES, type Match } from "../../arena/match.js";
import { catalogue, clipped, joined, plain } from "../../core/text.js";
import { type Posted, Undeliverable } from "../chat.js";
import type { Context } from "../command.js";
import { seatName } from "../matches/wording.js";
import type { Services } from "../services.js";
import type { View } from "../view.js";

const LONGEST_NAME = 100;

const say = catalogue("threads", {
  name: "{{game}}: {{first}} vs {{second}}",
  pointer: "{{players}}: your game of **{{game}}** is in {{thread}}.",
  showdown: "The showdown of **{{game}}** is in {{thread}}.",
});

/**
 * Posts a match's first board in a new thread, if its guild wants that and the chat allows it. The
 * channel, or the request that started the match, is told where.
 */
export async function postInThread(
  { arena, chats }: Pick<Services, "arena" | "chats">,
  match: Match,
  board: View,
  request?: Context,
): Promise<Posted | undefined> {
  const { guildId, channelId } = request ?? match;
  const chat = chats.of(guildId);
  if (!chat.openThread || request?.parentId || guildId === DIRECT_MESSAGES) return undefined;
  if (match.status === "over" || !(await arena.settings.of(guildId)).threads) return undefined;
  const game = arena.games.get(match.game).game.name;
  const title = say("name", { game, first: seatName(match, 0), second: seatName(match, 1) });
  const name = clipped(plain(title, await arena.languages.ofGuild(guildId)), LONGEST_NAME);
  const threadId = await chat.openThread({ guildId, channelId }, name);
  if (threadId === undefined) return undefined;
  const place = { guildId, channelId: threadId };
  const messageId = await chat.post(place, board).catch((error) => {
    if (!(error instanceof Undeliverable)) throw error;
  });
  if (messageId === undefined) return undefined;
  const members = match.seats.map((player) => player?.kind === "member" && player.name);
  const blanks = { game, players: joined(members, ", "), thread: { channel: threadId, name } };
  const pointer = { text: say(members.some(Boolean) ? "pointer" : "showdown", blanks) };
  const told = request
    ? request.reply(pointer, { private: false })
    : chat.post({ guildId, channelId }, pointer);
  await told.catch((error) => arena.background.report(error));
  return { ...place, messageId };
}
