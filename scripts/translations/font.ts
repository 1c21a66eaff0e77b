// Cuts LXGW WenKai down to the Chinese characters that are drawn in pictures.
import { readFile, writeFile } from "node:fs/promises";
import subsetFont from "subset-font";
import { assetPath } from "../../src/core/assets.js";
import { drawnCharacters } from "./drawn.js";

const folder = new URL("../../node_modules/@fontsource/lxgw-wenkai/", import.meta.url);
const whole = await readFile(new URL("files/lxgw-wenkai-latin-700-normal.woff2", folder));
const subset = await subsetFont(whole, drawnCharacters("zh-CN").join(""), {
  targetFormat: "woff2",
});
await writeFile(assetPath("fonts/captions-zh.woff2"), subset);
console.log(`captions-zh.woff2: ${subset.length} bytes`);
