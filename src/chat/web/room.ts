import { type Channel, type Chat, type Posted, Undeliverable } from "../../commands/chat.js";
import type { SentFile, View } from "../../commands/view.js";
import { newId } from "../../core/ids.js";
import { type Envelope, messageHtml } from "./message-html.js";

/** What a page is told: a message as it now is, or with no `html`, that it has gone. */
export interface Change {
  readonly id: string;
  readonly html?: string;
}

interface Message extends Envelope {
  readonly html: string;
  readonly file?: SentFile;
}

interface Watcher {
  readonly user: string;
  tell(change: Change): void;
}

const KEPT_MESSAGES = 100;

function canSee(user: string, { onlyFor = user }: Envelope): boolean {
  return onlyFor === user;
}

/** The playground's one channel: its recent messages, and the pages that are watching it. */
export class Room implements Chat {
  readonly frameMs = 700;
  readonly forgetful = true;
  readonly watchers = new Set<Watcher>();
  readonly #messages = new Map<string, Message>();

  /** Oldest first. */
  seenBy(user: string): Change[] {
    const seen = [...this.#messages.values()].filter((message) => canSee(user, message));
    return seen.map(({ id, html }) => ({ id, html }));
  }

  shows(user: string, messageId: string): boolean {
    const message = this.#messages.get(messageId);
    return message !== undefined && canSee(user, message);
  }

  /** Removes a message, if it is this user's alone. */
  dismiss(user: string, messageId: string): void {
    if (this.#messages.get(messageId)?.onlyFor === user) this.#drop(messageId);
  }

  fileOf(messageId: string): SentFile | undefined {
    return this.#messages.get(messageId)?.file;
  }

  async post(
    _channel: Channel,
    view: View,
    address: Pick<Envelope, "onlyFor" | "cause"> = {},
  ): Promise<string> {
    const envelope = { ...address, id: newId(), sentAt: Date.now() };
    this.#put({ ...envelope, html: await messageHtml(envelope, view), file: view.file });
    const [oldest] = this.#messages.keys();
    if (this.#messages.size > KEPT_MESSAGES) this.#drop(oldest);
    return envelope.id;
  }

  async edit({ messageId }: Posted, view: View): Promise<void> {
    const message = this.#messages.get(messageId);
    const html = message && (await messageHtml(message, view));
    if (!html || !this.#messages.has(messageId)) throw new Undeliverable("message");
    this.#put({ ...message, html, file: view.file });
  }

  async remove({ messageId }: Posted): Promise<void> {
    this.#drop(messageId);
  }

  #put(message: Message): void {
    this.#messages.set(message.id, message);
    this.#announce(message, message.html);
  }

  #drop(messageId: string): void {
    const message = this.#messages.get(messageId);
    this.#messages.delete(messageId);
    if (message) this.#announce(message);
  }

  #announce(message: Envelope, html?: string): void {
    for (const { user, tell } of this.watchers) {
      if (canSee(user, message)) tell({ id: message.id, html });
    }
  }
}
