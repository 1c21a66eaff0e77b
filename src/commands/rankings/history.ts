import type { Arena } from "../../arena/arena.js";
import { DIRECT_MESSAGES } from "../../arena/match.js";
import type { Member } from "../../arena/player.js";
import type { HistoryEntry } from "../../arena/rankings/records.js";
import { joined, lines, type Text } from "../../core/text.js";
import type { Args } from "../args.js";
import type { Action, Caller, PressHandler } from "../command.js";
import type { Services } from "../services.js";
import {
  gameOption,
  MEMBER_OPTION,
  PAGE_OPTION,
  pagerRows,
  pageWithin,
} from "../shared-options.js";
import { pressId, type View } from "../view.js";
import { say } from "./messages.js";

const PAGE_LENGTH = 10;

/** A member's latest finished games, newest first, of these games or of all. */
export async function latestGames(
  { rankings, games }: Arena,
  guildId: string,
  memberId: string,
  count: number,
  gameIds: readonly string[] = games.ids,
): Promise<HistoryEntry[]> {
  const each = await Promise.all(
    gameIds.map((id) => rankings.history(guildId, id, memberId, count)),
  );
  return each
    .flat()
    .sort((a, b) => b.endedAt - a.endedAt)
    .slice(0, count);
}

export function entryText(
  { matchId, result, opponent, points, rating }: HistoryEntry,
  game?: Text,
): Text {
  const earned =
    rating === undefined ? say("unrated") : say("earned", { points, rating: Math.round(rating) });
  return [{ code: matchId }, " ", joined([game, say(result, { opponent }), earned], " · ")];
}

/** The member that a command is about. In direct messages that can only be the caller. */
export function memberInQuestion({ guildId, member }: Caller, args: Args): Member {
  return guildId === DIRECT_MESSAGES ? member : (args.member("member") ?? member);
}

async function historyView(
  arena: Arena,
  guildId: string,
  memberId: string,
  gameId: string,
  wantedPage?: string | number,
): Promise<View> {
  const ids = gameId ? [arena.games.get(gameId).game.id] : arena.games.ids;
  await arena.caughtUp(guildId);
  const careers = await Promise.all(ids.map((id) => arena.rankings.career(guildId, id, memberId)));
  const pages = Math.ceil(careers.reduce((sum, { played }) => sum + played, 0) / PAGE_LENGTH);
  if (pages === 0) return { text: say("noHistory") };
  const page = pageWithin(wantedPage, pages);
  const latest = await latestGames(arena, guildId, memberId, page * PAGE_LENGTH, ids);
  const entries = latest.slice((page - 1) * PAGE_LENGTH);
  const items = entries.map((entry) => ({
    label: entryText(entry, arena.games.get(entry.game).game.name),
    value: entry.matchId,
  }));
  return {
    text: lines(...items.map(({ label }) => label)),
    note: say("pageOf", { page, pages }),
    rows: [
      ...pagerRows(page, pages, "history", memberId, gameId),
      { id: pressId("replay"), placeholder: say("chooseReplay"), items },
    ],
  };
}

export function historyAction({ arena }: Services): Action {
  return {
    name: "history",
    description: say("historyCommand"),
    private: true,
    options: [MEMBER_OPTION, gameOption(arena), PAGE_OPTION],
    async run(context, args) {
      const { id } = memberInQuestion(context, args);
      const [game = "", page] = [args.text("game"), args.number("page")];
      await context.reply(await historyView(arena, context.guildId, id, game, page));
    },
  };
}

export function turnHistoryPage({ arena }: Services): PressHandler {
  return async ({ guildId, member, update }, [pressed = "", game = "", page]) => {
    const memberId = guildId === DIRECT_MESSAGES ? member.id : pressed;
    await update(await historyView(arena, guildId, memberId, game, page));
  };
}
