import type { Address } from "../../store/store.js";
import type { Arena } from "../arena.js";
import { EngineLogs } from "../engines/logs.js";
import { EngineShelf } from "../engines/shelf.js";
import { MATCH, type Match } from "../match.js";
import { hasGames, STANDING } from "../rankings/records.js";
import { byTournament } from "../tournaments/erasure.js";
import { Ledger } from "../tournaments/ledger.js";
import { rowsOf } from "./erase.js";
import { recordsNaming, Subject } from "./subject.js";

type Entry = Readonly<Record<string, unknown>>;

/** What one guild holds about a member. `docs/data.md` describes the entries. */
export interface GuildDossier {
  readonly guildId: string;
  readonly language?: string;
  readonly standings: readonly Entry[];
  readonly matches: readonly Entry[];
  readonly tournaments: readonly Entry[];
  readonly engines: readonly Entry[];
}

/** Plain JSON. Times are in milliseconds since 1970. */
export interface MemberExport {
  readonly memberId: string;
  readonly exportedAt: number;
  readonly guilds: readonly GuildDossier[];
}

/** Plain JSON: every record of a guild, as it is stored. */
export interface GuildExport {
  readonly guildId: string;
  readonly exportedAt: number;
  readonly records: readonly (Address & { readonly record: unknown })[];
}

function matchEntry(subject: Subject, match: Match): Entry {
  const { id, game, channelId, tournamentId, status, createdAt, startedAt, result } = match;
  const { setup, moves, movers, helped, unrated } = match;
  const own = match.postings?.filter(({ player }) => subject.isFiledAs(game, player));
  return {
    ...{ id, game, channelId, tournamentId, status, createdAt, startedAt, result, unrated, helped },
    startedByYou: match.hostId === subject.memberId,
    // Of others it gives only what the board showed.
    players: match.seats.map(
      (player) =>
        player && {
          name: player.name,
          bot: player.kind === "bot",
          yours: subject.is(game, player),
        },
    ),
    clock: match.clock.control,
    // The seed and the moves of a game that is going would give away what it hides.
    ...(status === "over" && { setup, moves, movers }),
    history: own?.map(({ entry, career }) => ({ ...entry, botPoints: career.botPoints })),
  };
}

async function matchesOf(
  arena: Arena,
  subject: Subject,
  records: readonly Address[],
): Promise<Entry[]> {
  const matches: Match[] = [];
  for (const { key } of records.filter(({ kind }) => kind === MATCH.name)) {
    const match = await arena.store.get(MATCH, key);
    if (match && subject.isNamedIn(match)) matches.push(match);
  }
  return matches
    .sort((a, b) => a.createdAt - b.createdAt)
    .map((match) => matchEntry(subject, match));
}

async function standingsOf(
  arena: Arena,
  subject: Subject,
  records: readonly Address[],
): Promise<Entry[]> {
  const standings: Entry[] = [];
  for (const page of records.filter(({ kind }) => kind === STANDING.name)) {
    const [table, season = 1] = page.key[2].split("-");
    for (const row of (await rowsOf(arena, subject, page)).values().filter(hasGames)) {
      standings.push({ game: page.key[1], table, season: Number(season), ...row });
    }
  }
  return standings;
}

async function tournamentsOf(
  arena: Arena,
  { guildId, memberId }: Subject,
  records: readonly Address[],
): Promise<Entry[]> {
  const tournaments: Entry[] = [];
  for (const id of byTournament(records).keys()) {
    const ledger = await Ledger.load(arena, { guildId, id });
    const { name, game, status, organiser } = ledger.head;
    const isTheirs = ({ ownerId }: { readonly ownerId?: string }): boolean => ownerId === memberId;
    const [signUps, entries] = [
      (await ledger.signUps()).filter(isTheirs),
      ledger.entrants.filter(isTheirs),
    ];
    const organisedAs = organiser.id === memberId ? organiser.name : undefined;
    const checkedInFor = ledger.boards
      .flatMap(({ games }) => games)
      .flatMap(({ matchId, present }) => (present?.includes(memberId) ? matchId : []));
    if (organisedAs === undefined && signUps.length + entries.length === 0) continue;
    tournaments.push({ id, name, game, status, organisedAs, signUps, entries, checkedInFor });
  }
  return tournaments;
}

async function enginesOf({ store }: Arena, { guildId, engines }: Subject): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const engine of engines) {
    const code = Buffer.from(await new EngineShelf(store).code(guildId, engine));
    const log = await new EngineLogs(store).read(guildId, engine);
    entries.push({ ...engine, log, base64: code.toString("base64") });
  }
  return entries;
}

/** The records that may be about a member, by guild. */
export async function tracesOf(
  { store }: Arena,
  memberId: string,
  guildId?: string,
): Promise<Map<string, Address[]>> {
  return Map.groupBy(await recordsNaming(store, [memberId], guildId), ({ key }) => key[0]);
}

/** Only reads, so it works for the guilds of any shard. */
export async function exportMember(
  arena: Arena,
  memberId: string,
  only?: string,
): Promise<MemberExport> {
  const guilds: GuildDossier[] = [];
  for (const [guildId, traces] of await tracesOf(arena, memberId, only)) {
    const subject = await Subject.of(arena.store, guildId, memberId);
    const records = subject.engines.length > 0 ? await subject.records(arena.store) : traces;
    const language = await arena.languages.choiceOf(guildId, memberId);
    const lists = {
      standings: await standingsOf(arena, subject, records),
      matches: await matchesOf(arena, subject, records),
      tournaments: await tournamentsOf(arena, subject, records),
      engines: await enginesOf(arena, subject),
    };
    if (language || Object.values(lists).some(({ length }) => length > 0))
      guilds.push({ guildId, language, ...lists });
  }
  return { memberId, exportedAt: Date.now(), guilds };
}

export async function exportGuild({ store }: Arena, guildId: string): Promise<GuildExport> {
  const records: GuildExport["records"][number][] = [];
  for (const address of await store.addressesOf(guildId)) {
    const record = await store.unchecked(address);
    if (record !== undefined) records.push({ ...address, record });
  }
  return { guildId, exportedAt: Date.now(), records };
}
