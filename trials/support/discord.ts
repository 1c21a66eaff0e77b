import type {
  Body,
  Call,
  Control,
  Message,
  Interaction as Sent,
  User,
} from "../../test/support/discord/records.js";
import { DiscordServer } from "../../test/support/discord/server.js";

export type { Control, Message };

export interface Interaction extends Sent {
  /** The first board that it was answered with, at once or after a deferral. */
  shown?: Shown;
}

/** The state of a match that a message shows, as its controls carry it. */
export interface Shown {
  readonly matchId: string;
  readonly revision: number;
}

export function controlsOf({ components = [] }: Body): Control[] {
  return components.flatMap((row) => row.components);
}

export function shownBy(message: Body): Shown | undefined {
  const [, matchId, revision] = controlsOf(message)[0]?.custom_id.split("|") ?? [];
  const isBoard = matchId !== undefined && message.content?.includes(`game ${matchId}`);
  return isBoard ? { matchId, revision: Number(revision) } : undefined;
}

const UPDATE_MESSAGE = 7;
/** What the loopback server holds against a bot whose answer a trial has itself cut off. */
const UNANSWERED = /unanswered|answered late|answered twice/;

/** The loopback Discord, noting which match each message shows and keeping no pictures. */
export class Discord {
  /** By match id, the public message that was last written for it. */
  readonly boards = new Map<string, Message>();
  /** By the name of a table's first member, the id of their newest match. */
  readonly newest = new Map<string, string>();
  /** Told whenever everyone is shown a board. */
  onShown = (_shown: Shown, _message: Message): void => {};

  private constructor(readonly server: DiscordServer) {
    const write = server.write.bind(server);
    server.write = (message, call, isEdit) => this.#note(write(message, call, isEdit), call);
    const callback = server.callback.bind(server);
    server.callback = (call, token) => {
      const result = callback(call, token);
      const interaction = server.interactions.get(token) as Interaction;
      if (call.body.type === UPDATE_MESSAGE) interaction.shown = shownBy(call.body.data ?? {});
      // This process times the answers. Kept, their bodies would lengthen its collections, and so those times.
      Object.assign(interaction, {
        answer: { ...interaction.answer, data: {} },
        onAnswer: undefined,
      });
      return result;
    };
  }

  static async start(afterwards: (cleanUp: () => unknown) => void): Promise<Discord> {
    const server = await DiscordServer.start();
    afterwards(() => server.close());
    return new Discord(server);
  }

  /** Discord's rules that the bot has broken, other than by the timing of its answers. */
  get brokenRules(): string[] {
    return this.server.violations.map(String).filter((fault: string) => !UNANSWERED.test(fault));
  }

  /** Labels can repeat, so the server is shown only the control that is meant. */
  press(
    member: User,
    message: Message,
    control: Control,
    label = control.label,
  ): Promise<Interaction> {
    const narrowed = { ...message, components: [{ components: [control] }] };
    return this.server.press(member, narrowed, label, { pressed: message });
  }

  #note(message: Message, { path = "" }: Partial<Call>): Message {
    this.server.calls.length = 0;
    message.versions.length = 0;
    const shown = shownBy(message);
    if (!shown) return message;
    for (const attachment of message.attachments) attachment.bytes = undefined;
    if (message.onlyFor) return message;
    const [host] = /first\d+/.exec(message.content) ?? [];
    if (host && !this.boards.has(shown.matchId)) this.newest.set(host, shown.matchId);
    this.boards.set(shown.matchId, message);
    const answered: Interaction | undefined = this.server.interactions.get(path.split("/")[2]);
    if (answered) answered.shown ??= shown;
    this.onShown(shown, message);
    return message;
  }
}
