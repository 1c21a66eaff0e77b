import type { Arena } from "../../arena/arena.js";
import type { GuildSettings } from "../../arena/settings/layer.js";
import type { Policy } from "../../arena/settings/policy.js";
import { lines, type Text } from "../../core/text.js";
import type { Args } from "../args.js";
import type { Action, Caller, CommandOption } from "../command.js";
import { gameOption } from "../shared-options.js";
import { say } from "./messages.js";
import { exceptionsText, gameTitle } from "./summary.js";

/** What a subcommand is given to work out the guild's new settings. */
export interface Edit {
  readonly args: Args;
  readonly game: string | undefined;
  readonly chosen: GuildSettings;
  readonly policy: Policy;
}

/** A subcommand that changes a setting and then says how it stands. */
export interface Setting extends Pick<Action, "name" | "description" | "options"> {
  /** Takes a `game` option, to be set for one game alone. */
  readonly perGame?: boolean;
  change(edit: Edit): GuildSettings;
  show(policy: Policy, args: Args, caller: Caller): Text;
}

type OwnRules = NonNullable<GuildSettings["perGame"]>[string];

/** The settings with these rules for a game or, given none, for every game. */
export function withRules(
  { chosen, game }: Pick<Edit, "chosen" | "game">,
  rules: OwnRules,
): GuildSettings {
  if (!game) return { ...chosen, ...rules };
  return {
    ...chosen,
    perGame: { ...chosen.perGame, [game]: { ...chosen.perGame?.[game], ...rules } },
  };
}

export function oneGameOption(arena: Arena): CommandOption {
  return { ...gameOption(arena), description: say("gameOption") };
}

export function settingAction(arena: Arena, setting: Setting): Action {
  const { name, description, options = [], perGame } = setting;
  return {
    ...{ name, description, private: true },
    options: perGame ? [...options, oneGameOption(arena)] : options,
    async run(context, args) {
      const { settings } = arena;
      const game = args.text("game");
      const policy = await settings.change(context.guildId, (chosen) =>
        setting.change({
          args,
          game,
          chosen,
          policy: settings.policyWith(context.guildId, chosen),
        }),
      );
      const text = lines(
        game && gameTitle(arena, game),
        setting.show(policy, args, context),
        perGame && !game && exceptionsText(arena, policy),
      );
      await context.reply({ text });
    },
  };
}
