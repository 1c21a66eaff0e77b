import { DEFAULT_BOT } from "../../arena/roster.js";
import { newId } from "../../core/ids.js";
import { freshSeed } from "../../core/random.js";
import { Refusal } from "../../core/refusal.js";
import { setupOptions } from "../../games/setup.js";
import type { Feature } from "../command.js";
import type { Services } from "../services.js";
import { botOption, everyGameOption, gameOption, setupFrom } from "../shared-options.js";
import { say } from "./messages.js";
import { runs } from "./pick-match.js";
import { begin, firstSeat } from "./play.js";

const DEFAULT_MOVETIME = 500;
/** With its own five, all that Discord allows. */
const MOST_GAME_OPTIONS = 20;

export function showdowns(services: Services): Feature {
  const { arena, boards, chats } = services;
  const gameOptions = everyGameOption(arena, setupOptions, MOST_GAME_OPTIONS);
  return {
    commands: [
      {
        name: "showdown",
        description: say("showdownCommand"),
        options: [
          gameOption(arena, true),
          botOption(arena, "bot1", say("firstBotOption")),
          botOption(arena, "bot2", say("secondBotOption")),
          { name: "games", description: say("gamesOption"), kind: "integer", min: 1, max: 100 },
          {
            name: "movetime",
            description: say("movetimeOption"),
            kind: "integer",
            min: 10,
            max: 5000,
          },
          ...gameOptions,
        ],
        async run(context, args) {
          const { guildId, channelId, member } = context;
          const { game } = arena.games.get(args.text("game") ?? "");
          const given = { ...game.unattendedOptions, ...args.pick(gameOptions) };
          const setup = setupFrom(game, given, freshSeed());
          const first = await arena.roster.find(guildId, game.id, args.text("bot1") ?? "best");
          const second = await arena.roster.find(
            guildId,
            game.id,
            args.text("bot2") ?? DEFAULT_BOT,
          );
          const [id, games] = [newId(), args.number("games") ?? 1];
          // One game is watched move by move. A series is watched for its score.
          const pace = Math.round(chats.of(guildId).frameMs / games);
          await begin(services, context, {
            ...{ id, guildId, channelId, hostId: member.id, game: game.id, setup },
            seats: firstSeat(game, setup) === 0 ? [first, second] : [second, first],
            movetime: args.number("movetime") ?? DEFAULT_MOVETIME,
            showdown: { id, games, pace, wins: 0, draws: 0, losses: 0 },
          });
        },
      },
    ],
    presses: {
      async stop(context, [id = ""]) {
        const ref = { guildId: context.guildId, id };
        const match = await arena.match(ref);
        if (!runs(context)(match)) {
          throw new Refusal(say("notYourShowdown"));
        }
        await boards.update(context, match, () => arena.stopShowdown(ref));
      },
    },
  };
}
