import type { Arena } from "../../arena/arena.js";
import type { HistoryEntry } from "../../arena/rankings/records.js";
import { joined, lines, plain, type Text } from "../../core/text.js";
import type { CompleteGame } from "../../games/game.js";
import type { Action } from "../command.js";
import type { Services } from "../services.js";
import { gameOption, MEMBER_OPTION } from "../shared-options.js";
import type { Figure } from "../view.js";
import { entryText, memberInQuestion } from "./history.js";
import { recordText, seasonText } from "./leaderboard.js";
import { say } from "./messages.js";

const CHARTED_GAMES = 200;
const LISTED_GAMES = 5;

async function standingText(
  arena: Arena,
  guildId: string,
  game: CompleteGame,
  memberId: string,
): Promise<Text> {
  const table = await arena.rankings.table([guildId, game.id, "members"]);
  const standing = table.ranked(memberId, "rating");
  if (!standing) return say("unranked", { game: game.name });
  const { rank } = standing;
  return say("ranked", { game: game.name, rank, size: table.size, record: recordText(standing) });
}

function ratingChart(
  arena: Arena,
  guildId: string,
  game: Text,
  newestFirst: readonly HistoryEntry[],
): Figure | undefined {
  const ratings = newestFirst
    .flatMap(({ rating }) => rating ?? [])
    .reverse()
    .map(Math.round);
  if (ratings.length === 0) return undefined;
  const points = ratings.map((y, index) => ({ x: index + 1, y }));
  return {
    alt: say("chartAlt", { game, count: ratings.length, rating: ratings[ratings.length - 1] }),
    async image(language) {
      const label = plain(say("chartRating"), language);
      const chart = {
        title: plain(say("chartTitle", { game }), language),
        series: [{ label, points }],
        x: { label: plain(say("chartGames"), language), min: 0, max: ratings.length + 1 },
        y: { label },
      };
      return {
        name: "rating.png",
        bytes: await arena.pool.run("chart", chart, "waiting", guildId),
      };
    },
  };
}

export function profileCommand({ arena }: Services): Action {
  return {
    name: "profile",
    description: say("profileCommand"),
    guildOnly: true,
    options: [MEMBER_OPTION, gameOption(arena)],
    async run(context, args) {
      const { guildId } = context;
      const { id, name } = memberInQuestion(context, args);
      const wanted = args.text("game");
      const games = wanted ? [arena.games.get(wanted)] : arena.games.all;
      await arena.caughtUp(guildId);
      const careers = await Promise.all(
        games.map(async ({ game }) => ({
          game,
          career: await arena.rankings.career(guildId, game.id, id),
        })),
      );
      const played = careers
        .filter(({ career }) => career.played > 0)
        .sort((a, b) => b.career.played - a.career.played);
      if (played.length === 0) return context.reply({ text: say("noGames", { name }) });

      const favourite = played[0].game;
      const history = await arena.rankings.history(guildId, favourite.id, id, CHARTED_GAMES);
      const standings = played.map(({ game }) => standingText(arena, guildId, game, id));
      const season = await arena.rankings.seasons.find(guildId);
      const thisSeason = history.filter(({ endedAt }) => endedAt >= (season.startedAt ?? 0));
      return context.reply({
        text: lines(
          joined([say("profile", { name }), season.number > 1 && seasonText(season)], " · "),
          ...(await Promise.all(standings)),
          say("latest", { game: favourite.name }),
          ...history.slice(0, LISTED_GAMES).map((entry) => entryText(entry)),
        ),
        note: say("moreInHistory"),
        figure: ratingChart(arena, guildId, favourite.name, thisSeason),
      });
    },
  };
}
