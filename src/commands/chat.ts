import type { Member } from "../arena/player.js";
import type { OptionValue } from "../games/options.js";
import type { View } from "./view.js";

export interface Channel {
  readonly guildId: string;
  readonly channelId: string;
}

export interface Posted extends Channel {
  readonly messageId: string;
}

/** A member named in an option. `isBot` marks the account of a program. */
export interface NamedMember extends Member {
  readonly isBot?: boolean;
}

/** A file that a member attached. Nothing is fetched until its bytes are asked for. */
export interface Upload {
  readonly name: string;
  readonly size: number;
  bytes(): Promise<Uint8Array>;
}

export type Argument = OptionValue | NamedMember | Upload;

/** Who is asking, and where. */
export interface Origin extends Channel {
  readonly member: Member;
  /** Whether the member has Manage Server, or this chat's equal of it. */
  readonly isManager: boolean;
  /** The ids of the member's roles, in a chat that has roles. */
  readonly roles?: readonly string[];
  /** In a thread, the channel that it belongs to. */
  readonly parentId?: string;
  /** The language that the member's app is set to, as a BCP 47 tag. */
  readonly locale?: string;
}

export interface CommandRequest extends Origin {
  /** The command's name, then its subcommand's if it has any. */
  readonly path: readonly string[];
  /** Options other than members and files may be given as text. */
  readonly args: Readonly<Record<string, Argument>>;
}

export interface PressRequest extends Origin {
  readonly messageId: string;
  readonly pressed: string;
  /** The item chosen, if a menu was pressed. */
  readonly value?: string;
  /** Whether only the member sees the message. A chat whose messages outlive the process must say. */
  readonly isPrivate?: boolean;
}

export type Request = CommandRequest | PressRequest;

/** How a chat answers one request. Calls after the first become follow-ups. */
export interface Responder {
  /** Sends a new message, which only the member sees if it is private, and gives its id. */
  reply(view: View, options: { readonly private: boolean }): Promise<string>;
  /** Replaces the message whose control was pressed. */
  update(view: View): Promise<void>;
}

/** How a chat shows what no request is waiting for: a bot's move, a fallen flag. */
export interface Chat {
  /** The least time between a showdown's frames, in milliseconds. At 0 it runs at full speed. */
  readonly frameMs: number;
  /** True if its messages end with the process, so that a restart shows every live board again. */
  readonly forgetful?: boolean;
  /** Gives the new message's id. */
  post(channel: Channel, view: View): Promise<string>;
  edit(message: Posted, view: View): Promise<void>;
  remove(message: Posted): Promise<void>;
  /** Opens a public thread in a channel and gives its id, or nothing where none can be opened. */
  openThread?(channel: Channel, name: string): Promise<string | undefined>;
  /** False while members cannot get through, which stops the clocks. */
  reachable?(): boolean;
}

/**
 * A delivery that trying again will not mend. `message`: the message cannot be edited, but a new
 * one may get through. `channel`: nothing can be shown there. Any other error is tried again.
 */
export class Undeliverable extends Error {
  override readonly name = "Undeliverable";

  constructor(
    readonly lost: "message" | "channel",
    options?: ErrorOptions,
  ) {
    super(`The ${lost} is gone or closed to the bot.`, options);
  }
}
