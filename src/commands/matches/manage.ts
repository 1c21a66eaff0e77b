import type { Arena } from "../../arena/arena.js";
import type { Match, OfferKind } from "../../arena/match.js";
import { joined, lines, type Text } from "../../core/text.js";
import type { Action, Caller, Context } from "../command.js";
import type { Services } from "../services.js";
import { pressId } from "../view.js";
import { boardView } from "./board-view.js";
import { say } from "./messages.js";
import { makeOffer } from "./offers.js";
import {
  hasStarted,
  isHere,
  isTurnOf,
  matchOption,
  matchSummary,
  namedMatch,
  narrowed,
  noGame,
  ownMatch,
  plays,
  runs,
  visibleMatches,
} from "./pick-match.js";
import { lengthText } from "./wording.js";

/** As many as fit a message with the longest names. */
const MOST_LISTED = 10;

function listLine(arena: Arena, caller: Caller, match: Match): Text {
  const progress =
    match.status === "offered"
      ? say("waitingToStart")
      : lengthText(arena.games.get(match.game).game, match.moves);
  const yours = isTurnOf(arena, caller)(match) && say("yourMove");
  return joined([matchSummary(arena, match), progress, yours], " · ");
}

function listAction({ arena }: Services): Action {
  return {
    name: "list",
    description: say("listCommand"),
    private: true,
    async run(context) {
      const visible = await visibleMatches(arena, context);
      const own = visible.filter(plays(context));
      const matches = [...new Set([...own.filter(isTurnOf(arena, context)), ...own, ...visible])];
      const count = matches.length - MOST_LISTED;
      if (matches.length === 0) return context.reply({ text: say("noLiveGames") });
      const items = matches
        .slice(0, MOST_LISTED)
        .map((match) => ({ label: listLine(arena, context, match), value: match.id }));
      return context.reply({
        text: lines(...items.map(({ label }) => label), count > 0 && say("moreGames", { count })),
        rows: [{ id: pressId("show"), placeholder: say("showBoard"), items }],
      });
    },
  };
}

export function showBoard(
  { arena, boards }: Services,
  context: Context,
  match: Match,
): Promise<unknown> {
  const mayMove = isHere(context)(match) || plays(context)(match) || runs(context)(match);
  if (mayMove && match.status !== "over") return boards.repost(context, match, async () => match);
  // A finished game keeps its own message, and an onlooker cannot carry a board elsewhere.
  const view = boardView(arena, match);
  return context.reply({ ...view, rows: [], pings: [] }, { private: !mayMove });
}

function showAction(services: Services): Action {
  const { arena } = services;
  return {
    name: "show",
    description: say("showCommand"),
    options: [matchOption(arena)],
    async run(context, args) {
      const preferences = [isHere(context), plays(context), isTurnOf(arena, context)];
      const match =
        (await namedMatch(arena, context, args)) ??
        narrowed(await visibleMatches(arena, context), preferences).at(0);
      if (!match) throw noGame(arena);
      return showBoard(services, context, match);
    },
  };
}

function offerAction(services: Services, kind: OfferKind): Action {
  const { arena } = services;
  return {
    name: kind,
    description: say(`${kind}Command`),
    options: [matchOption(arena)],
    async run(context, args) {
      await makeOffer(services, context, await ownMatch(arena, context, args, hasStarted), kind);
    },
  };
}

/** The subcommands of `/game` that act on a live match. */
export function managingActions(services: Services): Action[] {
  const { arena, boards } = services;
  const resign: Action = {
    name: "resign",
    description: say("resignCommand"),
    options: [matchOption(arena)],
    async run(context, args) {
      const canGiveUp = (match: Match): boolean =>
        hasStarted(match) || match.hostId === context.member.id;
      const match = await ownMatch(arena, context, args, canGiveUp);
      const event = { type: "resign", member: context.member } as const;
      await boards.repost(context, match, () => arena.send(match, event));
    },
  };
  const offers = [offerAction(services, "draw"), offerAction(services, "undo")];
  return [listAction(services), showAction(services), resign, ...offers];
}
