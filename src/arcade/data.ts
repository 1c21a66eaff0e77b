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
