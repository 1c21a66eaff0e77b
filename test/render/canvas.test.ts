import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, it } from "vitest";
import { toPngAside } from "../../src/render/canvas.js";

const SIDE = 600;

it("pictures of one size that are encoded at once each keep their own pixels", async () => {
  const reds = Array.from({ length: 20 }, (_, index) => 10 * index);
  const filled = (red) => () => ({
    ...{ width: SIDE, height: SIDE },
    paint: (brush) =>
      Object.assign(brush, { fillStyle: `rgb(${red} 0 0)` }).fillRect(0, 0, SIDE, SIDE),
  });
  const files = await Promise.all(reds.map((red) => toPngAside(filled(red))));
  const brush = createCanvas(SIDE, SIDE).getContext("2d");
  const lastPixels = [];
  for (const file of files) {
    brush.drawImage(await loadImage(file), 0, 0);
    lastPixels.push(brush.getImageData(SIDE - 1, SIDE - 1, 1, 1).data[0]);
  }
  expect(lastPixels).toEqual(reds);
});
