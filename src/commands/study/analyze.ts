import type { Arena } from "../../arena/arena.js";
import type { Match } from "../../arena/match.js";
import { seatToAct } from "../../arena/step.js";
import { freshSeed } from "../../core/random.js";
import { Refusal } from "../../core/refusal.js";
import { readSetup } from "../../games/setup.js";
import type { Args } from "../args.js";
import type { Action, Caller, CommandOption, Context } from "../command.js";
import {
  hasStarted,
  isHere,
  isTurnOf,
  matchOption,
  namedMatch,
  narrowed,
  ownMatch,
  plays,
  theOnly,
  visibleMatches,
} from "../matches/pick-match.js";
import type { Services } from "../services.js";
import { checkPositionFitsChat, everyGameOption, gameOption } from "../shared-options.js";
import type { View } from "../view.js";
import { analysisView, type Subject } from "./analysis.js";
import { declareHelp } from "./help.js";
import {
  inspectionView,
  screenshotOptions,
  screenshotView,
  withSecretsKept,
} from "./inspection.js";
import { say } from "./messages.js";

async function subjectOf(
  arena: Arena,
  caller: Caller,
  args: Args,
  gameOptions: readonly CommandOption[],
): Promise<Subject | Match> {
  const [gameId, position] = [args.text("game"), args.text("position")];
  const named = await namedMatch(arena, caller, args);
  if (named && position === undefined) return named;
  const live = (await visibleMatches(arena, caller)).filter(
    (match) => hasStarted(match) && match.game === (gameId ?? match.game),
  );
  const nearby = narrowed(live, [isHere(caller), plays(caller)]);
  const [nearest] = nearby;
  const given = args.pick(gameOptions);
  if (nearest && position === undefined && Object.keys(given).length === 0) {
    // Analysis unrates a game of one's own for good, so that one is never guessed.
    return plays(caller)(nearest) ? theOnly(arena, nearby) : nearest;
  }
  const id = gameId ?? named?.game ?? nearest?.game;
  if (id === undefined) throw new Refusal(say("whichGame"));
  const { game } = arena.games.get(id);
  checkPositionFitsChat(game, position);
  const options = { ...game.impliedOptions?.(position ?? ""), ...given };
  const setup = { ...readSetup(game, options, freshSeed()), position };
  return { guildId: caller.guildId, game: id, setup, moves: [] };
}

async function analyzed(
  arena: Arena,
  context: Context,
  args: Args,
  gameOptions: readonly CommandOption[],
): Promise<View> {
  const screenshot = args.file("screenshot");
  if (screenshot) return screenshotView(arena, context, screenshot, args);
  const subject = await subjectOf(arena, context, args, gameOptions);
  if (arena.games.get(subject.game).entry.analyst) return inspectionView(arena, context, subject);
  const shown = withSecretsKept(arena, context, subject);
  return analysisView(arena, shown, await declareHelp(arena, context, shown));
}

export function analyzeCommand({ arena }: Services): Action {
  const gameOptions = everyGameOption(arena, (game) => game.options);
  return {
    name: "analyze",
    description: say("analyzeCommand"),
    private: true,
    options: [
      gameOption(arena),
      { name: "position", description: say("positionOption"), kind: "text" },
      matchOption(arena),
      ...screenshotOptions(arena),
      ...gameOptions,
    ],
    async run(context, args) {
      await context.reply(await analyzed(arena, context, args, gameOptions));
    },
  };
}

export async function giveHint(
  arena: Arena,
  context: Context,
  match: Match,
  revision?: number,
): Promise<void> {
  const { member } = context;
  const seat = seatToAct(match, arena.games.positionOf(match), { member, revision });
  await arena.send(match, { type: "takeHelp", member });
  const view = await analysisView(arena, { ...match, seat }, say("nowUnrated", { id: match.id }));
  await context.reply(view, { private: true });
}

export function hintAction({ arena }: Services): Action {
  return {
    name: "hint",
    description: say("hintCommand"),
    private: true,
    options: [matchOption(arena)],
    async run(context, args) {
      await giveHint(
        arena,
        context,
        await ownMatch(arena, context, args, isTurnOf(arena, context)),
      );
    },
  };
}
