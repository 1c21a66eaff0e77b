import { isDeepStrictEqual } from "node:util";
import type { Arena } from "../../arena/arena.js";
import type { Match } from "../../arena/match.js";
import { unready } from "../../arena/real-time.js";
import { playerSeat } from "../../arena/step.js";
import { recent } from "../../core/recent.js";
import { Refusal } from "../../core/refusal.js";
import { beatsIn } from "../../games/beats.js";
import { SEATS, type Seat } from "../../games/position.js";
import { Undeliverable } from "../chat.js";
import { Chats } from "../chats.js";
import type { Context, PressContext } from "../command.js";
import { Screen } from "../screen.js";
import { type Hand, handView } from "./hand-view.js";

interface Holder {
  readonly screen: Screen;
  hand: Hand;
}

/**
 * All of a match that a seat's hand follows. Nothing that the opponent does unseen is in it, or the
 * mere moment of an edit would give that away.
 */
function whatShows(match: Match, seat: Seat): unknown[] {
  const { status, moves, movers, realTime } = match;
  const own = movers.filter((mover) => mover === seat).length;
  return [status, beatsIn(moves), own, unready(match), realTime?.intents[seat]];
}

/** Keeps each player's private message showing what has been saved, for as long as it can be edited. */
export class Hands {
  readonly #holders = recent<Holder>(20_000);

  constructor(
    private readonly arena: Arena,
    private readonly chats: Chats,
  ) {
    arena.on("saved", (match) => this.#follow(match));
    arena.on("restored", (match) => this.#follow(match));
  }

  /** Runs `act`, then answers with the member's hand in a new message, which replaces any other. */
  open(context: Context, match: Match, act?: () => Promise<unknown>): Promise<void> {
    const holder = this.#holder(context, match);
    const discreet: Context = {
      ...context,
      reply: (view) => context.reply(view, { private: true }),
    };
    return holder.screen.repost(discreet, async () => {
      await act?.();
      await this.#turnTo(holder, {});
    });
  }

  /** Answers a press on a hand in place. So does a refusal, since a new message would move the buttons. */
  update(
    context: PressContext,
    match: Match,
    act?: () => Promise<unknown>,
    draft?: string,
  ): Promise<void> {
    const holder = this.#holder(context, match);
    return holder.screen.update(context, async () => {
      try {
        await act?.();
        await this.#turnTo(holder, { draft });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        await this.#turnTo(holder, { draft, notice: error.reason });
      }
      return undefined;
    });
  }

  /** Whether the seat has opened its hand since the process began. */
  follows({ id }: Match, seat: Seat): boolean {
    return this.#holders.has(`${id} ${seat}`);
  }

  async #turnTo(holder: Holder, page: Pick<Hand, "draft" | "notice">): Promise<void> {
    const read = await this.arena.match(holder.hand.match);
    const { match, seat } = holder.hand;
    this.#show(holder, { match: match.revision > read.revision ? match : read, seat, ...page });
  }

  #follow(match: Match): void {
    for (const seat of SEATS) {
      const holder = this.#holders.get(`${match.id} ${seat}`);
      if (!holder) continue;
      const { match: shown, draft } = holder.hand;
      if (isDeepStrictEqual(whatShows(match, seat), whatShows(shown, seat))) continue;
      this.#show(holder, { match, seat, draft });
    }
  }

  #show(holder: Holder, hand: Hand): void {
    holder.hand = hand;
    holder.screen.show(() => handView(this.arena, hand));
  }

  #holder({ guildId, channelId, member }: Context, match: Match): Holder {
    const seat = playerSeat(match, member.id);
    const key = `${match.id} ${seat}`;
    const known = this.#holders.get(key);
    if (known) return known;
    // A screen posts again when its message is lost, and a post is public. This one cannot.
    const chats = new Chats();
    const post = (): Promise<string> => Promise.reject(new Undeliverable("channel"));
    chats.serve(guildId, { ...this.chats.of(guildId), post });
    const screen = new Screen({
      chats,
      background: this.arena.background,
      place: { guildId, channelId },
      rested: () => void (holder.hand.match.result && this.#holders.delete(key)),
    });
    const holder: Holder = { screen, hand: { match, seat } };
    this.#holders.set(key, holder);
    return holder;
  }
}
