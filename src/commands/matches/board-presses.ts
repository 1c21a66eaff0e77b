import type { MemberEvent } from "../../arena/events.js";
import type { Match } from "../../arena/match.js";
import { returnMatch } from "../../arena/new-match.js";
import { playerSeat, seatToAct } from "../../arena/step.js";
import { freshSeed } from "../../core/random.js";
import { Refusal } from "../../core/refusal.js";
import type { PressContext, PressHandler } from "../command.js";
import type { Services } from "../services.js";
import { readTap } from "./board-controls.js";
import { handPresses } from "./hand-presses.js";
import { say } from "./messages.js";
import { answerOffer, makeOffer } from "./offers.js";
import { dealHand } from "./opening.js";
import { begin } from "./play.js";

type BoardHandler = (
  context: PressContext,
  match: Match,
  revision: number,
  rest: readonly string[],
) => Promise<unknown>;

/** A handler for a control on a board, whose first arguments are the match and its revision. */
export function onBoard({ arena, boards }: Services, handler: BoardHandler): PressHandler {
  return async (context, [id = "", revision, ...rest]) => {
    const match = await arena.match({ guildId: context.guildId, id });
    // Out-of-date buttons on the board's own message may mean that an edit never arrived.
    if (Number(revision) !== match.revision && context.messageId === match.messageId) {
      boards.mend(match);
    }
    await handler(context, match, Number(revision), rest);
  };
}

async function tap(
  services: Services,
  ...[context, match, revision, [, ...code]]: Parameters<BoardHandler>
): Promise<void> {
  const { arena, boards } = services;
  const pressed = readTap(code.join("|"));
  const by = { member: context.member, revision };
  if ("move" in pressed) {
    return boards.update(context, match, () =>
      arena.send(match, { type: "move", ...pressed, ...by }),
    );
  }
  seatToAct(match, arena.games.positionOf(match), by);
  return boards.update(context, match, async () => match, pressed.draft);
}

async function rematch(services: Services, context: PressContext, match: Match): Promise<void> {
  const { arena, boards } = services;
  const { guildId, channelId, member } = context;
  playerSeat(match, member.id);
  if (match.status !== "over" || match.tournamentId) throw new Refusal(say("noRematch"));
  let id = match.nextId;
  let made = await arena.find({ guildId, id });
  // A rematch that came to nothing can be asked for again.
  while (made?.result?.void) {
    id = made.nextId;
    made = await arena.find({ guildId, id });
  }
  if (!made) {
    const challenge = match.seats.every((player) => player?.kind === "member");
    const proposal = {
      ...returnMatch(match, freshSeed()),
      id,
      channelId,
      hostId: member.id,
      challenge,
    };
    return begin(services, context, proposal);
  }
  if (made.status !== "offered" || made.hostId === member.id) throw new Refusal(say("rematchMade"));
  context.gate.admit(made.game);
  await boards.repost(context, made, () => arena.send(made, { type: "accept", member }));
  return dealHand(services, context, made);
}

/** The controls under a board. */
export function boardPresses(services: Services): Record<string, PressHandler> {
  const { arena, boards } = services;
  const sends = (type: "decline" | "resign" | "flip"): PressHandler =>
    onBoard(services, (context, match) => {
      const event: MemberEvent = { type, member: context.member };
      return boards.update(context, match, () => arena.send(match, event));
    });
  const offers = (kind: "draw" | "undo"): PressHandler =>
    onBoard(services, (context, match, revision) =>
      makeOffer(services, context, match, kind, revision),
    );
  return {
    tap: onBoard(services, (...press) => tap(services, ...press)),
    ...handPresses(services),
    accept: onBoard(services, async (context, match) => {
      context.gate.admit(match.game);
      const event = { type: "accept", member: context.member } as const;
      await boards.update(context, match, () => arena.send(match, event));
      await dealHand(services, context, match);
    }),
    decline: sends("decline"),
    withdraw: sends("decline"),
    resign: sends("resign"),
    flip: sends("flip"),
    draw: offers("draw"),
    undo: offers("undo"),
    answer: answerOffer(services),
    rematch: onBoard(services, (context, match) => rematch(services, context, match)),
  };
}
