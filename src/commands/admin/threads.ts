import type { Arena } from "../../arena/arena.js";
import { DIRECT_MESSAGES, type Match } from "../../arena/match.js";
import { catalogue, clipped, joined, plain, type Text } from "../../core/text.js";
import { type Channel, type Chat, type Posted, Undeliverable } from "../chat.js";
import type { Chats } from "../chats.js";
import type { Context } from "../command.js";
import { seatName } from "../matches/wording.js";
import type { Posting } from "../screen.js";
import type { View } from "../view.js";

const LONGEST_NAME = 100;

const say = catalogue("threads", {
  name: "{{game}}: {{first}} vs {{second}}",
  pointer: "{{players}}: your game of **{{game}}** is in {{thread}}.",
  showdown: "The showdown of **{{game}}** is in {{thread}}.",
  stays: "The game is in {{thread}}.",
  handThere: "The game is in {{thread}}. Press **My hand** there.",
});

interface Stagehands {
  readonly arena: Arena;
  readonly chats: Chats;
}

async function wantsThreads(
  { arena, chats }: Stagehands,
  asker: Channel & Pick<Context, "parentId">,
): Promise<boolean> {
  const { guildId, parentId } = asker;
  if (!chats.of(guildId).openThread || parentId || guildId === DIRECT_MESSAGES) return false;
  return Boolean((await arena.settings.of(guildId)).threads);
}

async function postIfOpen(chat: Chat, place: Channel, board: View): Promise<Posted | undefined> {
  try {
    return { ...place, messageId: await chat.post(place, board) };
  } catch (error) {
    if (error instanceof Undeliverable) return undefined;
    throw error;
  }
}

/** Tells a member which thread to turn to. */
export function directions(to: "stays" | "handThere", channel: string): Text {
  return say(to, { thread: { channel, name: channel } });
}

/**
 * Posts a match's first board in a new thread, if its guild wants that and the chat allows it. The
 * channel, or the request that started the match, is told where.
 */
async function postInThread(
  { arena, chats }: Stagehands,
  match: Match,
  board: View,
  request?: Context,
): Promise<Posted | undefined> {
  const { guildId, channelId } = request ?? match;
  const chat = chats.of(guildId);
  if (match.status === "over" || !(await wantsThreads({ arena, chats }, request ?? match)))
    return undefined;
  const game = arena.games.get(match.game).game.name;
  const title = say("name", { game, first: seatName(match, 0), second: seatName(match, 1) });
  const name = clipped(plain(title, await arena.languages.ofGuild(guildId)), LONGEST_NAME);
  const threadId = await chat.openThread?.({ guildId, channelId }, name);
  if (threadId === undefined) return undefined;
  const posted = await postIfOpen(chat, { guildId, channelId: threadId }, board);
  if (!posted) return undefined;
  const members = match.seats.map((player) => player?.kind === "member" && player.name);
  const blanks = { game, players: joined(members, ", "), thread: { channel: threadId, name } };
  const pointer = { text: say(members.some(Boolean) ? "pointer" : "showdown", blanks) };
  const told = request
    ? request.reply(pointer, { private: false })
    : chat.post({ guildId, channelId }, pointer);
  await told.catch((error) => arena.background.report(error));
  return posted;
}

/**
 * Where a guild wants threads, a request from outside one does not take a board out of its own. The
 * board is posted afresh there, which also finds out whether the thread is gone.
 */
async function keepInThread(
  { arena, chats }: Stagehands,
  { guildId, channelId }: Channel,
  board: View,
  request: Context,
): Promise<Posted | undefined> {
  if (channelId === request.channelId || !(await wantsThreads({ arena, chats }, request)))
    return undefined;
  const posted = await postIfOpen(chats.of(guildId), { guildId, channelId }, board);
  if (!posted) return undefined;
  await request
    .reply({ text: directions("stays", channelId) }, { private: true })
    .catch((error) => arena.background.report(error));
  return posted;
}

/** Posts a board in its thread, where it should have one. Otherwise gives nothing, and posts nothing. */
export async function routeToThread(
  stagehands: Stagehands,
  match: Match | undefined,
  { view, place, first, request }: Posting,
): Promise<Posted | undefined> {
  const opened = first && match ? await postInThread(stagehands, match, view, request) : undefined;
  return opened ?? (request && keepInThread(stagehands, place, view, request));
}
