import { type Match, seatOf } from "../../arena/match.js";
import type { Proposal } from "../../arena/new-match.js";
import type { Player } from "../../arena/player.js";
import { Refusal } from "../../core/refusal.js";
import { isTimed, MODE_OPTION } from "../../games/beats.js";
import type { CompleteGame, Setup } from "../../games/game.js";
import { settlesSecretOf } from "../../games/sides.js";
import { directions } from "../admin/threads.js";
import type { Caller, Context } from "../command.js";
import type { Services } from "../services.js";
import { say } from "./messages.js";

/** A setup as a member typed it for a game of their own, with what their clock and chat imply. */
export function hostedSetup(
  { chats }: Services,
  { guildId }: Caller,
  game: CompleteGame,
  setup: Setup,
  { opponent, clocked }: { readonly opponent: Player | null; readonly clocked: boolean },
): Setup {
  if (opponent?.kind !== "bot" && settlesSecretOf(game.options, setup.options, 1)) {
    throw new Refusal(say("theirsToChoose"));
  }
  if (!game.beats) return setup;
  if (clocked && isTimed(setup.options)) throw new Refusal(say("timedHasNoClock"));
  // Only an untimed game has a clock, and a chat that has no pace of its own is read a line at a time.
  const mode = !clocked && chats.of(guildId).frameMs > 0 ? "timed" : "untimed";
  return { ...setup, options: { [MODE_OPTION.name]: mode, ...setup.options } };
}

/** Gives the member their hand, if they play in this match and its game has secrets. */
export async function dealHand(
  { arena, boards, hands }: Services,
  context: Context,
  ref: Pick<Match, "guildId" | "id" | "game">,
): Promise<void> {
  if (!arena.games.get(ref.game).game.secrets) return;
  const match = await arena.match(ref);
  if (seatOf(match, context.member.id) === undefined) return;
  const channelId = boards.channelOf(match);
  // A private message can be sent only where the member has just done something.
  if (channelId === context.channelId) await hands.open(context, match);
  else await context.reply({ text: directions("handThere", channelId) }, { private: true });
}

/** Starts a match, and answers with its board and any hand. */
export async function showStart(
  services: Services,
  context: Context,
  proposal: Proposal,
): Promise<void> {
  const { arena, boards, chats } = services;
  const { game } = arena.games.get(proposal.game);
  const { guildId, channelId } = context;
  // A public answer lets anyone read the options of its command, so this board is no answer.
  const typed = !("update" in context) && !proposal.showdown;
  const asker: Context =
    typed && settlesSecretOf(game.options, proposal.setup.options, 0)
      ? { ...context, reply: (view) => chats.of(guildId).post({ guildId, channelId }, view) }
      : context;
  await boards.repost(asker, proposal, () => arena.start(proposal));
  await dealHand(services, context, proposal);
}
