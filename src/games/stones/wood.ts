import type { Brush, Picture } from "../../render/picture.js";
import { disc, letter } from "../../render/theme.js";
import { BLACK, type Grid, type Stone } from "./grid.js";

const WOOD = { frame: "#d9a95c", field: "#e9c37e", line: "#6b4a1f", ink: "#3a260b" };

const STONE_COLORS = {
  black: { rim: "#0c0d11", body: "#1f222a", shine: "#4b515f" },
  white: { rim: "#8f8a7e", body: "#f6f4ee", shine: "#ffffff" },
};
const SHADOW = "#3a260b48";

/** The band around the board that holds the coordinates. */
const FRAME = 34;
const LARGEST_FIELD = 572;

/** Where a board's lines fall in its picture. */
export class Layout {
  /** Even, like the lines' width, so that lines and stones sit on whole pixels. */
  readonly cell: number;
  readonly side: number;

  constructor(readonly grid: Grid) {
    this.cell = 2 * Math.floor(LARGEST_FIELD / grid.size / 2);
    this.side = 2 * FRAME + grid.size * this.cell;
  }

  /** The pixel through which a column or row runs. */
  at(line: number): number {
    return FRAME + (line + 0.5) * this.cell;
  }

  /** The middles of the two bands of coordinates, along either axis. */
  get bands(): [number, number] {
    return [FRAME / 2, this.side - FRAME / 2];
  }

  /** Writes a coordinate, as large as fits: at 19 by 19 it must survive a phone's halving. */
  label(brush: Brush, text: string, x: number, y: number, color = WOOD.ink): void {
    letter(brush, text.toUpperCase(), x, y + 1, { size: 22, bold: true, color });
  }
}

export function emptyBoard(layout: Layout): Picture {
  const { grid, side, cell } = layout;
  const length = (grid.size - 1) * cell + 2;
  return {
    width: side,
    height: side,
    paint(brush) {
      brush.fillStyle = WOOD.frame;
      brush.fillRect(0, 0, side, side);
      brush.fillStyle = WOOD.field;
      brush.beginPath();
      brush.roundRect(FRAME, FRAME, side - 2 * FRAME, side - 2 * FRAME, 6);
      brush.fill();
      for (let line = 0; line < grid.size; line++) {
        const isEdge = line === 0 || line === grid.size - 1;
        brush.fillStyle = isEdge ? WOOD.line : "#a07a3e";
        const [from, across] = [layout.at(0) - 1, layout.at(line) - 1];
        const inset = isEdge ? 0 : 2;
        brush.fillRect(from + inset, across, length - 2 * inset, 2);
        brush.fillRect(across, from + inset, 2, length - 2 * inset);
        for (const band of layout.bands) {
          layout.label(brush, grid.columns[line], layout.at(line), band);
          layout.label(brush, String(grid.size - line), band, layout.at(line));
        }
      }
      for (const star of grid.starPoints()) {
        disc(brush, layout.at(grid.x(star)), layout.at(grid.y(star)), 3 + cell / 20, WOOD.line);
      }
    },
  };
}

/** A stone whose centre is half a cell from the top left corner. Its shadow spills over. */
export function stonePicture(stone: Stone, cell: number): Picture {
  const { rim, body, shine } = stone === BLACK ? STONE_COLORS.black : STONE_COLORS.white;
  const centre = cell / 2;
  const radius = 0.475 * cell;
  const drop = cell / 20;
  return {
    width: Math.ceil(cell + drop),
    height: Math.ceil(cell + drop),
    paint(brush) {
      disc(brush, centre + drop, centre + drop, radius, SHADOW);
      disc(brush, centre, centre, radius, rim);
      disc(brush, centre, centre, radius - 1, stone === BLACK ? rim : "#dcd8cd");
      disc(brush, centre - drop / 2, centre - drop / 2, radius - 1 - 0.7 * drop, body);
      brush.beginPath();
      brush.arc(centre, centre, 0.68 * radius, 1.1 * Math.PI, 1.42 * Math.PI);
      brush.strokeStyle = shine;
      brush.lineWidth = cell / 12;
      brush.lineCap = "round";
      brush.stroke();
    },
  };
}
