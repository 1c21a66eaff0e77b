import { type Match, seatOf } from "../../arena/match.js";
import type { Proposal } from "../../arena/new-match.js";
import type { Player } from "../../arena/player.js";
import { Refusal } from "../../core/refusal.js";
import { MODE_OPTION } from "../../games/beats.js";
import type { CompleteGame, Setup } from "../../games/game.js";
import { settlesSecretOf } from "../../games/sides.js";
import type { Caller, Context } from "../command.js";
import type { Services } from "../services.js";
import { say } from "./messages.js";

/** A setup as a member typed it for a game of their own, with what their chat implies. */
export function hostedSetup(
  { chats }: Services,
  { guildId }: Caller,
  game: CompleteGame,
  setup: Setup,
  opponent: Player | null,
): Setup {
  if (opponent?.kind !== "bot" && settlesSecretOf(game.options, setup.options, 1)) {
    throw new Refusal(say("theirsToChoose"));
  }
  if (!game.beats) return setup;
  // A chat that has no pace of its own is read a line at a time.
  const mode = chats.of(guildId).frameMs > 0 ? "timed" : "untimed";
  return { ...setup, options: { [MODE_OPTION.name]: mode, ...setup.options } };
}

/** Gives the member their hand, if they play in this match and its game has secrets. */
export async function dealHand(
  { arena, hands }: Services,
  context: Context,
  ref: Pick<Match, "guildId" | "id" | "game">,
): Promise<void> {
  if (!arena.games.get(ref.game).game.secrets) return;
  const match = await arena.match(ref);
  if (seatOf(match, context.member.id) !== undefined) await hands.open(context, match);
}

/** Starts a match, and answers with its board and any hand. */
export async function showStart(
  services: Services,
  context: Context,
  proposal: Proposal,
): Promise<void> {
  const { arena, boards } = services;
  const { game } = arena.games.get(proposal.game);
  const start = (): Promise<Match> => arena.start(proposal);
  // A public answer lets anyone read the options of its command, so this board posts itself.
  const typed = !("update" in context) && !proposal.showdown;
  if (typed && settlesSecretOf(game.options, proposal.setup.options, 0)) await start();
  else await boards.repost(context, proposal, start);
  await dealHand(services, context, proposal);
}
