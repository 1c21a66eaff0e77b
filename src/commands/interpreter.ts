import type { Languages } from "../arena/languages.js";
import { DIRECT_MESSAGES } from "../arena/match.js";
import type { Language } from "../core/language.js";
import { recent } from "../core/recent.js";
import type { Channel, Chat, Request, Responder } from "./chat.js";
import type { View } from "./view.js";

/** Whoever a private message is for. */
export type Reader = Pick<Request, "guildId" | "member" | "locale">;

/**
 * Gives each view its language as it is sent: the guild's if everyone sees it, and the member's if
 * they alone do.
 */
export class Interpreter {
  /** The language of each private message and of each direct channel, for later edits. */
  readonly #private = recent<Language>(50_000);

  constructor(
    private readonly languages: Languages,
    private readonly report: (error: unknown) => void,
  ) {}

  /** Never rejects, since even a failing store has to be apologised for. */
  ofMember({ guildId, member, locale }: Reader): Promise<Language> {
    return this.languages
      .ofMember(guildId, member.id, locale)
      .catch((error) => this.#fallBack(error, locale));
  }

  /** The same chat, which posts and edits in the right languages. */
  chat(chat: Chat): Chat {
    // Every key is named, so that one added to `Chat` cannot be lost here.
    const interpreted: Chat & Record<keyof Chat, unknown> = {
      frameMs: chat.frameMs,
      forgetful: chat.forgetful,
      post: async (channel, view) => chat.post(channel, await this.#forPlace(channel, view)),
      edit: async (message, view) => chat.edit(message, await this.#forPlace(message, view)),
      remove: (message) => chat.remove(message),
      openThread: chat.openThread?.bind(chat),
      reachable: chat.reachable?.bind(chat),
    };
    return interpreted;
  }

  /** A responder that answers this request in the right languages. */
  responder(request: Request, responder: Responder): Responder {
    const direct = request.guildId === DIRECT_MESSAGES;
    const keep = (messageId: string, language: Language): void =>
      void this.#private.set(direct ? request.channelId : messageId, language);
    return {
      reply: async (view, options) => {
        if (!direct && !options.private) {
          return responder.reply(
            { ...view, language: await this.#ofGuild(request.guildId) },
            options,
          );
        }
        const language = await this.ofMember(request);
        const messageId = await responder.reply({ ...view, language }, options);
        keep(messageId, language);
        return messageId;
      },
      update: async (view) => {
        const own =
          "messageId" in request &&
          (direct || request.isPrivate || this.#private.has(request.messageId));
        if (own) keep(request.messageId, await this.ofMember(request));
        return responder.update(await this.#forPlace(request, view));
      },
    };
  }

  async #forPlace(place: Channel & { readonly messageId?: string }, view: View): Promise<View> {
    const { guildId, channelId, messageId } = place;
    const key = guildId === DIRECT_MESSAGES ? channelId : messageId;
    const language = key === undefined ? undefined : this.#private.get(key);
    return { ...view, language: language ?? (await this.#ofGuild(guildId)) };
  }

  #ofGuild(guildId: string): Promise<Language> {
    return this.languages.ofGuild(guildId).catch((error) => this.#fallBack(error));
  }

  #fallBack(error: unknown, locale?: string): Language {
    this.report(error);
    return this.languages.phrasebook.language(locale);
  }
}
