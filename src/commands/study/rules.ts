import type { Arena } from "../../arena/arena.js";
import { joined, lines } from "../../core/text.js";
import type { Action, Context, PressHandler } from "../command.js";
import type { Services } from "../services.js";
import { gameMenu, gameOption } from "../shared-options.js";
import { drawn, pressId, type View } from "../view.js";
import { say } from "./messages.js";

function gamesView(arena: Arena, context: Context): View {
  const commands = arena.games.ids
    .filter((each) => context.gate.policy.offers(each))
    .map((each) => ({ code: `/${each}` }));
  return {
    text: say("gamesOnOffer", { games: joined(commands, ", ") }),
    rows: gameMenu(arena, context, pressId("rules")),
  };
}

function rulesView(arena: Arena, id: string): View {
  const { game } = arena.games.get(id);
  const { name, rules, secrets } = game;
  const picture = game.rulesPicture?.bind(game);
  const howToPlay = say(secrets ? "howToPlayInSecret" : "howToPlay", {
    command: { code: `/${id}` },
  });
  return {
    text: lines(say("rules", { game: name, rules }), howToPlay),
    figure: picture && { alt: say("rulesPicture", { game: name }), image: drawn(picture) },
  };
}

export function rulesCommand({ arena }: Services): Action {
  return {
    name: "rules",
    description: say("rulesCommand"),
    private: true,
    options: [gameOption(arena)],
    run(context, args) {
      const id = args.text("game");
      return context.reply(id === undefined ? gamesView(arena, context) : rulesView(arena, id));
    },
  };
}

export function chooseRules({ arena }: Services): PressHandler {
  return (context, [id = ""]) => context.update(rulesView(arena, id));
}
