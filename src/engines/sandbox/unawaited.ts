const ASYNC_NAME = /\basync\s+(?:function\s+)?(\w+)\s*\(|\b(\w+)\s*=\s*async\b/g;
/** `main(`, `new Engine().run(` or `(async`, where a statement might begin. */
const CALL =
  /(?=[\w(])(?<=(?:^|[;{})])[ \t]*)(?:(?:(?:new )?\w+(?:\(\))?\.){0,4}(\w+)\(|\(async\b)/gm;
/** Judging a call compiles the whole source, so in a long one only the last few are judged. */
const MOST_JUDGED_CHARACTERS = 500_000;
const WATCH = "globalThis.unawaited = ";

function inserted(source: string, at: number, text: string): string {
  return source.slice(0, at) + text + source.slice(at);
}

/**
 * QuickJS tells nobody of a rejection that is not handled, so an error inside `main();` would look
 * like a hang. This has each statement that calls an async function hand its promise to a setter of
 * the prelude's. Patterns only suggest calls: the compiler decides. Lines keep their numbers.
 */
export function watchingUnawaited(source: string, compiles: (source: string) => boolean): string {
  if (!source.includes("async")) return source;
  const names = new Set(source.matchAll(ASYNC_NAME).map((found) => found[1] ?? found[2]));

  function beginsStatement(at: number): boolean {
    const allows = (text: string): boolean => compiles(inserted(source, at, text));
    // Only text and comments allow the first. The last tells a bracket from the line above's arguments.
    return !allows("@") && allows("throw ") && (source[at] !== "(" || allows("() => "));
  }

  return [...source.matchAll(CALL)]
    .filter(([, name]) => name === undefined || names.has(name))
    .map(({ index }) => index)
    .reverse()
    .slice(0, Math.floor(MOST_JUDGED_CHARACTERS / source.length))
    .filter(beginsStatement)
    .reduce((watched, at) => inserted(watched, at, WATCH), source);
}
