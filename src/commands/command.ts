import type { Text } from "../core/text.js";
import type { Access, Gate } from "./admin/gate.js";
import type { Args, ArgumentSpec, Named } from "./args.js";
import type { Origin } from "./chat.js";
import type { View } from "./view.js";

/** Handlers speak in `Text`, so the member's language is none of their business. */
export type Caller = Omit<Origin, "locale">;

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

export type CommandOption = ArgumentSpec & {
  /** For a text option: everything worth offering. It is narrowed by what has been typed. */
  suggest?(caller: Caller, args: Args): Promise<readonly Suggestion[]>;
};

export interface Action extends Named, Access {
  readonly options?: readonly CommandOption[];
  /** Only the member sees the answer. */
  readonly private?: boolean;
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
