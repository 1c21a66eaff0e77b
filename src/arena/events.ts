import type { Verdict } from "../ai/bot.js";
import type { Actor, Seat } from "../games/position.js";
import type { OfferKind } from "./match.js";
import type { Member } from "./player.js";

/** What a member does. `revision` is the one that a button carried; typed commands have none. */
export type MemberEvent = { readonly member: Member; readonly revision?: number } & (
  | { readonly type: "accept" | "decline" | "resign" | "takeHelp" | "flip" | "ready" }
  | { readonly type: "equip"; readonly value: string }
  | { readonly type: "move"; readonly move: string }
  | { readonly type: "offer"; readonly kind: OfferKind }
  | { readonly type: "answer"; readonly kind: OfferKind; readonly agreed: boolean }
);

/** What a bot or the referee does about the position at `revision`. A null move resigns. */
export type MachineEvent = { readonly revision: number } & (
  | {
      readonly type: "reply";
      readonly actor: Actor;
      readonly move: string | null;
      readonly elapsed: number;
      readonly verdict?: Verdict;
    }
  | {
      readonly type: "forfeit";
      readonly seat: Seat;
      readonly reason: string;
      readonly detail: string;
    }
);

/** Everything that can happen to a match. */
export type MatchEvent =
  | MemberEvent
  | MachineEvent
  /** Time has passed. */
  | { readonly type: "tick" }
  | { readonly type: "callOff"; readonly reason: "stopped" | "aborted" }
  | { readonly type: "place"; readonly channelId: string; readonly messageId: string };
