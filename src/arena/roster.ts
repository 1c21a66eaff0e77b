import { builtInBots } from "../catalog.js";
import { Refusal } from "../core/refusal.js";
import { clipped } from "../core/text.js";
import type { Contestant } from "../engines/contestant.js";
import type { Pool, Urgency } from "../jobs/pool.js";
import type { Model } from "../jobs/think.js";
import type { Games } from "./games.js";
import type { Match } from "./match.js";
import { say } from "./messages.js";
import type { Proposal } from "./new-match.js";
import type { BotPlayer } from "./player.js";

/** Somewhere that bots come from: the catalogue, a guild's models, its uploads. */
export interface BotSource {
  /** The bots that can be seated now. A `name` is what members type, in lower case. */
  list(guildId: string, game: string): Promise<BotPlayer[]>;
  /** The bot ready to play this match, or undefined if it is not from this source. */
  open(bot: BotPlayer, match: Match): Promise<Contestant | undefined>;
  /** Throws a `Refusal` if the bot is from this source and cannot play the game so set up. */
  vet?(bot: BotPlayer, proposal: Proposal): Promise<void>;
}

/** The bot that a bare command plays against. */
export const DEFAULT_BOT = "medium";

export function urgencyOf(match: Match): Urgency {
  return match.seats.some((player) => player?.kind === "member") ? "waiting" : "background";
}

/** One of a game's own bots, thinking in the pool. */
export function pooledBot(pool: Pool, bot: string, match: Match, model?: Model): Contestant {
  return {
    move: (turn) => pool.run("think", { ...turn, bot, model }, urgencyOf(match), match.guildId),
    close: async () => {},
  };
}

/** Every bot that a guild can seat. Where names clash, the earlier source has the name. */
export class Roster {
  readonly #sources: BotSource[];

  constructor(
    games: Games,
    private readonly pool: Pool,
  ) {
    const builtIn: BotSource = {
      async list(_guildId, game) {
        const { entry } = games.get(game);
        const anchors: Record<string, number | undefined> = entry.anchors;
        return builtInBots(entry).map((id) => ({ kind: "bot", id, name: id, anchor: anchors[id] }));
      },
      async open({ id }, match) {
        const { entry } = games.get(match.game);
        return builtInBots(entry).includes(id) ? pooledBot(pool, id, match) : undefined;
      },
    };
    this.#sources = [builtIn];
  }

  add(source: BotSource): void {
    this.#sources.push(source);
  }

  async list(guildId: string, game: string): Promise<BotPlayer[]> {
    return (await Promise.all(this.#sources.map((source) => source.list(guildId, game)))).flat();
  }

  /** The bot that a member means by this name. */
  async find(guildId: string, game: string, name: string): Promise<BotPlayer> {
    const wanted = name.trim().toLowerCase();
    for (const source of this.#sources) {
      const bot = (await source.list(guildId, game)).find((each) => each.name === wanted);
      if (bot) return bot;
    }
    const bots = (await this.list(guildId, game)).slice(0, 20).map((bot) => bot.name);
    throw new Refusal(say("unknownBot", { bot: { code: clipped(name) }, bots: bots.join(", ") }));
  }

  async vet(proposal: Proposal): Promise<void> {
    const bots = proposal.seats.filter((player) => player?.kind === "bot");
    // A tournament's games are work that is already under way.
    if (bots.length > 0 && !proposal.tournamentId) this.pool.admit(proposal.guildId);
    for (const bot of bots) {
      for (const source of this.#sources) await source.vet?.(bot, proposal);
    }
  }

  async open(bot: BotPlayer, match: Match): Promise<Contestant> {
    for (const source of this.#sources) {
      const contestant = await source.open(bot, match);
      if (contestant) return contestant;
    }
    throw new Error(`The bot ${bot.id} of match ${match.id} is no longer available.`);
  }
}
