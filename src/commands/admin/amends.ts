import type { Arena } from "../../arena/arena.js";
import type { Match } from "../../arena/match.js";
import { requireResult } from "../../arena/rankings/voiding.js";
import { Refusal } from "../../core/refusal.js";
import { catalogue, lines, type Text } from "../../core/text.js";
import type { Args } from "../args.js";
import type { Action, Caller, CommandOption, PressContext, PressHandler } from "../command.js";
import { matchSummary, namedMatch } from "../matches/pick-match.js";
import { resultText } from "../matches/wording.js";
import { seasonText } from "../rankings/leaderboard.js";
import type { Services } from "../services.js";
import { pressId } from "../view.js";
import { confirming } from "./confirm.js";

/** It travels in a button's id. */
const LONGEST_SEASON_NAME = 40;

const say = catalogue("amends", {
  abortCommand: "Call off any game that is going. It counts for nobody",
  voidCommand: "Strike out a finished game's result, and put the ratings right",
  seasonCommand: "Start a new season with empty leaderboards. The old ones are kept",
  liveOption: "The game",
  finishedOption: "The game's id, as under its board or in /game history",
  nameOption: "What to call the new season",

  aborted: "**{{name}}** called off {{match}}. It counts for nobody.",
  playedAgain:
    "Its tournament will start it again. To settle it instead, use `/tournament result`.",
  confirmVoid: "Void this result? That cannot be undone.",
  voidButton: "Void it",
  voided:
    "**{{name}}** voided the result of {{match}}. Ratings and records are as if it had not been played.",
  recounted: {
    one: "1 later game was rated again.",
    other: "{{count}} later games were rated again.",
  },
  inTournament:
    "Its tournament's standings have not changed. For those, use `/tournament result` or `/tournament replay`.",
  nameTooLong: "A season's name may have {{limit}} characters.",
  confirmSeason:
    "Start **{{season}}**? Every leaderboard here begins again, with everyone unrated. That cannot be undone, but the old tables are kept.",
  seasonButton: "Start the season",
  seasonBegun: "**{{season}}** has begun. The last season's tables are in {{command}}.",
  done: "Done.",
});

function matchIdOption(description: Text): CommandOption {
  return { name: "match", description, kind: "text", required: true };
}

async function meantMatch(arena: Arena, caller: Caller, args: Args): Promise<Match> {
  return (await namedMatch(arena, caller, args)) as Match;
}

function abortAction(arena: Arena): Action {
  const suggest: CommandOption["suggest"] = async ({ guildId }) =>
    (await arena.live(guildId))
      .reverse()
      .map((match) => ({ name: matchSummary(arena, match), value: match.id }));
  return {
    name: "abort",
    description: say("abortCommand"),
    options: [{ ...matchIdOption(say("liveOption")), suggest }],
    async run(context, args) {
      const match = await arena.stopShowdown(await meantMatch(arena, context, args));
      const blanks = { name: context.member.name, match: matchSummary(arena, match) };
      await context.reply({
        text: lines(say("aborted", blanks), match.tournamentId && say("playedAgain")),
      });
    },
  };
}

function voidAction(arena: Arena): Action {
  return {
    name: "void",
    description: say("voidCommand"),
    private: true,
    options: [matchIdOption(say("finishedOption"))],
    async run(context, args) {
      const match = await meantMatch(arena, context, args);
      requireResult(match);
      const { game } = arena.games.get(match.game);
      const result = match.result && resultText(game, match, match.result);
      const text = lines(matchSummary(arena, match), result, say("confirmVoid"));
      await context.reply(confirming(text, pressId("admin-void", match.id), say("voidButton")));
    },
  };
}

function seasonAction(arena: Arena): Action {
  return {
    name: "season",
    description: say("seasonCommand"),
    private: true,
    options: [{ name: "name", description: say("nameOption"), kind: "text" }],
    async run(context, args) {
      const name = (args.text("name") ?? "").replace(/[\s\p{Cc}]+/gu, " ").trim();
      if (name.length > LONGEST_SEASON_NAME) {
        throw new Refusal(say("nameTooLong", { limit: LONGEST_SEASON_NAME }));
      }
      const number = (await arena.rankings.seasons.current(context.guildId)) + 1;
      const text = say("confirmSeason", { season: seasonText({ number, name }) });
      await context.reply(
        confirming(text, pressId("admin-season", number, name), say("seasonButton")),
      );
    },
  };
}

/** The subcommands that overrule games and rankings. */
export function amendActions(arena: Arena): Action[] {
  return [abortAction(arena), voidAction(arena), seasonAction(arena)];
}

/** The question was private, but what changes everyone's rankings is said in the open. */
async function announce(context: PressContext, text: Text): Promise<void> {
  await context.update({ text: say("done") });
  await context.reply({ text }, { private: false });
}

export function amendPresses({ arena, voiding }: Services): Record<string, PressHandler> {
  return {
    async "admin-void"(context, [id = ""]) {
      const match = await arena.match({ guildId: context.guildId, id });
      const count = await voiding.strike(match);
      const text = lines(
        say("voided", { name: context.member.name, match: matchSummary(arena, match) }),
        count > 0 && say("recounted", { count }),
        match.tournamentId && say("inTournament"),
      );
      await announce(context, text);
    },
    async "admin-season"(context, [pressed, ...words]) {
      const { guildId } = context;
      const [number, name] = [Number(pressed), words.join("|") || undefined];
      await arena.amend(guildId, () => arena.rankings.seasons.start(guildId, number, name));
      const command = { code: `/leaderboard season:${number - 1}` };
      await announce(
        context,
        say("seasonBegun", { season: seasonText({ number, name }), command }),
      );
    },
  };
}
