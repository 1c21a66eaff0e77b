export interface MemberQuery {
  readonly memberId: string;
  /** By default every guild, direct messages included. */
  readonly guildId?: string;
}

/** A mistaken id would match nothing, and a deletion that did nothing would seem to have worked. */
export function idOf(given: unknown, name: string): string {
  if (typeof given === "string" && given !== "") return given;
  throw new TypeError(`${name} must be an id, as a string.`);
}

/** A `guildId` that is null, as discord.js gives in a direct message, must not mean every guild. */
export function idsOf({ memberId, guildId }: MemberQuery): [memberId: string, guildId?: string] {
  return [idOf(memberId, "memberId"), guildId === undefined ? undefined : idOf(guildId, "guildId")];
}
