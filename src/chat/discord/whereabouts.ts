import {
  ChannelType,
  type GatewayInteractionCreateDispatchData,
  type Interaction,
} from "discord.js";
import { recent } from "../../core/recent.js";

export interface Standing {
  /** The member's roles. Everyone has the one whose id is the guild's. */
  readonly roles?: readonly string[];
  /** The channel that the thread is in, if the member is in a thread. */
  readonly parentId?: string;
}

const THREADS: readonly ChannelType[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

/**
 * Roles and threads as Discord sends them with each interaction. discord.js passes on only those in
 * its caches, which a host may have turned off, and which never hold a thread closed to the bot.
 */
export class Whereabouts {
  readonly #recent = recent<Standing>(10_000);

  readonly note = (sent: GatewayInteractionCreateDispatchData): void => {
    const { id, guild_id: guildId, member, channel } = sent;
    if (!guildId || !member) return;
    // An ordinary channel's parent is its category.
    const inThread = channel && THREADS.includes(channel.type) && "parent_id" in channel;
    const parentId = (inThread && channel.parent_id) || undefined;
    this.#recent.set(id, { roles: [guildId, ...member.roles], parentId });
  };

  /** Each is given once, and then forgotten. */
  take({ id }: Interaction): Standing {
    const standing = this.#recent.get(id);
    this.#recent.delete(id);
    return standing ?? {};
  }
}
