import type { Arena } from "../arena/arena.js";
import type { Player } from "../arena/player.js";
import { Refusal } from "../core/refusal.js";
import type { Text } from "../core/text.js";
import { CONTROL_LIMITS } from "../games/controls.js";
import type { CompleteGame, Setup } from "../games/game.js";
import type { OptionSpec, Options } from "../games/options.js";
import { readSetup, setupOptions } from "../games/setup.js";
import type { CommandOption, Context } from "./command.js";
import { say } from "./messages.js";
import { type Button, pressId, type Row } from "./view.js";

/** Leaves a command room for its own options within Discord's 25. */
const MOST_SHARED_OPTIONS = 16;

/** The games that are turned on here. Choosing one adds its id to the arguments in `press`. */
export function gameMenu(arena: Arena, { gate }: Context, press: string): Row[] {
  const items = arena.games.all
    .filter(({ game }) => gate.policy.offers(game.id))
    .slice(0, CONTROL_LIMITS.menuItems)
    .map(({ game }) => ({ label: game.name, value: game.id }));
  return items.length > 1 ? [{ id: press, placeholder: say("chooseGame"), items }] : [];
}

export function gameOption(arena: Arena, required = false): CommandOption {
  const choices = arena.games.ids;
  return { name: "game", description: say("gameOption"), kind: "choice", choices, required };
}

/** A bot's name, completed for `gameId`, or for the command's `game` option. */
export function botOption(
  arena: Arena,
  name: string,
  description: Text,
  gameId?: string,
): CommandOption {
  return {
    name,
    description,
    kind: "text",
    async suggest({ guildId }, args) {
      const bots = await arena.roster.list(
        guildId,
        gameId ?? args.text("game") ?? arena.games.ids[0],
      );
      return bots.map((bot) => ({ name: bot.name, value: bot.name }));
    },
  };
}

export const MEMBER_OPTION: CommandOption = {
  name: "member",
  description: say("memberOption"),
  kind: "member",
};

export const PAGE_OPTION: CommandOption = {
  name: "page",
  description: say("pageOption"),
  kind: "integer",
  min: 1,
  max: 1_000_000,
};

/** Every game's options, as text, for a command that serves any game. `setupFrom` checks them. */
export function everyGameOption(
  arena: Arena,
  optionsOf: (game: CompleteGame) => readonly OptionSpec[] = setupOptions,
  most = MOST_SHARED_OPTIONS,
): CommandOption[] {
  const users = new Map<string, string[]>();
  for (const { game } of arena.games.all) {
    for (const { name } of optionsOf(game)) users.getOrInsert(name, []).push(`/${game.id}`);
  }
  return [...users].slice(0, most).map(([name, commands]) => ({
    name,
    description: say("sharedOption", { commands: commands.slice(0, 4).join(", ") }),
    kind: "text",
  }));
}

export function checkPositionFitsChat(game: CompleteGame, position: string | undefined): void {
  const reason = position === undefined ? undefined : game.positionOption?.chatRefusal?.(position);
  if (reason) throw new Refusal(reason);
}

/** A setup from a command's options. */
export function setupFrom(game: CompleteGame, given: Options, seed: number): Setup {
  const setup = readSetup(game, given, seed);
  checkPositionFitsChat(game, setup.position);
  return setup;
}

/** Previous and Next, which press `handler` with `args` and then a page number. */
export function pagerRows(
  page: number,
  pages: number,
  handler: string,
  ...args: string[]
): Button[][] {
  if (pages <= 1) return [];
  const to = (other: number): string => pressId(handler, ...args, other);
  return [
    [
      { id: to(page - 1), label: say("previous"), disabled: page <= 1 },
      { id: to(page + 1), label: say("next"), disabled: page >= pages },
    ],
  ];
}

/** A page number from a control or an option, brought within the pages that there are. */
export function pageWithin(wanted: string | number | undefined, pages: number): number {
  return Math.max(1, Math.min(pages, Math.trunc(Number(wanted)) || 1));
}

export function playerName(player: Player): Text {
  return player.kind === "bot" ? say("botName", { name: player.name }) : player.name;
}
