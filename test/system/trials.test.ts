import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { faults } from "../../trials/faults.js";
import { kills } from "../../trials/kills.js";
import { load } from "../../trials/load.js";
import { parsers } from "../../trials/parsers.js";
import { restart } from "../../trials/restart.js";
import { shards } from "../../trials/shards.js";
import { conduct } from "../../trials/support/conduct.js";
import { writes } from "../../trials/writes.js";

const MAIN = fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url));
const setting = { seed: 1, program: [...process.execArgv, MAIN], progress() {} };
const house = { games: 60, guilds: 6, battles: 1, rate: 15 };

it.for([
  ["writes", writes, { stride: 10, episodes: 2000 }],
  ["kills", kills, { kills: 3, games: 10 }],
  ["load", load, { ...house, seconds: 5 }],
  ["restart", restart, { ...house, before: 2, after: 3 }],
  ["faults", faults, { games: 20, rate: 20, seconds: 6, percent: 40, drops: 1 }],
  ["shards", shards, { bots: 3, guilds: 2, movetime: 20 }],
  ["parsers", parsers, { inputs: 300 }],
])("passes the trial of %s at a small size", async ([, trial, flags]) => {
  const findings = await conduct(trial, flags, setting);
  const judged = findings.filter(({ aim, timed }) => aim && !timed);
  expect(judged.length).toBeGreaterThan(3);
  expect(judged.filter(({ met }) => !met)).toEqual([]);
});
