// What Goldstone adds to the start of a discord.js bot, and the program's own cold start.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { median, scratchFolder } from "./support/figures.js";
import { Child, PROGRAM } from "./support/program.js";

const RUNS = 7;
const HOST = fileURLToPath(new URL("support/starting-host.js", import.meta.url));
const folder = scratchFolder();
const store = `sqlite://${folder}/games.sqlite`;

function hostRuns(...games) {
  const run = () => JSON.parse(execFileSync(process.execPath, [HOST, store, ...games]));
  return Array.from({ length: RUNS }, run);
}

function between(runs, from, to) {
  const growth = (unit) =>
    Math.round(median(runs.map((marks) => marks[to][unit] - (marks[from]?.[unit] ?? 0))));
  return { ms: growth("ms"), "CPU, ms": growth("cpuMs"), "resident, MB": growth("mb") };
}

const runs = hostRuns();
const steps = Object.keys(runs[0]);
console.log(`A host's start, medians of ${RUNS} processes (aim: adds under 300 ms and 40 MB)`);
console.table({
  ...Object.fromEntries(steps.map((step, at) => [step, between(runs, steps[at - 1], step)])),
  "added by the import and createArcade": between(runs, steps[0], "createArcade"),
  "the same, with chess alone": between(hostRuns("chess"), steps[0], "createArcade"),
  "added with attachDiscord too": between(runs, steps[0], steps.at(-1)),
});

async function untilPrinted(args, input, expected) {
  const started = performance.now();
  const child = new Child(args, folder);
  await child.lines.after(() => child.write(input), expected);
  const ms = performance.now() - started;
  await child.close();
  return ms;
}

const program = (line) => [PROGRAM, ...line.split(" ")];
const STARTS = {
  "Node alone": [["--print", "1"], "", /1/],
  "--version": [program("--version"), "", /\d/],
  "engine chess, to readyok": [program("engine chess"), "uci\nisready", /readyok/],
  "analyze wythoff, to the move": [program("analyze wythoff 4,5 --json"), "", /move/],
  "chat, to the first board": [program("chat"), "/chess open:true", /Accept/],
  "start, to the playground": [program("start --port 0"), "", /playground is at/],
};
const rows = {};
for (const [name, start] of Object.entries(STARTS)) {
  const times = [];
  while (times.length < 5) times.push(await untilPrinted(...start));
  rows[name] = { ms: Math.round(median(times)) };
}
console.log("The program's cold start, medians of 5");
console.table(rows);
