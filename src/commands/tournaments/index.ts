import { calendarOf } from "../../arena/tournaments/calendar.js";
import { tournamentKeeper } from "../../arena/tournaments/erasure.js";
import { checkIn } from "../../arena/tournaments/rulings.js";
import { Tournaments } from "../../arena/tournaments/tournaments.js";
import { Refusal } from "../../core/refusal.js";
import { lines } from "../../core/text.js";
import type { Action, Feature, PressContext, PressHandler } from "../command.js";
import type { Services } from "../services.js";
import { PAGE_OPTION } from "../shared-options.js";
import type { View } from "../view.js";
import { createAction } from "./create.js";
import { entryActions, entryPresses } from "./entries.js";
import { exportAction } from "./export.js";
import { channelHerald } from "./herald.js";
import { say } from "./messages.js";
import { gameActions } from "./officiate.js";
import { pairingsView, ROUND_OPTION } from "./pairings.js";
import { pick, type TournamentServices, tournamentOption } from "./pick.js";
import { standingsView } from "./standings.js";
import { stateText } from "./wording.js";

const MOST_LISTED = 12;

function readingActions(services: TournamentServices): Action[] {
  const { arena, tournaments } = services;
  const which = tournamentOption(arena);
  const standings: Action = {
    name: "standings",
    description: say("standingsCommand"),
    options: [which, PAGE_OPTION],
    async run(context, args) {
      const tournament = await pick(services, context, args);
      await context.reply(standingsView(arena, tournament, args.number("page"), context.member.id));
    },
  };
  const pairings: Action = {
    name: "pairings",
    description: say("pairingsCommand"),
    options: [which, ROUND_OPTION, PAGE_OPTION],
    async run(context, args) {
      const tournament = await pick(services, context, args);
      await context.reply(pairingsView(tournament, args.number("round"), args.number("page")));
    },
  };
  const list: Action = {
    name: "list",
    description: say("listCommand"),
    private: true,
    async run({ guildId, reply }) {
      const { live, past } = await calendarOf(arena.store, guildId);
      const listed = [...live, ...past].slice(0, MOST_LISTED).map(async ({ id, name }) => {
        const { head } = await tournaments.read({ guildId, id });
        return say("listed", { id: { code: id }, name, state: stateText(head) });
      });
      if (listed.length === 0) throw new Refusal(say("none"));
      await reply({ text: lines(...(await Promise.all(listed))) });
    },
  };
  return [standings, pairings, list];
}

/** A page turns in place. Anything else is shown privately, so that an announcement stays what it is. */
function turnTo(context: PressContext, view: View, page?: string): Promise<unknown> {
  return page === undefined ? context.reply(view, { private: true }) : context.update(view);
}

function readingPresses({ arena, tournaments }: TournamentServices): Record<string, PressHandler> {
  return {
    async "tournament-standings"(context, [id = "", page]) {
      const tournament = await tournaments.read({ guildId: context.guildId, id });
      await turnTo(context, standingsView(arena, tournament, page, context.member.id), page);
    },
    async "tournament-pairings"(context, [id = "", round, page]) {
      const tournament = await tournaments.read({ guildId: context.guildId, id });
      await turnTo(context, pairingsView(tournament, Number(round) || undefined, page), page);
    },
    async "tournament-here"({ guildId, member, reply }, [id = "", matchId = ""]) {
      await tournaments.change({ guildId, id }, (ledger) => checkIn(ledger, member, matchId));
      await reply({ text: say("checkedIn") }, { private: true });
    },
  };
}

/** `/tournament`, and the running of every tournament. */
export function tournamentCommands(base: Services): Feature {
  const services = { ...base, tournaments: new Tournaments(base.arena, channelHerald(base)) };
  base.custodian.add(tournamentKeeper(base.arena.store, services.tournaments));
  const subcommands = [
    createAction(services),
    ...entryActions(services),
    ...readingActions(services),
    ...gameActions(services),
    exportAction(services),
  ].map((action) => ({ ...action, guildOnly: true }));
  return {
    commands: [{ name: "tournament", description: say("command"), subcommands }],
    presses: { ...entryPresses(services), ...readingPresses(services) },
    // Whoever has been called to a game, or wants out of one, is never kept from saying so.
    ungated: ["tournament-here", "tournament-leave"],
  };
}
