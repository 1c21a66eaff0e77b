import { readdirSync, readFileSync } from "node:fs";

const FENCED = /^( *)```(\w*)\n(.*?)^\1```$/gms;

const inDocs = readdirSync("docs", { recursive: true }).filter((name) => name.endsWith(".md"));
export const PAGES = ["README.md", "CHANGELOG.md", ...inDocs.sort().map((name) => `docs/${name}`)];

export const sourceOf = (page) => readFileSync(page, "utf8");

export const proseOf = (source) => source.replace(FENCED, "");

export const blocksOf = (source) =>
  [...source.matchAll(FENCED)].map(([, , language, code]) => ({ language, code }));
