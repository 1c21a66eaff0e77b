import { setMaxListeners } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import {
  type APIMessage,
  ChannelType,
  RESTJSONErrorCodes as Code,
  DefaultRestOptions,
  DiscordAPIError,
  REST,
  type RouteLike,
  Routes,
  ThreadAutoArchiveDuration,
} from "discord.js";
import { type Channel, type Posted, Undeliverable } from "../../commands/chat.js";
import type { View } from "../../commands/view.js";
import { newId } from "../../core/ids.js";
import { recent } from "../../core/recent.js";
import { clipped, type Markup } from "../../core/text.js";
import { requestWith } from "./multipart.js";
import { type NoFiles, type Payload, payloadOf } from "./payload.js";
import { makeRequest } from "./transport.js";

/** An interaction's token lives for 15 minutes. */
const TOKEN_MS = 14 * 60_000;
/** discord.js waits out a rate limit in silence, and the one on editing old messages can be long. */
const LONGEST_EDIT_MS = 15_000;

/** A member is waiting, and the limit on making threads can last for minutes. */
const LONGEST_THREAD_MS = 5000;
const LONGEST_THREAD_NAME = 100;
const UPLOADS_LIMITED = 400_001;

const NO_FILES = new Map<unknown, NoFiles>([
  [Code.MissingPermissions, "cannotAttach"],
  [Code.RequestEntityTooLarge, "fileTooLarge"],
  [Code.FileUploadedExceedsMaximumSize, "fileTooLarge"],
  [UPLOADS_LIMITED, "uploadsLimited"],
]);

export function isDiscordError(error: unknown, ...codes: readonly Code[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(error.code as Code);
}

/** Discord understood and said no, so asking again is of no use, and too many such bring a ban. */
export function isFinal(error: unknown): boolean {
  return error instanceof DiscordAPIError && error.code !== Code.InvalidFormBodyOrContentType;
}

/** Makes a request, and gives it up as `Undeliverable` if it takes longer than this. */
function within<Result>(
  milliseconds: number,
  request: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const patience = new AbortController();
  // discord.js adds a listener at each retry.
  setMaxListeners(0, patience.signal);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Undeliverable("message"));
      patience.abort();
    }, milliseconds).unref();
    request(patience.signal)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** Gets views into Discord's channels, by an interaction's token while that lives. */
export class Courier {
  /** Tokens work where the bot itself has no access, and have a rate limit each. */
  readonly #tokenRoutes = recent<RouteLike>(50_000, TOKEN_MS);
  readonly #textOnly = recent<true>(50_000);

  /** Discord exempts tokens from a bot's 50 requests a second, but the host's client counts them. */
  readonly byToken: REST;

  constructor(
    private readonly rest: REST,
    private readonly markup: Markup,
  ) {
    this.byToken = new REST({
      ...rest.options,
      agent: rest.agent,
      // A host that has chosen how its requests are made keeps that.
      ...(rest.options.makeRequest === DefaultRestOptions.makeRequest && { makeRequest }),
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      // discord.js keeps a queue for each token, by default for an hour.
      handlerSweepInterval: 60_000,
    });
  }

  close(): void {
    this.byToken.clearHashSweeper();
    this.byToken.clearHandlerSweeper();
  }

  mayAttach(channelId: string, allowed: boolean): void {
    if (allowed) this.#textOnly.delete(channelId);
    else this.#textOnly.set(channelId, true);
  }

  /** Notes the route on which an interaction's token can edit this message, and the token's age. */
  canEdit(messageId: string, route: RouteLike, ageMs: number): void {
    if (ageMs < TOKEN_MS)
      this.#tokenRoutes.set(messageId, route, { ttl: Math.ceil(TOKEN_MS - ageMs) });
  }

  /** Sends a view with its files, or in text form where they are not allowed. */
  async deliver<Result>(
    channelId: string,
    view: View,
    send: (payload: Payload) => Promise<Result>,
  ): Promise<Result> {
    const forbidden = this.#textOnly.has(channelId) ? "cannotAttach" : undefined;
    const payload = await payloadOf(view, this.markup, forbidden);
    try {
      return await send(payload);
    } catch (error) {
      const cause = error instanceof DiscordAPIError && NO_FILES.get(error.code);
      if (payload.files.length === 0 || !cause) throw error;
      const result = await send(await payloadOf(view, this.markup, cause));
      if (cause !== "fileTooLarge") this.mayAttach(channelId, false);
      return result;
    }
  }

  async post({ channelId }: Channel, view: View): Promise<string> {
    try {
      return await this.deliver(channelId, view, (payload) => this.postOnce(channelId, payload));
    } catch (error) {
      throw isFinal(error) ? new Undeliverable("channel", { cause: error }) : error;
    }
  }

  /** discord.js repeats a request after a 5xx, and the nonce keeps that from posting twice. */
  async postOnce(channelId: string, { body, files }: Payload): Promise<string> {
    const request = await requestWith({ ...body, nonce: newId(), enforce_nonce: true }, files);
    return ((await this.rest.post(Routes.channelMessages(channelId), request)) as APIMessage).id;
  }

  async edit(message: Posted, view: View): Promise<void> {
    // A member who waits for the answer to the same change has that drawn first.
    await nextTurn();
    try {
      await this.#onMessage(message, (rest, route, auth) =>
        this.deliver(message.channelId, view, ({ body, files }) =>
          within(LONGEST_EDIT_MS, async (signal) =>
            rest.patch(route, { ...(await requestWith(body, files)), auth, signal }),
          ),
        ),
      );
    } catch (error) {
      throw isFinal(error) ? new Undeliverable("message", { cause: error }) : error;
    }
  }

  async remove(message: Posted): Promise<void> {
    await this.#onMessage(message, (rest, route, auth) => rest.delete(route, { auth }));
    this.#tokenRoutes.delete(message.messageId);
  }

  /** Gives the new thread's id, or nothing where the bot can make none. */
  async openThread({ channelId }: Channel, name: string): Promise<string | undefined> {
    const body = {
      name: clipped(name.trim(), LONGEST_THREAD_NAME) || "…",
      // Discord's default is a private thread, and edits do not keep one from being archived.
      type: ChannelType.PublicThread,
      auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
    };
    const thread = await within(LONGEST_THREAD_MS, (signal) =>
      this.rest.post(Routes.threads(channelId), { body, signal }),
    ).catch(() => undefined);
    return (thread as { id: string } | undefined)?.id;
  }

  async #onMessage(
    { channelId, messageId }: Posted,
    request: (rest: REST, route: RouteLike, auth: boolean) => Promise<unknown>,
  ): Promise<unknown> {
    const route = this.#tokenRoutes.get(messageId);
    try {
      if (route) return await request(this.byToken, route, false);
    } catch (error) {
      if (!isFinal(error) || isDiscordError(error, Code.UnknownMessage)) throw error;
      this.#tokenRoutes.delete(messageId);
    }
    return request(this.rest, Routes.channelMessage(channelId, messageId), true);
  }
}
