import type { Arena } from "../../arena/arena.js";
import { EngineShelf } from "../../arena/engines/shelf.js";
import { recordOf } from "../../arena/match-record.js";
import { fixturesOf } from "../../arena/tournaments/fixture.js";
import type { Tournament } from "../../arena/tournaments/records.js";
import { Refusal } from "../../core/refusal.js";
import type { GameRecord } from "../../games/game.js";
import { recordFormatOf } from "../../games/record-formats.js";
import type { Action, Context } from "../command.js";
import { say } from "./messages.js";
import { pick, type TournamentServices, tournamentOption } from "./pick.js";

/** As compact JSON. No format is four times as long, so a file stays within Discord's 10 MB. */
const BATCH_BYTES = 2_000_000;

/** The games that were played to the end, in batches of a file each. */
async function* playedGames(arena: Arena, tournament: Tournament): AsyncGenerator<GameRecord[]> {
  const { guildId, name } = tournament.head;
  let [batch, bytes]: [GameRecord[], number] = [[], 0];
  for (const { game, board } of fixturesOf(tournament)) {
    const match = game.result && (await arena.find({ guildId, id: game.matchId }));
    if (!match?.result || match.result.void) continue;
    batch.push({ ...recordOf(match), event: name, round: board.round });
    bytes += JSON.stringify(batch.at(-1)).length;
    if (bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

async function sendGames(arena: Arena, context: Context, tournament: Tournament): Promise<void> {
  const { id, name, game: gameId } = tournament.head;
  const { game, source } = arena.games.get(gameId);
  let files = 0;
  for await (const records of playedGames(arena, tournament)) {
    const bytes = await arena.pool.request(
      "writeRecords",
      { game: source, records },
      context.guildId,
    );
    const part = ++files > 1 ? `-${files}` : "";
    await context.reply({
      text: say("exported", { name, what: say("games", { count: records.length }) }),
      file: { name: `games-${id}${part}.${recordFormatOf(game).extension}`, bytes },
    });
  }
  if (files === 0) throw new Refusal(say("noGames"));
}

export function exportAction(services: TournamentServices): Action {
  const { arena } = services;
  const choices = ["results", "standings", "games"] as const;
  return {
    name: "export",
    description: say("exportCommand"),
    options: [
      { name: "what", description: say("whatOption"), kind: "choice", choices },
      tournamentOption(arena),
    ],
    private: true,
    async run(context, args) {
      const tournament = await pick(services, context, args);
      const { id, name, round } = tournament.head;
      if (round === 0) throw new Refusal(say("noGames"));
      const what = choices.find((each) => each === args.text("what")) ?? "results";
      if (what === "games") return sendGames(arena, context, tournament);
      const { resultsCsv, standingsCsv } = await import("./csv.js");
      const table =
        what === "results"
          ? resultsCsv(tournament)
          : standingsCsv(tournament, await new EngineShelf(arena.store).list(context.guildId));
      const file = { name: `${what}-${id}.csv`, bytes: Buffer.from(table) };
      await context.reply({ text: say("exported", { name, what: say(what) }), file });
    },
  };
}
