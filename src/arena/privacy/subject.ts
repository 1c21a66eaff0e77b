import type { Address, Store } from "../../store/store.js";
import { EngineShelf, isUpload, type UploadedEngine } from "../engines/shelf.js";
import type { Match } from "../match.js";
import { type Player, playerKey } from "../player.js";

/** The records that may hold this text as a whole value, in one guild or in all. */
export function recordsNaming(
  store: Store,
  names: readonly string[],
  guildId?: string,
): Promise<Address[]> {
  return store.mentioning(
    names.map((name) => JSON.stringify(name)),
    guildId,
  );
}

/** A member in one guild, with the engines that they have uploaded there. */
export class Subject {
  private constructor(
    readonly guildId: string,
    readonly memberId: string,
    /** Every stored version. */
    readonly engines: readonly UploadedEngine[],
    /** An engine's results are filed by name, so a name that another has taken up is theirs. */
    private readonly named: readonly UploadedEngine[],
  ) {}

  static async of(store: Store, guildId: string, memberId: string): Promise<Subject> {
    const shelf = new EngineShelf(store);
    const own = (await shelf.versions(guildId)).filter(({ owner }) => owner.id === memberId);
    const others = (await shelf.list(guildId)).filter(({ owner }) => owner.id !== memberId);
    const named = own.filter(({ name }) => others.every((other) => other.name !== name));
    return new Subject(guildId, memberId, own, named);
  }

  /** Every record that has anything of theirs in it, among others. */
  records(store: Store): Promise<Address[]> {
    const names = new Set([
      this.memberId,
      ...this.engines.flatMap(({ botId, name }) => [botId, name]),
    ]);
    return recordsNaming(store, [...names], this.guildId);
  }

  /** Whether results filed under this key are the member's, or those of an engine of theirs. */
  isFiledAs(game: string, key: string): boolean {
    const isIt = (engine: UploadedEngine): boolean =>
      engine.game === game &&
      playerKey({ kind: "bot", id: engine.botId, name: engine.name }) === key;
    return key === this.memberId || this.named.some(isIt);
  }

  is(game: string, player: Player | null): boolean {
    if (!player || (player.kind === "bot" && !isUpload(player.id))) return false;
    return this.isFiledAs(game, playerKey(player));
  }

  isSeatedIn({ game, seats }: Match): boolean {
    return seats.some((player) => this.is(game, player));
  }

  isNamedIn(match: Match): boolean {
    return match.hostId === this.memberId || this.isSeatedIn(match);
  }

  /** Whether a live match cannot go on without them. A tournament's can without its organiser. */
  isNeededIn(match: Match): boolean {
    const usesEngine = this.engines.some(({ botId }) =>
      match.seats.some((player) => player?.id === botId),
    );
    return usesEngine || (match.tournamentId ? this.isSeatedIn(match) : this.isNamedIn(match));
  }
}
