// Each game's board, drawn and encoded as for a message, beside the same with default PNG settings.
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { publicLook } from "../dist/games/setup.js";
import { painted, toPng } from "../dist/render/canvas.js";
import { median, rounded, timed } from "./support/figures.js";
import { randomGame } from "./support/inputs.js";

const [WARM_UP, SAMPLES] = [10, 60];
/** The game, its options, and the plies played. */
const BOARDS = {
  wythoff: ["wythoff", {}, 1],
  tictactoe: ["tictactoe", {}, 5],
  gomoku: ["gomoku", {}, 40],
  chess: ["chess", {}, 30],
  xiangqi: ["xiangqi", {}, 30],
  "go 9×9": ["go", { size: 9 }, 40],
  "go 19×19": ["go", { size: 19 }, 200],
  towers: ["towers", {}, 40],
};

async function pixelsOf(png) {
  const image = await loadImage(png);
  const brush = createCanvas(image.width, image.height).getContext("2d");
  brush.drawImage(image, 0, 0);
  return Buffer.from(brush.getImageData(0, 0, image.width, image.height).data);
}

const rows = {};
for (const [name, board] of Object.entries(BOARDS)) {
  const { game, setup, position } = await randomGame(...board);
  const picture = () => game.picture(position, publicLook(setup.options));
  const ways = [() => toPng(picture()), () => painted(picture()).encodeSync("png")];
  const times = [[], []];
  for (let round = 0; round < WARM_UP + SAMPLES; round++) {
    for (const [index, draw] of ways.entries()) times[index].push(await timed(draw));
  }
  const [ours, usual] = times.map((each) => median(each.slice(WARM_UP)));
  const files = ways.map((draw) => draw());
  const [first, second] = await Promise.all(files.map(pixelsOf));
  if (!first.equals(second)) throw new Error(`The two pictures of ${name} differ.`);
  rows[name] = {
    ...{ "ours, ms": rounded(ours), "default, ms": rounded(usual) },
    "times as fast": +(usual / ours).toFixed(1),
    ...{
      "ours, kB": rounded(files[0].length / 1e3),
      "default, kB": rounded(files[1].length / 1e3),
    },
  };
}
console.log(`A board drawn and encoded, medians of ${SAMPLES} (aim: at least 3 times as fast)`);
console.table(rows);
