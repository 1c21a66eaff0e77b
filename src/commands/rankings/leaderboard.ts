import type { Arena } from "../../arena/arena.js";
import { DIVISIONS, type Division, type Standing } from "../../arena/rankings/records.js";
import { MOST_SEASONS, type Season } from "../../arena/rankings/seasons.js";
import { ORDERS, type Order } from "../../arena/rankings/table.js";
import { joined, lines, type Text } from "../../core/text.js";
import type { Context, Feature, PressHandler } from "../command.js";
import type { Services } from "../services.js";
import { gameMenu, gameOption, PAGE_OPTION, pagerRows, pageWithin } from "../shared-options.js";
import { type Button, pressId, type View } from "../view.js";
import { say } from "./messages.js";

const PAGE_LENGTH = 10;

interface Listing {
  readonly gameId: string;
  readonly division: Division;
  readonly order: Order;
  readonly season: Season;
  readonly page?: string | number;
}

export function recordText({ rating, points, wins, draws, losses }: Standing): Text {
  return say("record", { rating: Math.round(rating), points, wins, draws, losses });
}

function rowText(standing: Standing, rank: number): Text {
  return say("row", { rank, name: standing.name, record: recordText(standing) });
}

export function seasonText({ number, name }: Pick<Season, "number" | "name">): Text {
  return name ? say("namedSeason", { number, name }) : say("season", { number });
}

/** A control's arguments, up to the page. */
function pressArgs({ gameId, division, order, season }: Listing): string[] {
  return [gameId, `${division}:${season.number}`, order];
}

function seasonButtons(listing: Listing): Button[] {
  const { number, current } = listing.season;
  const to = (other: number, label: Text): Button => {
    const args = pressArgs({ ...listing, season: { number: other, current } });
    return { id: pressId("leaderboard", ...args, 1), label };
  };
  return [
    ...(number > 1 ? [to(number - 1, say("earlierSeason"))] : []),
    ...(number < current ? [to(number + 1, say("laterSeason"))] : []),
  ];
}

async function leaderboardView(arena: Arena, context: Context, listing: Listing): Promise<View> {
  const { guildId, member } = context;
  const { gameId, division, order, season } = listing;
  const { game } = arena.games.get(gameId);
  const table = await arena.rankings.table([guildId, gameId, division], season.number);
  const heading = say(division, { game: game.name, order: say(order) });
  const title = joined([heading, season.current > 1 && seasonText(season)], " · ");
  const seasons = seasonButtons(listing);
  const games = gameMenu(arena, context, pressId("leaderboardOf", ...pressArgs(listing).slice(1)));
  if (table.size === 0) {
    const command = { code: division === "bots" ? "/showdown" : `/${gameId}` };
    const isOver = season.number < season.current;
    return {
      text: lines(title, isOver ? say("emptySeason") : say("emptyTable", { command })),
      rows: seasons.length > 0 ? [seasons, ...games] : games,
    };
  }
  const own = table.ranked(member.id, order);
  const pages = Math.ceil(table.size / PAGE_LENGTH);
  const page = pageWithin(listing.page, pages);
  const start = (page - 1) * PAGE_LENGTH;
  const rows = table.ordered(order).slice(start, start + PAGE_LENGTH);
  const offPage = own && !rows.some(({ id }) => id === own.id);
  const other = order === "rating" ? "points" : "rating";
  const reorder = {
    id: pressId("leaderboard", ...pressArgs({ ...listing, order: other }), 1),
    label: say(other === "rating" ? "byRating" : "byPoints"),
  };
  return {
    text: lines(
      title,
      ...rows.map((standing, index) => rowText(standing, start + index + 1)),
      offPage && ["…\n", rowText(own, own.rank)],
    ),
    note: joined(
      [say("playerCount", { count: table.size }), say("pageOf", { page, pages }), say("scoring")],
      " · ",
    ),
    rows: [
      [...pagerRows(page, pages, "leaderboard", ...pressArgs(listing)).flat(), reorder, ...seasons],
      ...games,
    ],
  };
}

/** Of the games that are turned on. While a season has no results, the last one's decides. */
async function busiestGame(
  arena: Arena,
  { guildId, gate }: Context,
  division: Division,
  season: Season,
): Promise<string> {
  const offered = arena.games.ids.filter((id) => gate.policy.offers(id));
  const ids = offered.length > 0 ? offered : arena.games.ids;
  for (const number of [season.number, season.number - 1].filter(Boolean)) {
    const heads = await Promise.all(
      ids.map((id) => arena.rankings.head([guildId, id, division], number)),
    );
    const results = heads.map(({ revision }) => revision);
    if (results.some(Boolean)) return ids[results.indexOf(Math.max(...results))];
  }
  return ids[0];
}

function readChoices(division?: string, order?: string): Pick<Listing, "division" | "order"> {
  return {
    division: DIVISIONS.find((each) => each === division) ?? "members",
    order: ORDERS.find((each) => each === order) ?? "rating",
  };
}

export function leaderboards({ arena }: Services): Feature {
  const turnTo: PressHandler = async (context, [gameId = "", table = "", order, page]) => {
    const [division, number] = table.split(":");
    const season = await arena.rankings.seasons.find(context.guildId, Number(number) || undefined);
    const listing = { ...readChoices(division, order), gameId, season, page };
    await context.update(await leaderboardView(arena, context, listing));
  };
  return {
    commands: [
      {
        name: "leaderboard",
        description: say("leaderboardCommand"),
        guildOnly: true,
        options: [
          gameOption(arena),
          { name: "by", description: say("byOption"), kind: "choice", choices: ORDERS },
          { name: "table", description: say("tableOption"), kind: "choice", choices: DIVISIONS },
          PAGE_OPTION,
          {
            name: "season",
            description: say("seasonOption"),
            kind: "integer",
            min: 1,
            max: MOST_SEASONS,
          },
        ],
        async run(context, args) {
          await arena.caughtUp(context.guildId);
          const choices = readChoices(args.text("table"), args.text("by"));
          const season = await arena.rankings.seasons.find(context.guildId, args.number("season"));
          const gameId =
            args.text("game") ?? (await busiestGame(arena, context, choices.division, season));
          const listing = { ...choices, gameId, season, page: args.number("page") };
          await context.reply(await leaderboardView(arena, context, listing));
        },
      },
    ],
    presses: {
      leaderboard: turnTo,
      leaderboardOf: (context, [table, order, gameId]) => turnTo(context, [gameId, table, order]),
    },
  };
}
