/** What the loopback Discord keeps and is sent. Fields in snake case are Discord's own. */

export interface User {
  readonly id: string;
  readonly username: string;
  readonly manager?: boolean;
  readonly roles?: readonly (string | { readonly id: string })[];
  readonly locale?: string;
}

export interface Channel {
  readonly id: string;
  readonly type: number;
  readonly guildId: string | null;
  readonly parentId?: string;
  canView: boolean;
  canAttach: boolean;
  canThread: boolean;
  archived?: boolean;
}

export interface Control {
  readonly type: number;
  readonly custom_id: string;
  readonly label?: string;
  readonly placeholder?: string;
  readonly disabled?: boolean;
  readonly options?: readonly { readonly label: string; readonly value: string }[];
}

export interface Row {
  readonly components: readonly Control[];
}

export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface Message {
  readonly id: string;
  readonly channel_id: string;
  readonly nonce?: string;
  /** The one user who sees it. */
  readonly onlyFor?: string;
  /** Every content that it has had. */
  readonly versions: string[];
  content: string;
  components: readonly Row[];
  attachments: { readonly id: string; bytes?: Uint8Array }[];
  /** True from a deferred reply until its first edit. */
  placeholder?: boolean;
}

/** A command, a subcommand, an option or a choice. */
export interface CommandPart {
  readonly name: string;
  readonly type?: number;
  readonly description?: string;
  readonly description_localizations?: Readonly<Record<string, string>> | null;
  readonly value?: string | number;
  readonly required?: boolean;
  readonly autocomplete?: boolean;
  readonly options?: readonly CommandPart[];
  readonly choices?: readonly CommandPart[];
}

/** The fields of every route's body. A bot may leave out any of them. */
export interface Body extends Partial<CommandPart> {
  readonly content?: string;
  readonly components?: readonly Row[];
  readonly attachments?: readonly { readonly id: string; readonly description?: string }[];
  readonly allowed_mentions?: { readonly parse?: string[]; readonly users?: string[] };
  readonly flags?: number;
  readonly nonce?: string;
  readonly enforce_nonce?: boolean;
  readonly auto_archive_duration?: number;
  readonly data?: Body;
}

export interface Call {
  readonly method: string;
  readonly path: string;
  readonly query: URLSearchParams;
  readonly files: Upload[];
  body: Body;
}

export interface Interaction {
  readonly id: string;
  readonly type: 2 | 3 | 4;
  readonly channelId: string;
  readonly userId: string;
  readonly sentAt: number;
  readonly pressed?: Message;
  readonly replies: Message[];
  answer?: { readonly type: number; readonly data: Body; readonly afterMs: number };
  original?: Message;
  expired?: boolean;
  /** Set by a test that has made the bot send its answer again. */
  retried?: boolean;
  onAnswer?(): void;
}
