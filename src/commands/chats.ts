import { type Chat, Undeliverable } from "./chat.js";

/** Which chat each guild lives in. */
export class Chats {
  readonly #byGuild = new Map<string, Chat>();

  serve(guildId: string, chat: Chat): void {
    this.#byGuild.set(guildId, chat);
  }

  find(guildId: string): Chat | undefined {
    return this.#byGuild.get(guildId);
  }

  of(guildId: string): Chat {
    const chat = this.find(guildId);
    if (!chat) throw new Undeliverable("channel");
    return chat;
  }
}
