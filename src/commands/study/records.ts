import type { Arena } from "../../arena/arena.js";
import type { Match } from "../../arena/match.js";
import { recordOf } from "../../arena/match-record.js";
import { Refusal } from "../../core/refusal.js";
import { clipped, lines, type Text } from "../../core/text.js";
import type { GameRecord } from "../../games/game.js";
import type { Seat } from "../../games/position.js";
import { playerNames, recordFormatOf } from "../../games/record-formats.js";
import type { Args } from "../args.js";
import type { Action, Caller, CommandOption, Context } from "../command.js";
import { matchOption, namedMatch, plays, visibleMatches } from "../matches/pick-match.js";
import { lengthText, outcomeText, withoutCounting } from "../matches/wording.js";
import { latestGames } from "../rankings/history.js";
import type { Services } from "../services.js";
import type { View } from "../view.js";
import { say } from "./messages.js";

const LARGEST_FILE = 10_000_000;

function keepsSecrets(arena: Arena, { game, status }: Match): boolean {
  return status !== "over" && arena.games.get(game).game.secrets !== undefined;
}

/** A record holds the seed and every move. */
function openRecord(arena: Arena, match: Match): GameRecord {
  if (keepsSecrets(arena, match)) throw new Refusal(say("stillSecret"));
  return recordOf(match);
}

/** The game that was named; or the caller's last finished one; or one that they are playing. */
async function pastMatch(arena: Arena, caller: Caller, args: Args): Promise<Match> {
  const named = await namedMatch(arena, caller, args);
  if (named) return named;
  const [last] = await latestGames(arena, caller.guildId, caller.member.id, 1);
  const live = (await visibleMatches(arena, caller)).find(plays(caller));
  const newer = live && (!last || (live.createdAt > last.endedAt && !keepsSecrets(arena, live)));
  if (newer && live.moves.length > 0) return live;
  if (!last) throw new Refusal(say("nothingToReplay"));
  return arena.match({ guildId: caller.guildId, id: last.matchId });
}

function pastMatchOption(arena: Arena): CommandOption {
  const live = matchOption(arena);
  return {
    ...live,
    async suggest(caller, args) {
      const past = await latestGames(arena, caller.guildId, caller.member.id, 20);
      const finished = past.map(({ matchId, game, opponent, result }) => ({
        name: `${matchId} ${game} · ${opponent} · ${result}`,
        value: matchId,
      }));
      return [...finished, ...((await live.suggest?.(caller, args)) ?? [])];
    },
  };
}

function recordText(arena: Arena, gameId: string, record: GameRecord): Text {
  const { game } = arena.games.get(gameId);
  const [first, second] = playerNames(game, record);
  const moves = lengthText(game, record.moves);
  return lines(
    say("replay", { game: game.name, first, second, moves }),
    record.outcome !== null && outcomeText(game, record.outcome, [first, second]),
  );
}

function replayView(
  arena: Arena,
  guildId: string,
  gameId: string,
  record: GameRecord,
  bottom: Seat = 0,
): View {
  const { game, source } = arena.games.get(gameId);
  const { setup, moves } = record;
  // A refusal from inside a figure would come too late to be shown.
  arena.pool.admit(guildId);
  const [first, second] = playerNames(game, record);
  return {
    text: recordText(arena, gameId, record),
    figure: {
      alt: say("replayAlt", { game: game.name, first, second }),
      diagram: () => clipped(withoutCounting(game, moves).join(" "), 1200),
      async image(language) {
        const words = language?.excerpt(game.id);
        const played = { game: source, setup, moves, words, bottom, over: record.outcome !== null };
        const bytes = await arena.pool.run("animate", played, "waiting", guildId);
        return { name: "replay.gif", bytes };
      },
    },
  };
}

export function showReplay(arena: Arena, context: Context, match: Match): Promise<string> {
  const record = openRecord(arena, match);
  return context.reply(replayView(arena, context.guildId, match.game, record, match.bottom));
}

/** The subcommands of `/game` that turn games into files, and files into replays. */
export function recordActions({ arena }: Services): Action[] {
  const options = [pastMatchOption(arena)];
  const replay: Action = {
    name: "replay",
    description: say("replayCommand"),
    options,
    run: async (context, args) => showReplay(arena, context, await pastMatch(arena, context, args)),
  };
  const exporting: Action = {
    name: "export",
    description: say("exportCommand"),
    options,
    private: true,
    async run(context, args) {
      const match = await pastMatch(arena, context, args);
      const record = openRecord(arena, match);
      const format = recordFormatOf(arena.games.get(match.game).game);
      const name = `${match.game}-${match.id}.${format.extension}`;
      const bytes = Buffer.from(await format.write([record]));
      await context.reply({ text: recordText(arena, match.game, record), file: { name, bytes } });
    },
  };
  const importing: Action = {
    name: "import",
    description: say("importCommand"),
    options: [
      {
        name: "file",
        description: say("fileOption"),
        kind: "file",
        maxBytes: LARGEST_FILE,
        required: true,
      },
      { name: "number", description: say("numberOption"), kind: "integer", min: 1, max: 1_000_000 },
    ],
    async run(context, args) {
      const file = (await args.file("file")?.bytes()) ?? new Uint8Array();
      const number = args.number("number") ?? 1;
      const games = arena.games.all.map(({ source }) => source);
      const { game, record, count } = await arena.pool.request(
        "readRecord",
        { games, file, number },
        context.guildId,
      );
      context.gate.admit(game);
      const note = count > 1 ? say("gameOfFile", { number, count }) : undefined;
      await context.reply({ ...replayView(arena, context.guildId, game, record), note });
    },
  };
  return [replay, exporting, importing];
}
