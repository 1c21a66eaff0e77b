import type { Card, Point } from "../../ai/learning/card.js";
import type { Language } from "../../core/language.js";
import { plain } from "../../core/text.js";
import { inChunks } from "../../games/controls.js";
import type { Pool } from "../../jobs/pool.js";
import type { LineChart } from "../../render/chart.js";
import { signed } from "../matches/wording.js";
import type { Figure } from "../view.js";
import { say } from "./messages.js";
import { counted, percent } from "./wording.js";

const TABLE_ROWS = 6;
/** More points than this draw a band and not a line. */
const MOST_DRAWN = 160;

/** A long curve's points, averaged in runs. */
function pooled(curve: readonly Point[]): Point[] {
  return inChunks(curve, Math.ceil(curve.length / MOST_DRAWN)).map((run) => {
    const mean = (name: keyof Point): number =>
      run.reduce((sum, point) => sum + point[name], 0) / run.length;
    const { games } = run[run.length - 1];
    const [winRate, meanReward] = [mean("winRate"), mean("meanReward")];
    return { games, winRate, meanReward, exploration: mean("exploration") };
  });
}

function chartOf({ bot, preset, rival, curve, games }: Card, language?: Language): LineChart {
  const series = (name: Exclude<keyof Point, "games">, scale: number): LineChart["series"][0] => ({
    label: plain(say(name), language),
    points: curve.map((point) => ({ x: point.games, y: scale * point[name] })),
  });
  return {
    title: plain(
      rival
        ? say("chartTitleAgainst", { bot: `${bot} (${preset})`, rival })
        : say("chartTitle", { bot }),
      language,
    ),
    series: [
      series("winRate", 100),
      { ...series("meanReward", 1), right: true },
      series("exploration", 100),
    ],
    x: { label: plain(say("chartGames"), language), min: 0, max: games },
    y: { label: plain(say("chartShare"), language), min: 0, max: 100 },
    right: { label: plain(say("meanReward"), language), ...(!rival && { min: -1, max: 1 }) },
  };
}

/** A few of the curve's points, more of them early, which is where it moves. */
function tableOf(curve: readonly Point[], language?: Language): string {
  const shown = Array.from({ length: TABLE_ROWS }, (_, row) => {
    return curve[Math.round((curve.length - 1) * (row / (TABLE_ROWS - 1)) ** 2)];
  });
  const headings = (["chartGames", "winRate", "meanReward", "exploration"] as const).map((key) =>
    plain(say(key), language),
  );
  const rows = [...new Set(shown)].map(({ games, winRate, meanReward, exploration }) =>
    [counted(games), percent(winRate), signed(meanReward, 2), percent(exploration)].map(
      (cell, column) => plain(cell, language).padStart(headings[column].length),
    ),
  );
  return [headings, ...rows].map((row) => row.join("  ")).join("\n");
}

/** The model's learning curve, if it has been trained. */
export function curveFigure(pool: Pool, card: Card, guildId: string): Figure | undefined {
  if (card.curve.length === 0) return undefined;
  const curve = pooled(card.curve);
  const [first, last] = [curve[0], curve[curve.length - 1]].map(({ winRate }) => percent(winRate));
  return {
    alt: say("chartAlt", { first, last }),
    diagram: (language) => tableOf(curve, language),
    image: async (language) => ({
      name: "training.png",
      bytes: await pool.run("chart", chartOf({ ...card, curve }, language), "waiting", guildId),
    }),
  };
}
