/** The parts that tell one record from the others of its kind. The guild comes first. */
export type Key = readonly (string | number)[];

/** Where a record is: the name of its kind, and its key. */
export interface Address {
  readonly kind: string;
  readonly key: readonly string[];
}

export const PREFIX = "goldstone:";
/** The first string that sorts after every key. */
export const PAST_PREFIX = "goldstone;";
/** Present from the first write of a restore to its last. */
export const RESTORING = `${PREFIX}restoring`;

/** The only kinds whose keys do not begin with a guild. */
const OF_NO_GUILD: readonly string[] = ["pulse", "discord-commands", "erasure", "erasure-bell"];

/** Half of a surrogate pair, as a member may send, cannot be percent-encoded. */
export function encoded(part: string | number): string {
  return encodeURIComponent(`${part}`.toWellFormed());
}

export function keyText(kind: string, key: Key): string {
  return PREFIX + [kind, ...key.map(encoded)].join(":");
}

export function addressOf(text: string): Address {
  const [kind, ...key] = text.slice(PREFIX.length).split(":");
  return { kind, key: key.map(decodeURIComponent) };
}

/** The guild that a key belongs to, if any. */
export function guildOf(text: string): string | undefined {
  const { kind, key } = addressOf(text);
  return OF_NO_GUILD.includes(kind) ? undefined : key[0];
}
