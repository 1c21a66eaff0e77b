import { botsFor } from "../../ai/learning/course.js";
import { isLearnedBot, type LearnedBot } from "../../ai/learning/names.js";
import { SEATS } from "../../games/position.js";
import type { Arena } from "../arena.js";
import type { Match } from "../match.js";
import { type BotSource, pooledBot } from "../roster.js";
import type { ModelRef, Models } from "./models.js";
import { pupilFor } from "./plan.js";

/** Lets each guild seat its learning bots, and teaches its table the games that it has played. */
export function addLearnedBots(arena: Arena, models: Models): void {
  const { games, pool } = arena;

  async function refOf(
    bot: LearnedBot,
    match: Pick<Match, "guildId" | "game" | "setup">,
  ): Promise<ModelRef> {
    return {
      guildId: match.guildId,
      ...(await pupilFor(games.get(match.game).game, match.setup, bot)),
    };
  }

  const source: BotSource = {
    async list(_guildId, game) {
      const subject = await games.get(game).entry.subject?.();
      const bots = new Set(subject?.environments.flatMap(botsFor));
      return [...bots].map((id) => ({ kind: "bot", id, name: id }));
    },
    async vet({ id }, proposal) {
      if (isLearnedBot(id)) await refOf(id, proposal);
    },
    async open({ id }, match) {
      if (!isLearnedBot(id)) return undefined;
      return pooledBot(pool, id, match, await models.file(await refOf(id, match)));
    },
  };
  arena.roster.add(source);

  arena.on("settled", async (match) => {
    const { seats, setup, moves, result } = match;
    const seat = SEATS.find(
      (each) => seats[each]?.kind === "bot" && seats[each].id === "qlearning",
    );
    if (seat === undefined || result?.void || moves.length === 0) return;
    await models.learnFrom(await refOf("qlearning", match), { setup, moves, seat }, pool);
  });
}
