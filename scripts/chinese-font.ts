import { copyFile, readFile, writeFile } from "node:fs/promises";
import subsetFont from "subset-font";
import { assetPath } from "../src/core/assets.js";

const FOLDER = new URL("../node_modules/@fontsource/lxgw-wenkai/", import.meta.url);

/** Writes LXGW WenKai, cut down to these characters, to `assets/fonts` with its licence. */
export async function writeChineseFont(name: string, characters: string): Promise<void> {
  const whole = await readFile(new URL("files/lxgw-wenkai-latin-700-normal.woff2", FOLDER));
  const subset = await subsetFont(whole, characters, { targetFormat: "woff2" });
  await writeFile(assetPath(`fonts/${name}.woff2`), subset);
  await copyFile(new URL("LICENSE", FOLDER), assetPath(`fonts/${name}.LICENSE`));
  console.log(`${name}.woff2: ${subset.length} bytes`);
}
