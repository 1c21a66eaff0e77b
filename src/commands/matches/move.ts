import type { Arena } from "../../arena/arena.js";
import { type Match, seatOf } from "../../arena/match.js";
import { Refusal } from "../../core/refusal.js";
import type { Action, Caller, Suggestion } from "../command.js";
import type { Services } from "../services.js";
import { say } from "./messages.js";
import { isHere, isTurnOf, matchOption, ownMatch } from "./pick-match.js";

function accepts(arena: Arena, { member }: Caller, match: Match, move: string): boolean {
  const { game } = arena.games.get(match.game);
  try {
    game.readMove(arena.games.positionOf(match), move, seatOf(match, member.id));
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

function legalMoves(arena: Arena, caller: Caller, match: Match): Suggestion[] {
  if (!isTurnOf(arena, caller)(match)) return [];
  const { game } = arena.games.get(match.game);
  const position = arena.games.positionOf(match);
  return position.legalMoves(seatOf(match, caller.member.id)).map((move) => {
    const [name, value] = [game.nameMove(position, move), game.writeMove(position, move)];
    if (game.secrets) return { name: game.sayMove?.(position, move) ?? name, value };
    return {
      name: name === value ? name : [game.sayMove?.(position, move) ?? name, ` (${value})`],
      value,
    };
  });
}

export function moveCommand({ arena, boards, hands }: Services): Action {
  return {
    name: "move",
    description: say("moveCommand"),
    // A public answer, even a placeholder, lets anyone read the move. Boards are public all the same.
    private: true,
    options: [
      {
        name: "move",
        description: say("moveOption"),
        kind: "text",
        required: true,
        async suggest(caller, args) {
          return legalMoves(
            arena,
            caller,
            await ownMatch(arena, caller, args, isTurnOf(arena, caller)),
          );
        },
      },
      matchOption(arena),
    ],
    async run(context, args) {
      const move = args.text("move") ?? "";
      if (/^(?:i )?resign\W*$/i.test(move)) throw new Refusal(say("resignIsNoMove"));
      const fits = (match: Match): boolean => accepts(arena, context, match, move);
      const match = await ownMatch(arena, context, args, isTurnOf(arena, context), fits);
      const event = { type: "move", move, member: context.member } as const;
      const send = (): Promise<Match> => arena.send(match, event);
      if (arena.games.get(match.game).game.secrets) return hands.open(context, match, send);
      const againstBot = match.seats.some((player) => player?.kind === "bot");
      if (againstBot || isHere(context)(match)) return boards.repost(context, match, send);
      // The opponent is watching the board where it is.
      await send();
      return context.reply({ text: say("movedElsewhere") }, { private: true });
    },
  };
}
