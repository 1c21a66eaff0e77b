import { z } from "zod";
import { Refusal } from "../../core/refusal.js";
import { catalogue } from "../../core/text.js";
import type { RecordKind } from "../../store/store.js";
import type { Arena, MatchRef } from "../arena.js";
import type { Guild } from "../guild.js";
import { insist } from "../insist.js";
import type { Match, Result } from "../match.js";
import { storedAt } from "./rankings.js";
import { CAREER, type Posting, seasonOf } from "./records.js";
import { Recount, ratedPostings } from "./recount.js";

/** The guild's games stand still during a recount, so it is kept short. */
const MOST_RECOUNTED = 10_000;

/** The id of the match being voided. Once this is written, the voiding will be seen through. */
const VOIDING: RecordKind<string> = { name: "voiding", version: 1, schema: z.string() };

const say = catalogue("voiding", {
  stillGoing: "That game is still going. To call it off, use `/gameadmin abort`.",
  noResult: "That game has no result to void.",
  tooOld: "More than {{limit}} later results depend on that one, so it can no longer be voided.",
});

export function requireResult({ result }: Match): void {
  if (!result) throw new Refusal(say("stillGoing"));
  if (result.void) throw new Refusal(say("noResult"));
}

function voided(match: Match): Match {
  const { endedAt } = match.result as Result;
  const struck = (posting: Posting): Posting => ({
    ...posting,
    entry: { ...posting.entry, result: "void", points: 0, rating: undefined },
  });
  const result = { winner: null, reason: "voided", void: true, endedAt };
  return { ...match, result, postings: match.postings?.map(struck) };
}

/** Strikes results out, leaving ratings, records and histories as if they had never been played. */
export class Voiding {
  constructor(
    private readonly arena: Arena,
    /** A crash at the wrong moment can swallow this. */
    private readonly onVoided: (match: Match) => void,
  ) {
    arena.on("resumed", (guildId) => insist(arena.background, () => this.finish(guildId)));
  }

  /** Gives how many later results were worked out again. */
  async strike(ref: MatchRef): Promise<number> {
    const { store, rankings, background } = this.arena;
    await this.arena.match(ref);
    try {
      return await this.arena.amend(ref.guildId, async (guild) => {
        await this.#finish(guild);
        const match = await guild.find(ref.id);
        if (!match) throw new Refusal(say("noResult"));
        requireResult(match);
        const recount = await Recount.without(rankings, guild, match, MOST_RECOUNTED);
        if (!recount) throw new Refusal(say("tooOld", { limit: { number: MOST_RECOUNTED } }));
        await store.set(VOIDING, [guild.id], match.id);
        await this.#write(guild, match, recount);
        return recount.matches.length;
      });
    } catch (error) {
      if (!(error instanceof Refusal))
        background.run(insist(background, () => this.finish(ref.guildId)));
      throw error;
    }
  }

  /** Sees through the voiding that a crash or a failed write cut short, if there is one. */
  finish(guildId: string): Promise<void> {
    return this.arena.amend(guildId, (guild) => this.#finish(guild));
  }

  async #finish(guild: Guild): Promise<void> {
    const { store, rankings } = this.arena;
    const id = await store.get(VOIDING, [guild.id]);
    if (id === undefined) return;
    const match = await guild.find(id);
    if (!match) return store.delete(VOIDING, [guild.id]);
    await this.#write(guild, match, (await Recount.without(rankings, guild, match)) as Recount);
  }

  async #write(guild: Guild, struck: Match, { matches, tallies }: Recount): Promise<void> {
    const { store, rankings } = this.arena;
    for (const match of [voided(struck), ...matches]) {
      await guild.rewrite(match);
      for (const posting of match.postings ?? []) await rankings.enter(guild.id, posting);
    }
    const [rated] = ratedPostings(struck);
    if (rated) {
      const season = seasonOf(rated.career);
      for (const [player, { botPoints }] of tallies) {
        const career = await rankings.career(guild.id, struck.game, player);
        if (seasonOf(career) !== season) continue;
        await store.set(CAREER, [guild.id, struck.game, player], { ...career, botPoints });
      }
      await rankings.restate(
        storedAt([guild.id, struck.game, rated.ranking.division], season),
        new Map(tallies.values().map(({ slot, standing }) => [slot, standing])),
      );
    }
    await store.delete(VOIDING, [guild.id]);
    this.onVoided(struck);
  }
}
