import type { Raster, Rectangle } from "../../render/picture.js";

export type Colour = readonly [red: number, green: number, blue: number];

/** From `#rrggbb`. */
export function colourOf(hex: string): Colour {
  const [red, green, blue] = Buffer.from(hex.slice(1), "hex");
  return [red, green, blue];
}

/** How far a pixel is from a colour, in the channel where they differ most. */
export function distanceAt(raster: Raster, x: number, y: number, colour: Colour): number {
  const { data, width } = raster;
  const at = 4 * (y * width + x);
  return Math.max(
    Math.abs(data[at] - colour[0]),
    Math.abs(data[at + 1] - colour[1]),
    Math.abs(data[at + 2] - colour[2]),
  );
}

/** The mean of an area of whole pixels. Whatever lies outside the raster counts as black. */
export function meanColour({ data, width, height }: Raster, area: Rectangle): Colour {
  const sums = [0, 0, 0];
  for (let y = Math.max(0, area.y); y < Math.min(height, area.y + area.height); y++) {
    for (let x = Math.max(0, area.x); x < Math.min(width, area.x + area.width); x++) {
      for (const channel of [0, 1, 2]) sums[channel] += data[4 * (y * width + x) + channel];
    }
  }
  const [red, green, blue] = sums.map((sum) => sum / (area.width * area.height));
  return [red, green, blue];
}

/**
 * The bounds of each connected patch of these colours that is at least `leastSide` each way, the
 * largest first. Only every `step`th pixel is looked at.
 */
export function patchesOf(
  raster: Raster,
  colours: readonly Colour[],
  { tolerance, step, leastSide }: { tolerance: number; step: number; leastSide: number },
): Rectangle[] {
  const [columns, rows] = [Math.ceil(raster.width / step), Math.ceil(raster.height / step)];
  const seen = new Uint8Array(columns * rows);
  const frontier: number[] = [];
  function visit(column: number, row: number): void {
    if (column < 0 || column >= columns || row < 0 || row >= rows) return;
    const at = row * columns + column;
    if (seen[at]) return;
    seen[at] = 1;
    const [x, y] = [column * step, row * step];
    if (colours.some((colour) => distanceAt(raster, x, y, colour) <= tolerance)) frontier.push(at);
  }
  const patches: Rectangle[] = [];
  for (let start = 0; start < seen.length; start++) {
    visit(start % columns, Math.floor(start / columns));
    let [left, right, top, bottom] = [columns, -1, rows, -1];
    for (let at = frontier.pop(); at !== undefined; at = frontier.pop()) {
      const [column, row] = [at % columns, Math.floor(at / columns)];
      [left, right] = [Math.min(left, column), Math.max(right, column)];
      [top, bottom] = [Math.min(top, row), Math.max(bottom, row)];
      visit(column - 1, row);
      visit(column + 1, row);
      visit(column, row - 1);
      visit(column, row + 1);
    }
    const [width, height] = [(right - left) * step + 1, (bottom - top) * step + 1];
    if (Math.min(width, height) >= leastSide) {
      patches.push({ x: left * step, y: top * step, width, height });
    }
  }
  return patches.sort((a, b) => b.width * b.height - a.width * a.height);
}

/** Where a line's green first falls below `level`, walking outward, to a fraction of a pixel. */
function edgeOf(
  greenAt: (line: number) => number,
  from: number,
  outward: number,
  level: number,
): number {
  let line = from;
  while (greenAt(line + outward) >= level) line += outward;
  const [inside, outside] = [greenAt(line), greenAt(line + outward)];
  return (
    line + 0.5 + outward * Math.min(1, Math.max(0, (inside - level) / (inside - outside || 1)))
  );
}

/**
 * The exact edges of a bright rectangle from rough ones. `levels` are the greens halfway between
 * it and what lies at its sides and at its ends. Green keeps its detail in a JPEG.
 */
export function sharpened(
  raster: Raster,
  rough: Rectangle,
  levels: { readonly sides: number; readonly ends: number },
): Rectangle {
  const column = (x: number): number => meanColour(raster, { ...rough, x, width: 1 })[1];
  const row = (y: number): number => meanColour(raster, { ...rough, y, height: 1 })[1];
  const inset = Math.ceil(0.04 * rough.width);
  const x = edgeOf(column, rough.x + inset, -1, levels.sides);
  const y = edgeOf(row, rough.y + inset, -1, levels.ends);
  const right = edgeOf(column, rough.x + rough.width - inset, 1, levels.sides);
  const bottom = edgeOf(row, rough.y + rough.height - inset, 1, levels.ends);
  return { x, y, width: right - x, height: bottom - y };
}
