import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { launch, scratchFolder } from "../support/program.js";
import { examplesOf } from "./examples.js";
import { sourceOf } from "./pages.js";

const STARTER = "assets/templates/simple.js";

/** A reader's folder, with the built package installed and the files that the examples name. */
export function readersFolder(test) {
  const folder = scratchFolder(test);
  const at = (path) => join(folder, path);
  for (const each of ["node_modules", "entries"]) mkdirSync(at(each), { recursive: true });
  symlinkSync(resolve("."), at("node_modules/goldstone"));
  for (const name of ["discord.js", "@types"]) {
    symlinkSync(resolve("node_modules", name), at(`node_modules/${name}`));
  }
  writeFileSync(at("package.json"), '{ "type": "module" }');
  cpSync("examples/nim.js", at("nim.js"));
  for (const name of ["simple", "my-engine", "entries/pupil3", "entries/pupil4"]) {
    cpSync(STARTER, at(`${name}.js`));
  }
  const book = examplesOf(sourceOf("docs/matches.md")).find(({ kind }) => kind === "openings");
  writeFileSync(at("book.epd"), book.text);
  writeFileSync(at("games.pgn"), '[White "player1"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n');
  return folder;
}

/** A copy of the sources, since some scripts write over what ships. */
export function checkoutCopy(test) {
  const folder = scratchFolder(test);
  const parts = ["assets", "bench", "examples", "scripts", "src", "test", "trials"];
  for (const part of [...parts, "package.json", "tsconfig.json", "vitest.config.ts"]) {
    cpSync(part, join(folder, part), { recursive: true });
  }
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  return folder;
}

const PROGRAM = `"${process.execPath}" "${resolve("dist/cli/main.js")}"`;

/** Of two values for a flag, the later counts. */
const SMALL_PROGRAM = `goldstone() {
  case $1 in
    match) set -- "$@" --games 2 --movetime 20 ;;
    train) set -- "$@" --episodes 3 ;;
  esac
  exec ${PROGRAM} "$@"
}`;

/** Runs a line as typed, but for the size of its series or training. */
export function shell(test, line, options) {
  const hosts = [...line.matchAll(/:\/\/(?:\S*@)?([\w.]+)/g)].map(([, host]) => host);
  const strangers = hosts.filter((host) => host !== "127.0.0.1" && !host.endsWith(".sqlite"));
  if (strangers.length > 0) throw new Error(`No stand-in was started for ${strangers}`);
  const script = `${SMALL_PROGRAM}\n${line.replaceAll("npx goldstone", "goldstone")}`;
  return launch(test, "bash", ["-e", "-o", "pipefail", "-c", script], options);
}
