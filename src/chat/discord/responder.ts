import {
  type APIMessage,
  type RESTPostAPIInteractionCallbackWithResponseResult as CallbackResult,
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  MessageFlags,
  type RepliableInteraction,
  InteractionResponseType as Response,
  type RouteLike,
  Routes,
} from "discord.js";
import { type Responder, Undeliverable } from "../../commands/chat.js";
import type { View } from "../../commands/view.js";
import { type Courier, isDiscordError, isFinal } from "./courier.js";
import { requestWith } from "./multipart.js";
import type { Payload } from "./payload.js";

/** Half of Discord's three seconds, which leaves the rest for the way there and back. */
export const PATIENCE_MS = 1500;

const DEAD_TOKEN = [Code.UnknownInteraction, Code.UnknownWebhook, Code.InvalidWebhookToken];

/** What `@original` is: nothing yet, a "thinking…" placeholder, the pressed message, or our reply. */
type Original = "unanswered" | "placeholder" | "pressed" | "reply";

function flagged({ body, files }: Payload, isPrivate: boolean): Payload {
  return { body: { ...body, flags: isPrivate ? MessageFlags.Ephemeral : undefined }, files };
}

/** Answers one interaction exactly once and in time, deferring by itself if the answer is slow. */
export class InteractionResponder implements Responder {
  #original: Original = "unanswered";
  /** Calls to Discord go one at a time, so that a deferral and an answer cannot cross. */
  #calls: Promise<unknown> = Promise.resolve();
  readonly #timer: NodeJS.Timeout;
  readonly #since = performance.now();
  /** Set once Discord has disowned the token: an app that goes on using one is restricted. */
  #disowned: unknown;

  /** `likelyPrivate` decides who sees the placeholder, should one be needed. */
  constructor(
    private readonly interaction: RepliableInteraction,
    private readonly courier: Courier,
    private readonly likelyPrivate: boolean,
    patience: number,
    report: (error: unknown) => void,
  ) {
    this.#timer = setTimeout(() => this.#inTurn(() => this.#defer()).catch(report), patience);
  }

  reply(view: View, options: { readonly private: boolean }): Promise<string> {
    return this.#deliver(view, async (payload) => {
      const message = flagged(payload, options.private);
      if (this.#original === "unanswered") return this.#replyAtOnce(message);
      if (this.#original !== "placeholder") return this.#followUp(message);
      if (options.private === this.likelyPrivate) return this.#editOriginal(payload, "reply");
      // Who sees a message is fixed when it is made, so the placeholder has to make way.
      await this.#editOriginal({ body: { content: "…" }, files: [] }, "reply");
      const id = await this.#followUp(message);
      await this.courier.byToken.delete(this.#route(), { auth: false });
      return id;
    });
  }

  async update(view: View): Promise<void> {
    const { interaction, courier } = this;
    if (!interaction.isMessageComponent()) throw new Error("Only a press has a message to update.");
    const { channelId, message } = interaction;
    if (this.#original === "reply") {
      return courier.edit(
        { guildId: interaction.guildId ?? "", channelId, messageId: message.id },
        view,
      );
    }
    await this.#deliver(view, async (payload) => {
      if (this.#original !== "unanswered") return this.#editOriginal(payload, "pressed");
      await this.#callback(Response.UpdateMessage, payload, "pressed");
      this.#canEdit(message.id, this.#route());
    }).catch((error) => {
      const deleted = isDiscordError(error, Code.UnknownMessage);
      throw deleted ? new Undeliverable("message", { cause: error }) : error;
    });
  }

  #deliver<Result>(view: View, send: (payload: Payload) => Promise<Result>): Promise<Result> {
    const channelId = this.interaction.channelId ?? "";
    return this.courier.deliver(channelId, view, (payload) => this.#inTurn(() => send(payload)));
  }

  #inTurn<Result>(call: () => Promise<Result>): Promise<Result> {
    const result = this.#calls.then(() =>
      this.#disowned ? Promise.reject(this.#disowned) : call(),
    );
    this.#calls = result.catch((error) => {
      if (!isDiscordError(error, ...DEAD_TOKEN)) return;
      this.#disowned = error;
      clearTimeout(this.#timer);
    });
    return result;
  }

  #canEdit(messageId: string, route: RouteLike): void {
    this.courier.canEdit(messageId, route, performance.now() - this.#since);
  }

  #route(messageId = "@original"): RouteLike {
    return Routes.webhookMessage(this.interaction.applicationId, this.interaction.token, messageId);
  }

  async #defer(): Promise<void> {
    if (this.#original !== "unanswered") return;
    const nothing = { body: {}, files: [] };
    if (this.interaction.isMessageComponent()) {
      await this.#callback(Response.DeferredMessageUpdate, undefined, "pressed");
    } else {
      const placeholder = flagged(nothing, this.likelyPrivate);
      await this.#callback(Response.DeferredChannelMessageWithSource, placeholder, "placeholder");
    }
  }

  async #callback(
    type: Response,
    payload: Payload | undefined,
    then: Original,
  ): Promise<string | undefined> {
    const { id, token } = this.interaction;
    const query = then === "reply" ? new URLSearchParams({ with_response: "true" }) : undefined;
    const request = {
      ...(await requestWith({ type, data: payload?.body }, payload?.files)),
      auth: false,
      query,
    };
    const result = await this.courier.byToken
      .post(Routes.interactionCallback(id, token), request)
      .catch((error) => {
        // discord.js repeats a request after a 5xx, though the first may have gone through.
        if (!isDiscordError(error, Code.InteractionHasAlreadyBeenAcknowledged)) throw error;
      });
    this.#original = then;
    clearTimeout(this.#timer);
    return (result as CallbackResult | undefined)?.resource?.message?.id;
  }

  async #replyAtOnce(payload: Payload): Promise<string> {
    const answering = this.#callback(Response.ChannelMessageWithSource, payload, "reply");
    const given = await answering.catch(async (error) => {
      // An earlier try may have gone through, and posting again would leave that copy to go stale.
      const doubtful =
        !(error instanceof DiscordAPIError) || isDiscordError(error, Code.UnknownInteraction);
      const isPublic = !payload.body.flags;
      const found = doubtful && isPublic && (await this.#originalId().catch(() => undefined));
      if (!found) throw error;
      this.#original = "reply";
      return found;
    });
    const id = given ?? (await this.#originalId());
    this.#canEdit(id, this.#route());
    return id;
  }

  async #originalId(): Promise<string> {
    return ((await this.courier.byToken.get(this.#route(), { auth: false })) as APIMessage).id;
  }

  async #editOriginal(payload: Payload, then: Original): Promise<string> {
    const { id } = (await this.courier.byToken.patch(this.#route(), {
      ...(await requestWith(payload.body, payload.files)),
      auth: false,
    })) as APIMessage;
    this.#original = then;
    this.#canEdit(id, this.#route());
    return id;
  }

  async #followUp(payload: Payload): Promise<string> {
    const { channelId } = this.interaction;
    // A follow-up takes no nonce, so a retry could leave a second board that nobody keeps up.
    if (channelId && !payload.body.flags && payload.body.components?.length) {
      try {
        return await this.courier.postOnce(channelId, payload);
      } catch (error) {
        if (!isFinal(error)) throw error;
      }
    }
    const route = Routes.webhook(this.interaction.applicationId, this.interaction.token);
    const { id } = (await this.courier.byToken.post(route, {
      ...(await requestWith(payload.body, payload.files)),
      auth: false,
    })) as APIMessage;
    this.#canEdit(id, this.#route(id));
    return id;
  }
}
