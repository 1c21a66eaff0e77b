import { setTimeout as sleep } from "node:timers/promises";
import { type Background, backoff } from "../arena/background.js";
import { type Channel, type Posted, Undeliverable } from "./chat.js";
import type { Chats } from "./chats.js";
import type { Context, PressContext } from "./command.js";
import type { View } from "./view.js";

/** A view that is only built if it comes to be sent. */
export type Frame = () => View;

/** A new message that a screen is about to send. */
export interface Posting {
  readonly view: View;
  /** Where the screen stands. */
  readonly place: Channel;
  /** True once at most, for a screen that has never had a message. */
  readonly first: boolean;
  /** The request that it answers, if any. It then goes where that was made. */
  readonly request?: Context;
}

export interface ScreenOptions {
  readonly chats: Chats;
  readonly background: Background;
  /** Where it stands. Without a message, the first frame is posted as a new one. */
  readonly place: Channel & { readonly messageId?: string };
  /** Holds frames back to the chat's rate, for a screen that changes by itself. */
  readonly paced?: boolean;
  /** What is left in a channel that the screen has moved out of. By default, nothing. */
  readonly forwarding?: View;
  /** May post a new message itself, somewhere else, and say where. */
  reroute?(posting: Posting): Promise<Posted | undefined>;
  /** Told when the screen has come to live in another message. */
  moved?(message: Posted): void;
  /** Told when there is nothing left to send. */
  rested?(): void;
}

/** About ten minutes of trying. */
const MOST_FAILURES = 25;
/** Discord bans an address that goes on knocking at closed channels. */
const SILENCE_MS = 5 * 60_000;
/** Longer than an edit takes, unless it is held up by a rate limit or a fault. */
const OVERTAKE_MS = 1000;

/**
 * One message that is kept showing the newest frame. Frames that are overtaken while the chat is
 * slow are dropped, a deleted message is posted again, and a failed edit is tried again.
 */
export class Screen {
  #place: ScreenOptions["place"];
  #first: boolean;
  #frame: Frame | undefined;
  #shown: Frame | undefined;
  #busy = 0;
  #failures = 0;
  #sentAt = 0;
  /** Set when it has given up: until then, only a member's request makes it try again. */
  #silentUntil: number | undefined;
  #retry: NodeJS.Timeout | undefined;
  #onItsWay: Promise<unknown> | undefined;

  constructor(private readonly options: ScreenOptions) {
    this.#place = options.place;
    this.#first = options.place.messageId === undefined;
  }

  get channelId(): string {
    return this.#place.channelId;
  }

  show(frame: Frame): void {
    this.#frame = frame;
    this.#catchUp();
  }

  /** Tries again, if it had given up. */
  mend(): void {
    if (this.#silentUntil === undefined) return;
    this.#silentUntil = undefined;
    this.#catchUp();
  }

  /** Runs `act`, then shows the newest frame as the answer to a request, in a new message. */
  repost(context: Context, act: () => Promise<void>): Promise<void> {
    return this.#answer(
      context,
      act,
      async (view) =>
        (await this.#rerouted(view, context)) ?? context.reply(view, { private: false }),
    );
  }

  /** Runs `act`, then shows the view it gives, or the newest frame, in the pressed message. */
  update(context: PressContext, act: () => Promise<View | undefined>): Promise<void> {
    return this.#answer(context, act, (view) => context.update(view).then(() => context.messageId));
  }

  async #answer(
    { guildId, channelId }: Channel,
    act: () => Promise<unknown>,
    send: (view: View) => Promise<string | Posted>,
  ): Promise<void> {
    this.#busy++;
    try {
      const special = (await act()) as View | undefined;
      const frame = this.#frame;
      const view = special ?? frame?.();
      if (!view) throw new Error("There is nothing to show.");
      [this.#shown, this.#silentUntil] = [undefined, undefined];
      try {
        await this.#inOrder(async () => {
          const sent = await send(view);
          this.#moveTo(typeof sent === "string" ? { guildId, channelId, messageId: sent } : sent);
        });
        [this.#shown, this.#sentAt] = [frame, performance.now()];
      } catch (error) {
        // What was done is saved, so it is shown by an ordinary edit or post instead.
        if (!(error instanceof Undeliverable)) this.options.background.report(error);
      }
    } finally {
      this.#busy--;
      this.#catchUp();
    }
  }

