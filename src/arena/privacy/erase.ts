import { PAGE_SIZE, PagedList } from "../../store/paged-list.js";
import type { Address } from "../../store/store.js";
import type { Arena } from "../arena.js";
import { EngineLogs, LOG } from "../engines/logs.js";
import { EngineShelf } from "../engines/shelf.js";
import { MATCH } from "../match.js";
import { CAREER, HISTORY_ENTRY, STANDING, type Standing, vacant } from "../rankings/records.js";
import { erased } from "./erased.js";
import { endMatch, eraseFromMatch } from "./matches.js";
import { Subject } from "./subject.js";

/** A feature that holds records, or has work under way, of its own. Each step may be repeated. */
export interface Keeper {
  /** Takes a member out of those of these records that are its own, and says if they were in any. */
  erase?(subject: Subject, records: readonly Address[]): Promise<boolean>;
  /** Stops whatever would write to a guild that is about to be deleted. */
  clear?(guildId: string): Promise<unknown>;
}

/** Play goes on during a deletion, so it is repeated until it finds nothing more. */
const MOST_PASSES = 5;

/** The rows on a page of a table that are the member's or their engines', by slot. */
export async function rowsOf(
  arena: Arena,
  subject: Subject,
  { key }: Address,
): Promise<Map<number, Standing>> {
  const start = Number(key[3]) * PAGE_SIZE;
  const page = await new PagedList(arena.store, STANDING).slice(
    key.slice(0, 3),
    start,
    start + PAGE_SIZE,
  );
  const slots = page.map((row, index) => [start + index, row] as const);
  return new Map(slots.filter(([, row]) => subject.isFiledAs(key[1], row.id)));
}

/** Whether a record is filed under the member, and holds nobody else's. */
function isOwnRecord(subject: Subject, { kind, key }: Address): boolean {
  if (kind === CAREER.name || kind === HISTORY_ENTRY.name) return subject.isFiledAs(key[1], key[2]);
  return kind === LOG.name && key[1] === subject.memberId;
}

/** Takes the member out of what they share with others, and says if they were in any of it. */
async function eraseShared(
  arena: Arena,
  keepers: readonly Keeper[],
  subject: Subject,
  records: readonly Address[],
): Promise<boolean> {
  const { guildId, memberId } = subject;
  let found = false;
  // Tournaments come first, or they would call the member to another game.
  for (const keeper of keepers) found = (await keeper.erase?.(subject, records)) || found;
  for (const match of await arena.live(guildId)) {
    if (subject.isNeededIn(match)) await endMatch(arena, match, memberId);
  }
  for (const { key } of records.filter(({ kind }) => kind === MATCH.name)) {
    found =
      (await arena.amend(guildId, (guild) => eraseFromMatch(arena, guild, subject, key[1]))) ||
      found;
  }
  return found;
}

/** The engines go last, since they are how their results are known to be the member's. */
async function eraseOwn(
  arena: Arena,
  subject: Subject,
  records: readonly Address[],
): Promise<void> {
  const { store, rankings, languages } = arena;
  const { guildId, memberId, engines } = subject;
  const own = (await store.addressesOf(guildId)).filter((each) => isOwnRecord(subject, each));
  await arena.amend(guildId, async () => {
    for (const page of records.filter(({ kind }) => kind === STANDING.name)) {
      const slots = [...(await rowsOf(arena, subject, page)).keys()];
      const blanks = new Map(slots.map((slot) => [slot, vacant(erased().id)]));
      if (blanks.size > 0) await rankings.restate(page.key.slice(0, 3), blanks);
    }
    for (const { kind, key } of own) await store.delete({ name: kind }, key);
  });
  rankings.forget(guildId);
  await languages.choose(guildId, memberId, undefined);
  if (engines.length === 0) return;
  await new EngineShelf(store).purge(
    guildId,
    engines.map(({ botId }) => botId),
  );
  // An engine that was playing writes its log as it closes.
  for (const engine of engines) await new EngineLogs(store).clear(guildId, engine);
}

/** Deletes all that a guild holds about a member. Cut short anywhere, it can be done again. */
export async function eraseMember(
  arena: Arena,
  keepers: readonly Keeper[],
  guildId: string,
  memberId: string,
): Promise<void> {
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const subject = await Subject.of(arena.store, guildId, memberId);
    const records = await subject.records(arena.store);
    if (!(await eraseShared(arena, keepers, subject, records)))
      return eraseOwn(arena, subject, records);
  }
  throw new Error(`New records of a member being deleted keep appearing in ${guildId}.`);
}

/** Deletes every record of a guild. Cut short anywhere, it can be done again. */
export async function eraseGuild(
  arena: Arena,
  keepers: readonly Keeper[],
  guildId: string,
): Promise<void> {
  const { store } = arena;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    for (const keeper of keepers) await keeper.clear?.(guildId);
    for (const match of await arena.live(guildId)) await endMatch(arena, match);
    const wasEmpty = await arena.amend(guildId, async (guild) => {
      if (guild.live.length > 0) return false;
      guild.distrust();
      const records = await store.addressesOf(guildId);
      for (const { kind, key } of records) await store.delete({ name: kind }, key);
      return records.length === 0;
    });
    arena.rankings.forget(guildId);
    await Promise.all([arena.settings.forget(guildId), arena.languages.forgetGuild(guildId)]);
    if (wasEmpty) return;
  }
  throw new Error(`New records keep appearing in ${guildId}, which is being deleted.`);
}
