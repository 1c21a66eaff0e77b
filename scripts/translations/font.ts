// Cuts LXGW WenKai down to the Chinese characters that are drawn in pictures.
import { writeChineseFont } from "../chinese-font.js";
import { drawnCharacters } from "./drawn.js";

await writeChineseFont("captions-zh", drawnCharacters("zh-CN").join(""));
