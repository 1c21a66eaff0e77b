import { extname } from "node:path";

/** A module that a thread or process starts from, and the flags that Node needs in order to load it. */
export interface EntryPoint {
  readonly url: URL;
  readonly execArgv: string[];
}

/** `path` is within this folder, without its extension. Run from source, the module needs tsx. */
export function entryPoint(path: string): EntryPoint {
  const extension = extname(import.meta.url);
  const url = new URL(`./${path}${extension}`, import.meta.url);
  return {
    url,
    execArgv: extension === ".ts" ? [`--import=${import.meta.resolve("tsx/esm")}`] : [],
  };
}
