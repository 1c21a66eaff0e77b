/** Cuts LXGW WenKai down to the characters on a xiangqi board: `npx tsx scripts/subset-xiangqi-font.ts`. */
import { writeChineseFont } from "./chinese-font.js";

const CHARACTERS = "兵仕相傌炮俥帥卒士象馬砲車將楚河漢界一二三四五六七八九";

await writeChineseFont("xiangqi-characters", CHARACTERS);
