import type { Arena } from "../../arena/arena.js";
import { DIRECT_MESSAGES, type Match, seatOf } from "../../arena/match.js";
import type { Custodian } from "../../arena/privacy/custodian.js";
import type { Duty } from "../../arena/settings/layer.js";
import type { Policy } from "../../arena/settings/policy.js";
import { Refusal } from "../../core/refusal.js";
import { catalogue, type Text } from "../../core/text.js";
import type { Argument, Origin } from "../chat.js";
import { say as sayOfCommands } from "../messages.js";
import { channelList, roleList } from "./mentions.js";

const say = catalogue("gate", {
  allOff: "Games are turned off here.",
  gameOff: "{{game}} is turned off here.",
  gamesElsewhere: "Games are not played in this channel. Go to {{channels}}.",
  gameElsewhere: "{{game}} is not played in this channel. Go to {{channels}}.",
  gamesNeedRole: "Playing here takes the role {{roles}}.",
  gameNeedsRole: "Playing {{game}} here takes the role {{roles}}.",
  beingDeleted: "Your data is being deleted. Try again when that is done.",
  dutyOfManagers:
    "Only members with Manage Server may do that here. They can change that with `/gameadmin access`.",
  dutyNeedsRole: "This needs the Manage Server permission, or the role {{roles}}.",
});

/** Who may use a command, and where. */
export interface Access {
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
}

/** What a guild's settings allow the caller of one request. Each check throws a `Refusal`. */
export class Gate {
  private constructor(
    private readonly arena: Arena,
    private readonly custodian: Custodian,
    private readonly caller: Origin,
    readonly policy: Policy,
  ) {}

  static async of(arena: Arena, custodian: Custodian, caller: Origin): Promise<Gate> {
    return new Gate(arena, custodian, caller, await arena.settings.of(caller.guildId));
  }

  /** All that can be told of a command before it runs, or while it is being typed. */
  async checkCommand(action: Access, args: Readonly<Record<string, Argument>>): Promise<void> {
    if (action.guildOnly && this.caller.guildId === DIRECT_MESSAGES) {
      throw new Refusal(sayOfCommands("guildOnly"));
    }
    if (action.managersOnly) this.requireManager();
    if (action.duty) this.require(action.duty);
    for (const [name, value] of Object.entries(args)) this.#checkSize(name, value);
    if (action.ungated) return;
    const game = action.game ?? `${args.game}`.trim().toLowerCase();
    if (this.arena.games.ids.includes(game)) this.admit(game);
    else await this.#checkWelcome((match) => this.#isHere(match) || this.#isAnyPlayedHere());
  }

  /** A control is where its message is, so one that starts something must also `admit` its game. */
  async checkPress([id = ""]: readonly string[] = []): Promise<void> {
    const { guildId, member } = this.caller;
    // Everyone's direct messages share a guild, but none is another's to see.
    const match = guildId === DIRECT_MESSAGES && (await this.arena.find({ guildId, id }));
    if (match && match.hostId !== member.id) throw new Refusal(sayOfCommands("unknownControl"));
    await this.#checkWelcome(() => true);
  }

  /** The caller may begin something with this game, here. */
  admit(game: string): void {
    const { guildId, member } = this.caller;
    if (this.custodian.isErasing(guildId, member.id)) throw new Refusal(say("beingDeleted"));
    const objection = this.#objectionTo(game);
    if (objection) throw new Refusal(objection);
  }

  /** A match's board may be brought here. It may always stay where it is. */
  admitBoard(match: Pick<Match, "game" | "channelId">): void {
    const objection = !this.#isHere(match) && this.#objectionToPlace(match.game);
    if (objection) throw new Refusal(objection);
  }

  requireManager(): void {
    if (!this.caller.isManager) throw new Refusal(sayOfCommands("managersOnly"));
  }

  require(duty: Duty): void {
    const holders = this.policy.holders(duty);
    const roles = typeof holders === "string" ? [] : holders;
    if (holders === "everyone" || this.#hasAny(roles)) return;
    if (roles.length === 0) throw new Refusal(say("dutyOfManagers"));
    throw new Refusal(say("dutyNeedsRole", { roles: roleList(roles, "or") }));
  }

  /** Why the caller cannot play this game here, if they cannot. */
  #objectionTo(gameId: string): Text | undefined {
    const game = this.arena.games.get(gameId).game.name;
    if (!this.policy.offers(gameId)) return say("gameOff", { game });
    const objection = this.#objectionToPlace(gameId);
    const { roles } = this.policy.rules(gameId);
    if (objection || this.#isOpen(roles) || this.#hasAny(roles)) return objection;
    return say("gameNeedsRole", { game, roles: roleList(roles, "or") });
  }

  #objectionToPlace(gameId: string): Text | undefined {
    const { channels } = this.policy.rules(gameId);
    const { channelId, parentId = channelId } = this.caller;
    if (this.#isOpen(channels) || channels.includes(channelId) || channels.includes(parentId)) {
      return undefined;
    }
    const game = this.arena.games.get(gameId).game.name;
    return say("gameElsewhere", { game, channels: channelList(channels, "or") });
  }

  /** A game that is going can be finished whatever has been changed, or its clock would lose it. */
  async #checkWelcome(excuses: (own: Match) => boolean): Promise<void> {
    const { guildId, member } = this.caller;
    const offered = this.arena.games.ids.filter((game) => this.policy.offers(game));
    if (offered.some((game) => !this.#objectionTo(game))) return;
    const isOwn = (match: Match): boolean =>
      seatOf(match, member.id) !== undefined || match.hostId === member.id;
    if ((await this.arena.live(guildId)).filter(isOwn).some(excuses)) return;
    if (offered.length === 0) throw new Refusal(say("allOff"));
    const here = offered.filter((game) => !this.#objectionToPlace(game));
    const all = (games: readonly string[], list: "channels" | "roles"): string[] => [
      ...new Set(games.flatMap((game) => this.policy.rules(game)[list])),
    ];
    throw new Refusal(
      here.length === 0
        ? say("gamesElsewhere", { channels: channelList(all(offered, "channels"), "or") })
        : say("gamesNeedRole", { roles: roleList(all(here, "roles"), "or") }),
    );
  }

  #checkSize(name: string, value: Argument): void {
    const { textLength, fileBytes } = this.arena.limits;
    if (typeof value === "string" && value.length > textLength) {
      throw new Refusal(sayOfCommands("textTooLong", { name: { code: name }, limit: textLength }));
    }
    if (typeof value === "object" && "size" in value && value.size > fileBytes) {
      throw new Refusal(sayOfCommands("fileTooLarge", { limit: fileBytes / 1000 }));
    }
  }

  #isHere({ channelId }: Pick<Match, "channelId">): boolean {
    return channelId === this.caller.channelId;
  }

  #isAnyPlayedHere(): boolean {
    return this.arena.games.ids.some((game) => !this.#objectionToPlace(game));
  }

  /** Direct messages have neither channels nor roles to tell apart. */
  #isOpen(list: readonly string[]): boolean {
    return list.length === 0 || this.caller.guildId === DIRECT_MESSAGES;
  }

  #hasAny(roles: readonly string[]): boolean {
    const { isManager, roles: own = [] } = this.caller;
    return isManager || roles.some((role) => own.includes(role));
  }
}
