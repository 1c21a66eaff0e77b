import { DIRECT_MESSAGES } from "../../arena/match.js";
import type { Proposal } from "../../arena/new-match.js";
import { type Player, seated } from "../../arena/player.js";
import { isErased } from "../../arena/privacy/erased.js";
import { DEFAULT_BOT } from "../../arena/roster.js";
import { newId } from "../../core/ids.js";
import { freshSeed } from "../../core/random.js";
import { Refusal } from "../../core/refusal.js";
import { catalogue } from "../../core/text.js";
import type { CompleteGame, Setup } from "../../games/game.js";
import type { Seat } from "../../games/position.js";
import { replay, setupOptions } from "../../games/setup.js";
import type { Args } from "../args.js";
import type { Action, Context } from "../command.js";
import type { Services } from "../services.js";
import { botOption, setupFrom } from "../shared-options.js";
import { declareHelp } from "../study/help.js";
import { say } from "./messages.js";
import { hostedSetup, showStart } from "./opening.js";

const sayOfStart = catalogue("start", { opponentGone: "That opponent is no longer here." });

/** The seat that moves first from this setup. Refuses a start with nothing left to play. */
export function firstSeat(game: CompleteGame, setup: Setup): Seat {
  const position = replay(game, setup, []);
  if (position.outcome()) throw new Refusal(say("alreadyDecided"));
  return position.turn;
}

/** Starts a match, and answers the request with its board. */
export async function begin(
  services: Services,
  context: Context,
  proposal: Proposal,
): Promise<void> {
  const { arena, cooldowns } = services;
  context.gate.admit(proposal.game);
  if (proposal.seats.some((player) => player && isErased(player)))
    throw new Refusal(sayOfStart("opponentGone"));
  // Watching a bot play on from the position of one's own live game is analysis by other means.
  if (
    proposal.setup.position !== undefined &&
    proposal.seats.some((player) => player?.kind === "bot")
  ) {
    await declareHelp(arena, context, { ...proposal, moves: [] });
  }
  const { cooldown } = context.gate.policy.rules(proposal.game);
  return cooldowns.pace(proposal, cooldown, () => showStart(services, context, proposal));
}

/** Null stands for whoever takes up an open challenge. */
async function opponentFrom(
  { arena }: Services,
  { guildId }: Context,
  game: CompleteGame,
  args: Args,
): Promise<Player | null> {
  const [member, bot, open] = [args.member("opponent"), args.text("bot"), args.flag("open")];
  if ([member, bot, open].filter(Boolean).length > 1) throw new Refusal(say("oneOpponent"));
  if (!member && !open) return arena.roster.find(guildId, game.id, bot || DEFAULT_BOT);
  if (guildId === DIRECT_MESSAGES) throw new Refusal(say("botsOnlyHere"));
  if (member?.isBot) throw new Refusal(say("botAccount", { name: member.name }));
  return member ? seated(member) : null;
}

/** `/<game>`. */
export function playCommand(services: Services, game: CompleteGame): Action {
  const ownOptions = setupOptions(game);
  return {
    name: game.id,
    description: say("playCommand", { game: game.name }),
    game: game.id,
    // A public placeholder would let anyone read a secret option.
    private: ownOptions.some(({ secret }) => secret),
    options: [
      { name: "opponent", description: say("opponentOption"), kind: "member" },
      botOption(services.arena, "bot", say("botOption"), game.id),
      { name: "open", description: say("openOption"), kind: "boolean" },
      {
        name: "first",
        description: say("firstOption"),
        kind: "choice",
        choices: ["me", "them", "random"],
      },
      { name: "clock", description: say("clockOption"), kind: "text" },
      ...ownOptions,
    ],
    async run(context, args) {
      const { guildId, channelId, member } = context;
      const setup = setupFrom(game, args.pick(ownOptions), freshSeed());
      const first = args.text("first") ?? "random";
      const clock = args.text("clock");
      const timeControl = context.gate.policy.timeControl(game.id, clock);
      const opponent = await opponentFrom(services, context, game, args);
      // Where both act at once there is nothing to toss for, and the host sits at the bottom.
      const movesFirst =
        first === "random" ? game.beats !== undefined || Math.random() < 0.5 : first === "me";
      const inSeatZero = movesFirst === (firstSeat(game, setup) === 0);
      await begin(services, context, {
        ...{ id: newId(), guildId, channelId, hostId: member.id, game: game.id, timeControl },
        setup: hostedSetup(services, context, game, setup, {
          opponent,
          clocked: clock !== undefined,
        }),
        swapped: !inSeatZero,
        seats: inSeatZero ? [seated(member), opponent] : [opponent, seated(member)],
        challenge: opponent?.kind !== "bot",
        choseSide: first !== "random",
      });
    },
  };
}
