import { type Canvas, createCanvas, GlobalFonts } from "@napi-rs/canvas";
import { LRUCache } from "lru-cache";
import PQueue from "p-queue";
import { assetPath } from "../core/assets.js";
import type { Picture, Stamp } from "./picture.js";

/** A family each, since the canvas picks the same face for every weight of one family. */
const LETTERING = {
  Inter: "inter-latin-500-normal.woff2",
  InterBold: "inter-latin-700-normal.woff2",
  Hanzi: "captions-zh.woff2",
};

/** Boards are flat colour, where PNG's row filters cost four times the time and save nothing. */
const FAST_PNG = { compressionLevel: 3, filters: 8 };

const registeredFonts = new Set<string>();

const byPixels = { maxSize: 6_000_000, sizeCalculation: (c: Canvas): number => c.width * c.height };
const parts = new LRUCache<string, Canvas>(byPixels);
/** A canvas's memory is only freed between ticks, so each size is reused. */
const easels = new LRUCache<string, Canvas>(byPixels);

function registerFont(family: string, file: string): void {
  if (registeredFonts.has(file)) return;
  GlobalFonts.registerFromPath(assetPath(`fonts/${file}`), family);
  registeredFonts.add(file);
}

function paintOn(canvas: Canvas, picture: Picture): Canvas {
  const fonts = { ...LETTERING, ...picture.fonts };
  for (const [family, file] of Object.entries(fonts)) registerFont(family, file);
  const brush = canvas.getContext("2d");
  const stamp: Stamp = (key, part, x, y) => {
    const painted = parts.get(key) ?? paintOn(createCanvas(part.width, part.height), part);
    parts.set(key, painted);
    brush.drawImage(painted, x, y);
  };
  brush.reset();
  picture.paint(brush, stamp);
  return canvas;
}

/** Opaque, which saves a third of the time that encoding takes. */
function createEasel(width: number, height: number): Canvas {
  return createCanvas(width, height).getContext("2d", { alpha: false }).canvas;
}

/** The picture on a shared canvas, which holds it until the next one of its size is painted. */
export function painted(picture: Picture): Canvas {
  const { width, height } = picture;
  const easel = easels.get(`${width}x${height}`) ?? createEasel(width, height);
  easels.set(`${width}x${height}`, easel);
  return paintOn(easel, picture);
}

export function toPng(picture: Picture): Buffer {
  return painted(picture).encodeSync("png", FAST_PNG);
}

/** Each holds a copy of its pixels. Fewer would leave the encoders idle whenever this thread is busy. */
const encoding = new PQueue({ concurrency: 6 });

/** Encoding is most of a click's cost, so the thread that answers clicks has it done on another. */
export function toPngAside(describe: () => Picture): Promise<Buffer> {
  return encoding.add(() => painted(describe()).encode("png", FAST_PNG));
}
