import type { Guild } from "../guild.js";
import { type Match, playersOf, type Result } from "../match.js";
import { playerKey } from "../player.js";
import { type Account, postingsFor } from "./postings.js";
import type { Rankings } from "./rankings.js";
import {
  type Career,
  type Posting,
  type Ranking,
  type Standing,
  seasonOf,
  vacant,
} from "./records.js";

type Rated = Posting & { readonly ranking: Ranking };

/** How a player stands at some point of the recount. */
export interface Tally {
  readonly slot: number;
  readonly standing: Standing;
  readonly botPoints: Career["botPoints"];
}

export function ratedPostings({ postings = [] }: Match): Rated[] {
  return postings.filter((posting): posting is Rated => posting.ranking !== undefined);
}

function tallyAfter({ career, ranking }: Rated): Tally {
  return { slot: ranking.slot, standing: ranking.standing, botPoints: career.botPoints };
}

/** A match's place among its table's results. */
function turnOf(match: Match): number {
  return ratedPostings(match)[0].ranking.head.revision;
}

/**
 * Works a table out again as if one game had never been played. The change spreads from its players
 * to whoever they have met since, and no further. It starts only from what that change cannot have
 * touched, so it comes to the same whether or not an earlier recount was written, wholly or in part.
 */
export class Recount {
  /** The later matches, with the postings that they should have. */
  readonly matches: Match[] = [];
  /** By player. */
  readonly tallies = new Map<string, Tally>();
  readonly #waiting: Match[] = [];
  readonly #seen = new Set<string>();

  private constructor(
    private readonly rankings: Rankings,
    private readonly guild: Guild,
  ) {}

  /** Reads and writes nothing more once over `most` matches are involved, and gives nothing. */
  static async without(
    rankings: Rankings,
    guild: Guild,
    struck: Match,
    most = Number.POSITIVE_INFINITY,
  ): Promise<Recount | undefined> {
    const recount = new Recount(rankings, guild);
    for (const posting of ratedPostings(struck)) await recount.#involve(posting);
    while (recount.#waiting.length > 0) {
      if (recount.#seen.size > most) return undefined;
      await recount.#replay(recount.#waiting.pop() as Match);
    }
    return recount;
  }

  /** Takes a player back to how they stood before this posting, and lines up their later games. */
  async #involve(from: Rated): Promise<void> {
    const { player, career, entry, ranking } = from;
    if (this.tallies.has(player)) return;
    const all = Number.POSITIVE_INFINITY;
    const history = (await this.rankings.history(this.guild.id, entry.game, player, all)).reverse();
    const ratedIn = (start: number, end?: number): string[] =>
      history.slice(start, end).flatMap((each) => (each.rating === undefined ? [] : each.matchId));
    const sameSeason = async (id?: string): Promise<[Match, Rated] | undefined> => {
      const match = id === undefined ? undefined : await this.guild.find(id);
      const own = match && ratedPostings(match).find((posting) => posting.player === player);
      return own && seasonOf(own.career) === seasonOf(career) ? [match, own] : undefined;
    };

    const before = await sameSeason(ratedIn(0, career.played - 1).at(-1));
    const fresh = { slot: ranking.slot, standing: vacant(player), botPoints: undefined };
    this.tallies.set(player, before ? tallyAfter(before[1]) : fresh);
    for (const id of ratedIn(career.played).filter((each) => !this.#seen.has(each))) {
      const later = await sameSeason(id);
      if (!later) break;
      this.#seen.add(id);
      this.#waiting.push(later[0]);
    }
    this.#waiting.sort((a, b) => turnOf(b) - turnOf(a));
  }

  async #replay(match: Match): Promise<void> {
    const result = match.result as Result;
    const old = ratedPostings(match);
    for (const posting of old) await this.#involve(posting);
    const accounts = playersOf(match).map((player): Account => {
      const posting = old.find((each) => each.player === playerKey(player));
      if (!posting) {
        // A built-in bot, whose rating is fixed, or a player who has left and counts as they did.
        const standing = { ...vacant(""), ...old[0].ranking.against, playedAt: result.endedAt };
        return { career: { played: 0 }, standing };
      }
      const { standing, botPoints } = this.tallies.get(posting.player) as Tally;
      const career = { ...posting.career, played: posting.career.played - 1, botPoints };
      return { career, standing };
    });
    const worked = postingsFor(match, result, accounts, old[0].ranking.head) as Rated[];
    const postings = old.map(({ player, ranking: { head } }) => {
      const posting = worked.find((each) => each.player === player) as Rated;
      return { ...posting, ranking: { ...posting.ranking, head } };
    });
    for (const posting of postings) this.tallies.set(posting.player, tallyAfter(posting));
    this.matches.push({ ...match, postings });
  }
}