  /** Lets the frame before arrive first: if it came later, the message would go back for a moment. */
  async #inOrder<Result>(deliver: () => Promise<Result>): Promise<Result> {
    const before = this.#onItsWay;
    const delivery = before
      ? Promise.race([before, sleep(OVERTAKE_MS, undefined, { ref: false })]).then(deliver, deliver)
      : deliver();
    this.#onItsWay = delivery;
    try {
      return await delivery;
    } finally {
      if (this.#onItsWay === delivery) this.#onItsWay = undefined;
    }
  }

  async #rerouted(view: View, request?: Context): Promise<Posted | undefined> {
    const first = this.#first;
    this.#first = false;
    return this.options.reroute?.({ view, place: this.#place, first, request });
  }

  #moveTo(message: Posted): void {
    const { chats, background, moved } = this.options;
    const { channelId, messageId } = this.#place;
    if (messageId === message.messageId) return;
    this.#first = false;
    this.#place = message;
    moved?.(message);
    if (messageId === undefined) return;
    const old = { guildId: message.guildId, channelId, messageId };
    const chat = chats.of(message.guildId);
    const left = channelId !== message.channelId && this.options.forwarding;
    // An old copy that stays as it was does no harm: its buttons are known to be stale.
    background.run((left ? chat.edit(old, left) : chat.remove(old)).catch(() => {}));
  }

  #catchUp(): void {
    const { background, rested } = this.options;
    if (this.#busy > 0 || background.signal.aborted) return;
    clearTimeout(this.#retry);
    const silent = performance.now() < (this.#silentUntil ?? 0);
    if (this.#frame && this.#shown !== this.#frame && !silent) background.run(this.#send());
    else rested?.();
  }

  async #send(): Promise<void> {
    const { chats, background, paced } = this.options;
    this.#busy++;
    const place = this.#place;
    try {
      const chat = chats.of(place.guildId);
      const wait = paced ? this.#sentAt + chat.frameMs - performance.now() : 0;
      if (wait > 0) await sleep(wait);
      const frame = this.#frame as Frame;
      let shown: Frame | undefined = frame;
      const { messageId } = place;
      if (messageId !== undefined) {
        await this.#inOrder(async () => {
          if (place === this.#place) await chat.edit({ ...place, messageId }, frame());
        });
        // If it has moved meanwhile, the new message has yet to get this frame.
        if (place !== this.#place) shown = undefined;
      } else {
        const view = frame();
        const rerouted = await this.#rerouted(view);
        this.#moveTo(rerouted ?? { ...place, messageId: await chat.post(place, view) });
      }
      // An edit that lands after a newer answer has overwritten it, so it counts as what is shown.
      [this.#shown, this.#failures, this.#silentUntil] = [shown, 0, undefined];
    } catch (error) {
      this.#shown = undefined;
      if (this.#worthWaiting(error, place)) {
        this.#retry = background.later(backoff(this.#failures), async () => this.#catchUp());
        return;
      }
    } finally {
      this.#sentAt = performance.now();
      this.#busy--;
    }
    this.#catchUp();
  }

  /** Deals with a failed delivery, and says whether to try the same again later. */
  #worthWaiting(error: unknown, place: ScreenOptions["place"]): boolean {
    if (place !== this.#place) return false;
    const lost = error instanceof Undeliverable ? error.lost : undefined;
    if (lost === "message" && place.messageId !== undefined) {
      this.#place = { guildId: place.guildId, channelId: place.channelId };
      return false;
    }
    if (!lost && this.#failures === 0) this.options.background.report(error);
    if (!lost && ++this.#failures < MOST_FAILURES) return true;
    [this.#silentUntil, this.#failures] = [performance.now() + SILENCE_MS, 0];
    return false;
  }
}
