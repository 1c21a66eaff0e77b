import { blocksOf, PAGES, sourceOf } from "./pages.js";

// What test/system/manual-*.test.ts do not run, and why.
const WHOLE_BLOCKS = [
  [/^useradd --system goldstone\n/, "it needs root and systemd, as the page says"],
  [/^docker build -t goldstone /, "it needs a Docker engine, as the page says"],
];
const LINES = [
  [/^npm install( bullmq ioredis)?$/, ".ci/run installs these before any test"],
  [/^npm run trial -- kills( --kills \d+)?$/, "trials.test.ts runs every trial, small"],
  [/^rustc --target wasm32-wasip1 /, "Debian 12's Rust is older than that target"],
];
export const NOT_RUN = [...WHOLE_BLOCKS, ...LINES];

/** Messages that the manual quotes, with the lines that bring each about. */
export const QUOTED = {
  "Nd2 is ambiguous": ["/chess first:me fen:4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1", "/move Nd2"],
  "Nc3 is not legal": ["/chess first:me fen:4k3/4r3/8/8/8/8/4N3/4K3 w - - 0 1", "/move Nc3"],
  车九平八: ["/xiangqi first:me fen:3k5/9/9/9/9/R8/9/9/9/R3K4 r", "/move 车九平八"],
  "H2+4 is not legal": ["/xiangqi first:me", "/move H2+4"],
};

const BY_LANGUAGE = { js: "code", ts: "code", cjs: "code", yaml: "config", epd: "openings" };
const BY_LINE = [
  ["chat", /^(\w+: )?(\/[a-z]|press )/],
  ["service", /^(npm start|goldstone (start|worker))\b/],
  ["program", /(^|\| )(npx )?goldstone [a-z]/],
  ["compiler", /^clang(\+\+)? --target=wasm32-wasi /],
  ["script", /^(npx (tsx|vitest)|cp) /],
];

const isAmong = (excuses, text) => excuses.some(([pattern]) => pattern.test(text));

function kindOf(line) {
  if (isAmong(LINES, line)) return "excused";
  if (Object.keys(QUOTED).some((start) => line.startsWith(start))) return "quoted";
  return BY_LINE.find(([, pattern]) => pattern.test(line))?.[0];
}

/** Without the remarks beside them. */
function linesOf(code) {
  return code
    .replace(/ *\\\n */g, " ")
    .split("\n")
    .map((line) => line.trim().replace(/(^| +)# .*| {3,}.*/, ""))
    .filter(Boolean);
}

/** A page's examples in order. `kind` says how one is run, and is missing if nothing would run it. */
export function examplesOf(source) {
  return blocksOf(source).flatMap(({ language, code }) => {
    if (isAmong(WHOLE_BLOCKS, code)) return [{ kind: "excused", text: code }];
    if (code.includes("new Searcher(")) return [{ kind: "search", text: code }];
    if (language in BY_LANGUAGE) return [{ kind: BY_LANGUAGE[language], language, text: code }];
    // Its lines need the shell function that it begins with.
    if (/^\w+\(\) \{ npx tsx /.test(code)) return [{ kind: "script", text: code }];
    return linesOf(code).map((text) => ({ kind: kindOf(text), text }));
  });
}

/** Each page that has examples of these kinds, with those examples. */
export function pagesWith(...kinds) {
  return PAGES.map((page) => [
    page,
    examplesOf(sourceOf(page)).filter(({ kind }) => kinds.includes(kind)),
  ]).filter(([, examples]) => examples.length > 0);
}
