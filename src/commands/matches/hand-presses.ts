import type { Match } from "../../arena/match.js";
import { Refusal } from "../../core/refusal.js";
import type { PressContext, PressHandler } from "../command.js";
import { say } from "../messages.js";
import type { Services } from "../services.js";
import { giveHint } from "../study/analyze.js";
import { readTap } from "./board-controls.js";

type HandHandler = (context: PressContext, match: Match, code: string) => Promise<unknown>;

/** The controls of a hand. They carry no revision: a tap is good for as long as it is legal. */
export function handPresses({ arena, hands }: Services): Record<string, PressHandler> {
  const onHand =
    (handler: HandHandler): PressHandler =>
    async (context, [id = "", _place, ...code]) => {
      const match = await arena.match({ guildId: context.guildId, id });
      if (!arena.games.get(match.game).game.secrets) throw new Refusal(say("unknownControl"));
      await handler(context, match, code.join("|"));
    };
  return {
    hand: onHand((context, match) => hands.open(context, match)),
    back: onHand((context, match) => hands.update(context, match)),
    kit: onHand((context, match) => hands.update(context, match, undefined, "")),
    advise: onHand((context, match) => giveHint(arena, context, match)),
    ready: onHand((context, match) =>
      hands.update(context, match, () =>
        arena.send(match, { type: "ready", member: context.member }),
      ),
    ),
    order: onHand((context, match, code) => {
      const tap = readTap(code);
      if (!("move" in tap)) throw new Refusal(say("unknownControl"));
      const event = { type: "move", ...tap, member: context.member } as const;
      return hands.update(context, match, () => arena.send(match, event));
    }),
    equip: onHand((context, match, code) => {
      const tap = readTap(code);
      if ("draft" in tap) return hands.update(context, match, undefined, tap.draft);
      const event = { type: "equip", value: tap.move, member: context.member } as const;
      return hands.update(context, match, () => arena.send(match, event), "");
    }),
  };
}
