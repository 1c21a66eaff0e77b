import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { describe, expect, it } from "vitest";
import { BUILT_IN_GAMES } from "../src/catalog.js";

const LAYERS =
  "cli index chat arcade commands arena store engines jobs catalog ai games render core".split(" ");

const root = new URL("../src/", import.meta.url);
const sources = readdirSync(root, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".ts"))
  .map((path) => ({ path, text: readFileSync(new URL(path, root), "utf8") }));

const imports = sources.flatMap(({ path, text }) =>
  [...text.matchAll(/\b(?:(import|export)( type)?\s[^;]*?from |import\()"([^"]+)"/g)].map(
    ([, , type, name]) => ({
      from: path.replace(/ts$/, "js"),
      to: name.startsWith(".") ? posix.join(posix.dirname(path), name) : name,
      ours: name.startsWith("."),
      atRunTime: !type,
    }),
  ),
);

const layerOf = (path) => LAYERS.indexOf(path.split(/[/.]/)[0]);

const gameOf = (path) => BUILT_IN_GAMES.find((id) => RegExp(`^(games|ai)/${id}/`).test(path));

/** What is left when imports that begin or end a chain are dropped, again and again. */
function inCycles(edges) {
  const [importing, imported] = ["from", "to"].map((end) => new Set(edges.map((e) => e[end])));
  const inner = edges.filter(({ from, to }) => imported.has(from) && importing.has(to));
  return inner.length === edges.length ? edges : inCycles(inner);
}

describe("imports", () => {
  it("run one way through the layers", () => {
    const internal = imports.filter(({ ours }) => ours);
    expect(internal.length).toBeGreaterThan(sources.length);
    expect(
      internal.filter(({ from, to }) => layerOf(from) < 0 || layerOf(to) < layerOf(from)),
    ).toEqual([]);
  });

  it("form no cycle, even of types", () => {
    expect(inCycles(imports)).toEqual([]);
  });

  it.for([
    [/^(discord\.js|@discordjs\/)/, /^chat\/discord\//],
    [/^store\//, /^(store|arena|arcade|commands|chat|cli)\//],
    [/^@napi-rs\/canvas/, /^render\//],
    [/^render\/(canvas|chart|animation)\.js/, /^(render|jobs|commands)\//],
    [/^render\/(raster|screenshot)\.js/, /^(render|jobs|ai\/towers\/vision)\//],
  ])("of %s come only from %s", ([target, allowed]) => {
    const users = imports.filter(({ to, atRunTime }) => atRunTime && target.test(to));
    expect(users).not.toEqual([]);
    expect(users.filter(({ from }) => !allowed.test(from))).toEqual([]);
  });

  it("reach into a game's folders only from the catalogue, and from the game's own protocol", () => {
    const outside = imports.filter(({ from, to }) => gameOf(to) && gameOf(to) !== gameOf(from));
    const allowed = /^(catalog|engines\/(stones|(host|serve)\/(gomocup|gtp.*)))\.js/;
    expect(outside).not.toEqual([]);
    expect(outside.filter(({ from }) => !allowed.test(from))).toEqual([]);
  });
});
