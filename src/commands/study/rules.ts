import { joined, lines } from "../../core/text.js";
import type { Action } from "../command.js";
import type { Services } from "../services.js";
import { gameOption } from "../shared-options.js";
import { drawn } from "../view.js";
import { say } from "./messages.js";

export function rulesCommand({ arena }: Services): Action {
  return {
    name: "rules",
    description: say("rulesCommand"),
    private: true,
    options: [gameOption(arena)],
    run(context, args) {
      const id = args.text("game");
      if (id === undefined) {
        const games = joined(
          arena.games.ids
            .filter((each) => context.gate.policy.offers(each))
            .map((each) => ({ code: `/${each}` })),
          ", ",
        );
        return context.reply({ text: say("gamesOnOffer", { games }) });
      }
      const { game } = arena.games.get(id);
      const { name, rules, secrets } = game;
      const picture = game.rulesPicture?.bind(game);
      const howToPlay = say(secrets ? "howToPlayInSecret" : "howToPlay", {
        command: { code: `/${id}` },
      });
      return context.reply({
        text: lines(say("rules", { game: name, rules }), howToPlay),
        figure: picture && { alt: say("rulesPicture", { game: name }), image: drawn(picture) },
      });
    },
  };
}
