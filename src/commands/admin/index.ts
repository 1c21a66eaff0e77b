import type { Arena } from "../../arena/arena.js";
import type { Action, Feature, PressHandler } from "../command.js";
import type { Services } from "../services.js";
import { accessSettings } from "./access.js";
import { amendActions, amendPresses } from "./amends.js";
import { CANCEL_PRESS, cancelled, confirming } from "./confirm.js";
import { mannerSettings } from "./manners.js";
import { say } from "./messages.js";
import { pingTurns } from "./pings.js";
import { oneGameOption, settingAction } from "./setting.js";
import { summaryText } from "./summary.js";

function showAction(arena: Arena): Action {
  return {
    name: "show",
    description: say("showCommand"),
    private: true,
    options: [oneGameOption(arena)],
    run: ({ gate, reply }, args) =>
      reply({ text: summaryText(arena, gate.policy, args.text("game")) }),
  };
}

function resetAction(arena: Arena): Action {
  return {
    name: "reset",
    description: say("resetCommand"),
    private: true,
    options: [oneGameOption(arena)],
    async run({ guildId, reply }, args) {
      const game = args.text("game");
      if (!game) return reply(confirming(say("confirmReset"), "admin-reset", say("resetButton")));
      const policy = await arena.settings.change(guildId, (chosen) => {
        const { [game]: _, ...perGame } = chosen.perGame ?? {};
        return { ...chosen, perGame };
      });
      return reply({ text: summaryText(arena, policy, game) });
    },
  };
}

/** Somebody may have stopped being a manager since they were asked. */
function forManagers(handler: PressHandler): PressHandler {
  return async (context, args) => {
    context.gate.requireManager();
    return handler(context, args);
  };
}

/** `/gameadmin`, and the turn pings that it can turn on. */
export function gameAdmin(services: Services): Feature {
  const { arena } = services;
  pingTurns(services);
  const settings = [...accessSettings(arena), ...mannerSettings(services)];
  const subcommands = [
    showAction(arena),
    ...settings.map((setting) => settingAction(arena, setting)),
    resetAction(arena),
    ...amendActions(arena),
  ].map((action) => ({ ...action, guildOnly: true, managersOnly: true, ungated: true }));
  const confirmations: Record<string, PressHandler> = {
    ...amendPresses(services),
    async "admin-reset"(context) {
      const policy = await arena.settings.change(context.guildId, () => ({}));
      await context.update({ text: summaryText(arena, policy) });
    },
  };
  const presses = Object.fromEntries([
    ...Object.entries(confirmations).map(([name, handler]) => [name, forManagers(handler)]),
    [CANCEL_PRESS, cancelled],
  ]);
  return {
    commands: [{ name: "gameadmin", description: say("command"), subcommands }],
    presses,
    ungated: Object.keys(presses),
  };
}
