import type { Member } from "../arena/player.js";
import type { Duty } from "../arena/settings/layer.js";
import type { Text } from "../core/text.js";
import type { OptionSpec } from "../games/options.js";
import type { Gate } from "./admin/gate.js";
import type { Args } from "./args.js";
import type { Channel } from "./chat.js";
import type { View } from "./view.js";

/** Who is asking, and where. */
export interface Caller extends Channel {
  readonly member: Member;
  readonly isManager: boolean;
  readonly roles?: readonly string[];
  readonly parentId?: string;
}

/** A request being handled. A handler answers at least once, or throws a `Refusal`. */
export interface Context extends Caller {
  /** What the guild's settings allow this caller. The desk has checked the command itself. */
  readonly gate: Gate;
  /** Sends a message and gives its id. By default it is private only if the command is. */
  reply(view: View, options?: { readonly private: boolean }): Promise<string>;
}

export interface PressContext extends Context {
  readonly messageId: string;
  /** Replaces the message that was pressed. */
  update(view: View): Promise<void>;
}

/** A name and a value of at most 100 characters each. */
export interface Suggestion<Name extends Text = Text> {
  readonly name: Name;
  readonly value: string;
}

export type CommandOption = (
  | OptionSpec
  | (Named & { readonly kind: "member" })
  | (Named & { readonly kind: "role" })
  | (Named & { readonly kind: "channel" })
  | {
      readonly name: string;
      readonly description: Text;
      readonly kind: "file";
      readonly maxBytes: number;
    }
) & {
  /** Required options come first. */
  readonly required?: boolean;
  /** For a text option: everything worth offering. It is narrowed by what has been typed. */
  suggest?(caller: Caller, args: Args): Promise<readonly Suggestion[]>;
};

interface Named {
  readonly name: string;
  /** At most 100 characters. */
  readonly description: Text;
}

export interface Action extends Named {
  readonly options?: readonly CommandOption[];
  /** Only the member sees the answer. */
  readonly private?: boolean;
  /** Refused in direct messages. */
  readonly guildOnly?: boolean;
  /** Refused to members without Manage Server. */
  readonly managersOnly?: boolean;
  /** Refused to members whom the guild has not given this duty. */
  readonly duty?: Duty;
  /** The game that it is about, if no `game` option says so. */
  readonly game?: string;
  /** Works whatever games, channels and roles the guild has chosen. */
  readonly ungated?: boolean;
  run(context: Context, args: Args): Promise<unknown>;
}

interface CommandGroup extends Named {
  readonly subcommands: readonly Action[];
}

/** A slash command, declared once for every chat. */
export type Command = Action | CommandGroup;

/** Takes the arguments given to `pressId`. They have been to the chat and back, so check them. */
export type PressHandler = (context: PressContext, args: readonly string[]) => Promise<unknown>;

/** Commands that belong together, and the handlers of their controls by name. */
export interface Feature {
  readonly commands: readonly Command[];
  readonly presses?: Readonly<Record<string, PressHandler>>;
  /** The controls that work whatever games, channels and roles the guild has chosen. */
  readonly ungated?: readonly string[];
}
