import { pipeline, type Readable } from "node:stream";
import split from "split2";

/** `node:readline` also ends a line at U+2028 and U+2029, which members' text may hold. */
export function linesOf(input: Readable): Readable {
  // A failure on the way reaches the reader of the lines.
  return pipeline(input, split(/\r\n?|\n/), () => {});
}
