import type { Arena } from "../../arena/arena.js";
import { DEFAULT_TIME_CONTROL, type TimeControl } from "../../arena/clock.js";
import { DEFAULT_MOVETIME } from "../../arena/new-match.js";
import { unattended } from "../../arena/tournaments/fixture.js";
import { FIELDS, FORMATS, type Head, LIMITS } from "../../arena/tournaments/records.js";
import type { Plan } from "../../arena/tournaments/tournaments.js";
import type { Language } from "../../core/language.js";
import { freshSeed } from "../../core/random.js";
import { Refusal } from "../../core/refusal.js";
import { clipped, plain } from "../../core/text.js";
import { isTimed } from "../../games/beats.js";
import type { CompleteGame } from "../../games/game.js";
import type { OptionSpec, Options } from "../../games/options.js";
import { setupOptions } from "../../games/setup.js";
import type { Args } from "../args.js";
import type { Action, CommandOption, Context } from "../command.js";
import { say as sayOfMatches } from "../matches/messages.js";
import { firstSeat } from "../matches/play.js";
import { everyGameOption, gameOption, setupFrom } from "../shared-options.js";
import { signUpView } from "./entries.js";
import { say } from "./messages.js";
import type { TournamentServices } from "./pick.js";

const LONGEST_MOVETIME = 60_000;

const OWN_OPTIONS: readonly CommandOption[] = [
  { name: "name", description: say("nameOption"), kind: "text" },
  { name: "format", description: say("formatOption"), kind: "choice", choices: FORMATS },
  { name: "entrants", description: say("entrantsOption"), kind: "choice", choices: FIELDS },
  { name: "rounds", description: say("roundsOption"), kind: "integer", min: 1, max: LIMITS.rounds },
  { name: "games", description: say("gamesOption"), kind: "integer", min: 1, max: 2 },
  { name: "clock", description: say("clockOption"), kind: "text" },
  {
    name: "movetime",
    description: say("movetimeOption"),
    kind: "integer",
    min: 10,
    max: LONGEST_MOVETIME,
  },
];

/** Engines keep to the clock, unless it gives each move so long that it can only be meant for people. */
function movetimeUnder({ time, increment }: TimeControl): number {
  if (increment === undefined && time > LONGEST_MOVETIME) return DEFAULT_MOVETIME;
  return Math.min(time, LONGEST_MOVETIME);
}

function readName(game: CompleteGame, language: Language, typed = ""): string {
  const name = typed.replace(/[\s\p{Cc}]+/gu, " ").trim();
  if (name.length > LIMITS.name) throw new Refusal(say("nameTooLong", { limit: LIMITS.name }));
  return name || clipped(plain(say("defaultName", { game: game.name }), language), LIMITS.name);
}

function planFrom(
  arena: Arena,
  caller: Context,
  args: Args,
  options: Options,
  language: Language,
): Plan {
  const { game } = arena.games.get(args.text("game") ?? "");
  const setup = setupFrom(game, options, freshSeed());
  for (const each of [setup, unattended(game, setup)]) firstSeat(game, each);
  const format = (args.text("format") ?? "swiss") as Head["format"];
  const [rounds, clock] = [args.number("rounds"), args.text("clock")];
  if (rounds && format !== "swiss") throw new Refusal(say("roundsAreFixed"));
  if (clock !== undefined && isTimed(setup.options))
    throw new Refusal(sayOfMatches("timedHasNoClock"));
  const timeControl = caller.gate.policy.timeControl(game.id, clock) ?? DEFAULT_TIME_CONTROL;
  const { guildId, channelId, member } = caller;
  return {
    ...{
      guildId,
      channelId,
      organiser: { id: member.id, name: member.name },
      game: game.id,
      setup,
      format,
      rounds,
      timeControl,
    },
    name: readName(game, language, args.text("name")),
    field: (args.text("entrants") ?? "both") as Head["field"],
    gamesPerBoard: args.number("games"),
    movetime: args.number("movetime") ?? movetimeUnder(timeControl),
  };
}

export function createAction({ arena, tournaments }: TournamentServices): Action {
  const isFree = ({ name }: CommandOption): boolean =>
    OWN_OPTIONS.every((own) => own.name !== name);
  // Each player's own options, such as a deck, mean nothing for a whole field.
  const ofBoard = (game: CompleteGame): OptionSpec[] =>
    setupOptions(game).filter(({ seat }) => seat === undefined);
  const gameOptions = everyGameOption(arena, ofBoard).filter(isFree);
  return {
    name: "create",
    description: say("createCommand"),
    options: [gameOption(arena, true), ...OWN_OPTIONS, ...gameOptions],
    duty: "organisers",
    async run(context, args) {
      const language = await arena.languages.ofGuild(context.guildId);
      const plan = planFrom(arena, context, args, args.pick(gameOptions), language);
      await context.reply(signUpView(arena, await tournaments.create(plan)));
    },
  };
}
