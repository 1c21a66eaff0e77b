import { createCanvas, type Image, loadImage } from "@napi-rs/canvas";
import { imageDimensionsFromData } from "image-dimensions";
import { Refusal } from "../core/refusal.js";
import { say } from "./messages.js";
import type { Picture, Raster, Rectangle } from "./picture.js";

const FORMATS = ["png", "jpeg", "webp"];
/** An 8K screen has 33. */
const MOST_MEGAPIXELS = 40;
const OVERVIEW_PIXELS = 4_000_000;

/** A picture that a member sent. Places in it are in the pixels of its `overview`. */
export class Screenshot {
  /** The whole of it, shrunk if it is large. */
  readonly overview: Raster;

  private constructor(private readonly image: Image) {
    const scale = Math.min(1, Math.sqrt(OVERVIEW_PIXELS / (image.width * image.height)));
    const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
    const brush = createCanvas(width, height).getContext("2d");
    brush.imageSmoothingQuality = "medium";
    brush.drawImage(image, 0, 0, width, height);
    this.overview = { width, height, data: brush.getImageData(0, 0, width, height).data };
  }

  /** The size is checked in the header, since a small file can unpack to gigabytes. */
  static async open(file: Uint8Array): Promise<Screenshot> {
    const header = imageDimensionsFromData(file);
    if (!header || !FORMATS.includes(header.type)) throw new Refusal(say("notAPicture"));
    const { width, height } = header;
    if (width * height > MOST_MEGAPIXELS * 1e6) {
      throw new Refusal(say("hugePicture", { width, height, limit: MOST_MEGAPIXELS }));
    }
    const image = await loadImage(Buffer.from(file)).catch(() => undefined);
    if (!image?.width || !image.height) throw new Refusal(say("damagedPicture"));
    return new Screenshot(image);
  }

  /** An area, stretched to this size. */
  cut(area: Rectangle, width: number, height: number): Picture {
    const { image, overview } = this;
    return {
      width,
      height,
      paint(brush) {
        brush.save();
        brush.beginPath();
        brush.rect(0, 0, width, height);
        brush.clip();
        brush.fill();
        brush.imageSmoothingQuality = "medium";
        brush.scale(width / area.width, height / area.height);
        brush.drawImage(image, -area.x, -area.y, overview.width, overview.height);
        brush.restore();
      },
    };
  }
}
