import { LRUCache } from "lru-cache";
import type { Random } from "../../src/core/random.js";

const NUMBERS = [
  ..."0 -0 -1 1 2 3 7 19 20 26 255 256 1.5 .5 007 0x10 1e3 1e21 1e999 -1e999 NaN Infinity".split(
    " ",
  ),
  ..."2147483648 4294967296 9007199254740993 １２ ٣".split(" "),
  "9".repeat(400),
];
const WORDS = [
  ...'__proto__ constructor toString length null true false [] {} "" pass resign moves'.split(" "),
  ..."İ ß ǅ ſ K 車 ♞ 😀 e\u0301 \ud800 \u202e \u200b \ufeff \0 \x1b $& %s".split(" "),
];
const SEPARATORS = [..." \t\n\r\u00a0,;:|/\\-+=@#*&!?.()[]{}<>\"'`%", "\r\n", "  "];
const LONGEST = 20_000;
const TOKEN = /[\p{L}_]+|-?\d+(?:\.\d+)?|./gsu;
const tokenised = new LRUCache<string, string[]>({
  max: 5000,
  memoMethod: (sample) => sample.match(TOKEN) ?? [],
});

type Change = (tokens: string[], at: number, random: Random, other: readonly string[]) => unknown;

function someIndex(tokens: readonly string[], like: RegExp, random: Random): number {
  for (let tries = 0; tries < 30; tries++) {
    const at = random.below(tokens.length);
    if (like.test(tokens[at] ?? "")) return at;
  }
  return 0;
}

const CHANGES: readonly Change[] = [
  (tokens, at) => tokens.splice(at, 1),
  (tokens, at, random) => tokens.splice(at, random.below(12)),
  (tokens, at) => tokens.splice(at),
  (tokens, at, random) => tokens.splice(at, random.below(2), random.pick(SEPARATORS)),
  (tokens, at, random) => tokens.splice(at, random.below(2), random.pick(WORDS)),
  (tokens, _, random) => tokens.splice(someIndex(tokens, /\d/, random), 1, random.pick(NUMBERS)),
  (tokens, _, random) => tokens.splice(someIndex(tokens, /\d/, random), 1, `${random.below(30)}`),
  (tokens, _, random, other) =>
    tokens.splice(someIndex(tokens, /\p{L}/u, random), 1, random.pick([...WORDS, ...other])),
  (tokens, at, random, other) => tokens.splice(at, 1, random.pick(other) ?? ""),
  (tokens, at, random, other) =>
    tokens.splice(at, 0, other.slice(random.below(other.length)).join("")),
  (tokens, at) => tokens.splice(at, 1, (tokens[at] ?? "").toUpperCase()),
  (tokens, at, random) => {
    const letters = [...(tokens[at] ?? "")];
    const code = random.below(4) > 0 ? 32 + random.below(95) : random.below(0x3000);
    letters.splice(random.below(letters.length + 1), random.below(2), String.fromCharCode(code));
    tokens[at] = letters.join("");
  },
  // Long runs find patterns that backtrack, and recursion without a limit.
  (tokens, at, random) => {
    const piece = random.below(2)
      ? tokens.slice(at, at + 1 + random.below(6))
      : [random.pick(SEPARATORS)];
    tokens.splice(
      at,
      0,
      piece
        .join("")
        .slice(0, 100)
        .repeat(random.below(40) ? 2 : 5000),
    );
  },
];

/** A valid sample with up to four changes. One in twenty has none, so that sound input is read too. */
export function mutated(samples: readonly string[], random: Random): string {
  const [tokens, other] = [0, 1].map(() => [...tokenised.memo(random.pick(samples))]);
  const changes = random.below(20) === 0 ? 0 : 1 + Math.floor(4 * random.float() ** 2);
  for (let change = 0; change < changes; change++) {
    random.pick(CHANGES)(tokens, random.below(tokens.length + 1), random, other);
  }
  return tokens.join("").slice(0, LONGEST);
}

/** The bytes with one changed, some cut out, or the end cut off. */
export function damaged(bytes: Uint8Array, random: Random): Uint8Array {
  const at = random.below(random.below(2) ? bytes.length : Math.min(bytes.length, 32));
  const [head, tail] = [bytes.subarray(0, at), bytes.subarray(at + 1)];
  const middles = [
    [head],
    [head, tail.subarray(random.below(9))],
    [head, Uint8Array.of(random.below(256)), tail],
  ];
  return Buffer.concat(random.pick(middles));
}
