import {
  Chart,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Title,
} from "chart.js";
import { toPng } from "./canvas.js";
import type { Picture } from "./picture.js";
import { THEME } from "./theme.js";

interface Series {
  readonly label: string;
  readonly points: readonly { readonly x: number; readonly y: number }[];
  /** Measured against the right-hand axis. */
  readonly right?: boolean;
}

interface Axis {
  readonly label: string;
  readonly min?: number;
  readonly max?: number;
}

/** A line chart of up to four series, as plain data that a worker can be sent. */
export interface LineChart {
  readonly title: string;
  readonly series: readonly Series[];
  readonly x: Axis;
  readonly y: Axis;
  readonly right?: Axis;
}

const SIZE = { width: 720, height: 440 };
/** Dashes tell the lines apart where colour does not. */
const STROKES = [
  { borderColor: THEME.gold, borderDash: [] },
  { borderColor: THEME.blue, borderDash: [12, 5] },
  { borderColor: THEME.red, borderDash: [3, 5] },
  { borderColor: THEME.green, borderDash: [12, 4, 3, 4] },
];
const FEW_POINTS = 30;

Chart.register(Legend, LinearScale, LineController, LineElement, PointElement, Title);
Chart.defaults.font = { family: "Inter, Hanzi", size: 20 };
Chart.defaults.color = THEME.faintInk;
Chart.defaults.borderColor = THEME.panel;

function scale({ label, min, max }: Axis, position: "bottom" | "left" | "right"): object {
  const ticks = {
    maxTicksLimit: 6,
    // In many languages 1,750 is less than 2.
    format: { useGrouping: false },
    ...(position === "bottom" && { precision: 0, maxRotation: 0 }),
  };
  const grid = { display: position !== "right" };
  return { type: "linear", position, min, max, ticks, grid, title: { display: true, text: label } };
}

function chartPicture({ title, series, x, y, right }: LineChart): Picture {
  const datasets = series.map(({ label, points, right }, index) => ({
    ...STROKES[index % STROKES.length],
    label,
    data: [...points],
    yAxisID: right ? "right" : "y",
    borderWidth: 3,
    pointRadius: points.length <= FEW_POINTS ? 4 : 0,
    pointBackgroundColor: STROKES[index % STROKES.length].borderColor,
  }));
  return {
    ...SIZE,
    paint(brush) {
      const backdrop = {
        id: "backdrop",
        beforeDraw(): void {
          brush.fillStyle = THEME.background;
          brush.fillRect(0, 0, SIZE.width, SIZE.height);
        },
      };
      const chart = new Chart(brush.canvas as never, {
        type: "line",
        data: { datasets },
        plugins: [backdrop],
        options: {
          responsive: false,
          animation: false,
          layout: { padding: 16 },
          scales: {
            x: scale(x, "bottom"),
            y: scale(y, "left"),
            ...(right && { right: scale(right, "right") }),
          },
          plugins: {
            title: {
              display: true,
              text: title,
              color: THEME.ink,
              font: { family: "InterBold, Hanzi", size: 24 },
            },
            legend: { display: series.length > 1, labels: { boxHeight: 0 } },
          },
        },
      });
      // Destroying a chart wipes its canvas, so the pixels are put back afterwards.
      const pixels = brush.getImageData(0, 0, SIZE.width, SIZE.height);
      chart.destroy();
      brush.putImageData(pixels, 0, 0);
    },
  };
}

export function chartPng(chart: LineChart): Uint8Array {
  return toPng(chartPicture(chart));
}
