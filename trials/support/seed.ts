import { z } from "zod";
import { Games } from "../../src/arena/games.js";
import { MATCH, type Match } from "../../src/arena/match.js";
import { newMatch } from "../../src/arena/new-match.js";
import type { Player } from "../../src/arena/player.js";
import { moved } from "../../src/arena/transitions.js";
import { BUILT_IN_GAMES } from "../../src/catalog.js";
import { ID_PREFIX } from "../../src/chat/discord/payload.js";
import { boardRows } from "../../src/commands/matches/board-controls.js";
import type { Row } from "../../src/commands/view.js";
import { newId } from "../../src/core/ids.js";
import type { Random } from "../../src/core/random.js";
import { plain } from "../../src/core/text.js";
import { actorsOf, type Position } from "../../src/games/position.js";
import { readSetup, replay } from "../../src/games/setup.js";
import { openStore } from "../../src/store/connect.js";
import type { Control, Discord } from "./discord.js";
import type { Table } from "./tables.js";

const LIVE_LIST = { name: "live", version: 1, schema: z.unknown() };
const HOUR_MS = 3_600_000;

/** A match some way into its game, by random moves, in which a member is to move. */
function underWay(games: Games, table: Table, random: Random): [Match, Position] {
  const { guildId, channelId, members, bot } = table;
  const { game, entry } = games.get(table.game);
  const anchors: Record<string, number> = entry.anchors;
  const [first, second] = members.map(({ id, username }) => ({
    kind: "member",
    id,
    name: username,
  }));
  const opponent = bot ? { kind: "bot", id: bot, name: bot, anchor: anchors[bot] } : second;
  const seats = [first, opponent] as [Player, Player];
  const setup = readSetup(game, table.options, random.below(2 ** 31));
  const proposal = {
    id: newId(),
    guildId,
    channelId,
    hostId: first.id,
    game: game.id,
    setup,
    seats,
  };
  const position = replay(game, setup, []);
  const moment = { game, position, now: -random.below(HOUR_MS), date: Date.now() };
  let match = newMatch(game, proposal, moment.now);
  const length = random.below(table.length);
  for (;;) {
    const waiting = actorsOf(position);
    const machine = waiting.find((actor) => actor === "referee" || seats[actor].kind === "bot");
    if (machine === undefined && match.moves.length >= length) return [match, position];
    const actor = machine ?? waiting[0];
    const move = random.pick(position.legalMoves(actor));
    match = moved(match, actor, game.writeMove(position, move), moment);
    if (match.status === "over") return underWay(games, table, random);
    position.play(move);
  }
}

function componentsOf(row: Row): Control[] {
  if (!("items" in row)) {
    return row.map(({ id, label, disabled }) => {
      return {
        type: 2,
        style: 2,
        custom_id: ID_PREFIX + id,
        label: plain(label).trim() || "·",
        disabled,
      };
    });
  }
  const options = row.items.map(({ label, value }) => ({ label: plain(label), value }));
  return [{ type: 3, custom_id: ID_PREFIX + row.id, options }];
}

/**
 * Gives each table a game under way, last moved in the past hour, in the store and on Discord.
 * Playing 10,000 games that far through the bot would take an hour. Gives the count of their moves.
 */
export async function seedGames(
  url: string,
  { server }: Discord,
  tables: readonly Table[],
  random: Random,
): Promise<number> {
  const [games, store] = [await Games.load(BUILT_IN_GAMES), await openStore(url)];
  const live = new Map<string, string[]>();
  let moves = 0;
  for (const table of tables.filter(({ realTime }) => !realTime)) {
    const [match, position] = underWay(games, table, random);
    const { id, guildId, channelId, seats } = match;
    const rows = boardRows(games.get(match.game).game, match, position, "");
    const body = {
      content: `${seats[0]?.name}\n**${seats[position.turn]?.name}** to move\n-# game ${id}`,
      components: rows.map((row) => ({ type: 1, components: componentsOf(row) })),
    };
    const messageId = server.create(channelId, { body, files: [] }).id;
    await store.set(MATCH, [guildId, id], { ...match, messageId });
    live.set(guildId, [...(live.get(guildId) ?? []), id]);
    moves += match.moves.length;
  }
  for (const [guildId, ids] of live) {
    await store.set(LIVE_LIST, [guildId], { ids, runId: "seeding", offset: 0 });
  }
  await store.close();
  return moves;
}
