import type { Random } from "../../src/core/random.js";
import type { Options } from "../../src/games/options.js";
import { snowflake } from "../../test/support/discord/api.js";
import type { User } from "../../test/support/discord/records.js";
import type { Discord } from "./discord.js";

export type { User };

/** Where one game after another is played, by two members or by the first against a bot. */
export interface Table {
  readonly guildId: string;
  readonly channelId: string;
  readonly members: readonly [User, User];
  readonly game: string;
  readonly options: Options;
  readonly bot?: string;
  /** The length of a typical game, in moves of either side. */
  readonly length: number;
  readonly realTime?: boolean;
}

/** Each in percent of the tables that are played in turns. */
const GAMES = [
  { share: 35, game: "chess", options: {}, length: 80 },
  { share: 20, game: "tictactoe", options: {}, length: 7 },
  { share: 15, game: "gomoku", options: {}, length: 40 },
  { share: 10, game: "xiangqi", options: {}, length: 80 },
  { share: 10, game: "wythoff", options: {}, length: 6 },
  { share: 7, game: "go", options: { size: 9 }, length: 50 },
  { share: 3, game: "go", options: { size: 19 }, length: 220 },
];

const BATTLE = { game: "towers", options: {}, length: 0, realTime: true };

const OPPONENTS = [
  { share: 50, bot: undefined },
  { share: 14, bot: "easy" },
  { share: 25, bot: "medium" },
  { share: 10, bot: "hard" },
  { share: 1, bot: "best" },
];

function byShare<Item extends { share: number }>(items: readonly Item[], random: Random): Item {
  return random.pick(items.flatMap((item) => Array(item.share).fill(item)));
}

/** Adds guilds of one channel each, and spreads the tables evenly over them. */
export function layTables(
  { server }: Discord,
  size: { readonly guilds: number; readonly games: number; readonly battles: number },
  random: Random,
): Table[] {
  const channels = Array.from({ length: size.guilds }, () => {
    const guildId = snowflake();
    server.guildIds.push(guildId);
    return { guildId, channelId: server.addChannel({ guildId }).id };
  });
  return Array.from({ length: size.games }, (_, index) => {
    const played = index < size.battles ? BATTLE : byShare(GAMES, random);
    const members = [server.member(`first${index}`), server.member(`second${index}`)] as const;
    const { bot } = byShare(OPPONENTS, random);
    return { ...channels[index % size.guilds], ...played, members, bot };
  });
}
