import { ok } from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { readModel, shippedPath } from "../../src/ai/learning/model.js";
import { enrolmentOf } from "../../src/ai/learning/student.js";
import { catalogEntry } from "../../src/catalog.js";
import { parseConfig } from "../../src/cli/config-file.js";
import type { Random } from "../../src/core/random.js";
import { openingLines, readOpening } from "../../src/engines/series/openings-file.js";
import { readSetup } from "../../src/games/setup.js";
import { train } from "../../src/jobs/train.js";
import { BackupFile } from "../../src/store/backup-file.js";
import { damaged, mutated } from "./mutate.js";
import type { Parser, Parsers } from "./parser.js";

const stored = (bytes: Uint8Array): Buffer => gzipSync(bytes, { level: 0 });

/** Most changes are made inside the gzip, whose checksum would otherwise stop them all. */
function spoiledModel(whole: Buffer, random: Random): { input: string; file: Uint8Array } {
  const end = whole.indexOf("\n");
  const [head, numbers] = [whole.toString("utf8", 0, end), whole.subarray(end)];
  const part = random.pick(["head", "head", "head", "numbers", "gzip"]);
  const input = part === "head" ? mutated([head], random) : `${head} with damaged ${part}`;
  if (part === "gzip") return { input, file: damaged(stored(whole), random) };
  const parts =
    part === "head" ? [Buffer.from(input), numbers] : [Buffer.from(head), damaged(numbers, random)];
  return { input, file: stored(Buffer.concat(parts)) };
}

async function briefly(
  game: string,
  variant: string,
  preset: "tuned" | "classic",
): Promise<Uint8Array> {
  const model = { variant, bot: "qlearning", preset, seed: 1 } as const;
  return (await train({ game, model, begin: { episodes: 3, seed: 1 }, milliseconds: 60_000 }))
    .bytes;
}

const models =
  (game: string): Parser =>
  async (random) => {
    const subject = await catalogEntry(game).subject?.();
    ok(subject);
    const [{ variant }] = subject.environments;
    const files =
      "enrol" in subject
        ? [readFileSync(shippedPath(game, "tuned"))]
        : [await briefly(game, variant, "tuned"), await briefly(game, variant, "classic")];
    if (game === "tictactoe") files.push(readFileSync(shippedPath(game, variant)));
    const wholes = files.map((file) => gunzipSync(file));
    return () => {
      const { input, file } = spoiledModel(random.pick(wholes), random);
      const read = (): unknown => {
        if ("enrol" in subject) return subject.enrol(enrolmentOf(subject, file));
        const { environment, learner } = readModel(subject, file);
        return learner.values(environment.observe(environment.starts()[0]));
      };
      return { input, read };
    };
  };

const CONFIGURATIONS = [
  `store: sqlite://games.sqlite # here\nshards: 0-3\nshardCount: 8\ngames: [chess, go]\nlimits:\n  guildGames: 100`,
  `settings: &usual\n  language: fr\n  games: [chess]\nguilds:\n  1300000000000000001: *usual\nmessages:\n  en:\n    arena.over: "Done."`,
  `{"queue": "redis://127.0.0.1", "workers": 2, "fullSpeedEngines": true, "engines": [{"name": "a"}]}`,
];

const configuration: Parser = async (random) => () => {
  const input = mutated(CONFIGURATIONS, random);
  return { input, read: () => parseConfig(input, "goldstone.yaml") };
};

const BACKUP = [
  { goldstone: "backup", format: 1, taken: new Date(0) },
  ["goldstone:pulse:a", '{"value":{"version":1,"record":5}}'],
  ["goldstone:live:1", '{"value":{"version":1,"record":{"ids":[],"runId":"a","offset":0}}}'],
  { records: 2 },
].map((line) => `${JSON.stringify(line)}\n`);

const backup: Parser = async (random, folder) => () => {
  const [input, path] = [mutated([BACKUP.join("")], random), join(folder, "backup.gz")];
  const file = stored(Buffer.from(input));
  async function read(): Promise<void> {
    writeFileSync(path, random.below(5) ? file : damaged(file, random));
    const opened = await BackupFile.open(path);
    try {
      for await (const [key, text] of opened.entries()) ok(key && text);
    } finally {
      await opened.close();
    }
  }
  return { input, read };
};

const OPENINGS: Readonly<Record<string, readonly string[]>> = {
  chess: [
    "1. e4 e5 2. Nf3 * # a remark\nposition startpos moves d2d4",
    "4k3/8/8/8/8/8/8/4K2R w K - bm Rh8+;",
  ],
  gomoku: ["h8 i9 j10\r\n\r\nh8 h9"],
  wythoff: ["3,5 moves 0,1\n10,12"],
};

const openings: Parser = async (random) => {
  const games = await Promise.all(Object.keys(OPENINGS).map((id) => catalogEntry(id).game()));
  return () => {
    const game = random.pick(games);
    const [input, base] = [mutated(OPENINGS[game.id], random), readSetup(game, {}, 1)];
    // Each line is read by itself, so thousands of sound ones only take thousands of times as long.
    const read = () =>
      openingLines(input)
        .slice(0, 200)
        .map((line) => readOpening(game, base, line));
    return { input, read };
  };
};

export const fileParsers: Parsers = {
  ...Object.fromEntries(
    ["tictactoe", "wythoff", "towers"].map((id) => [`models: ${id}`, models(id)]),
  ),
  configuration,
  backup,
  openings,
};
