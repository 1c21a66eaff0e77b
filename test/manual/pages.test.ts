import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { createArcade } from "../../src/index.js";
import { MemoryAdapter } from "../support/memory-adapter.js";
import { examplesOf, NOT_RUN, QUOTED } from "./examples.js";
import { PAGES, proseOf, sourceOf } from "./pages.js";

const found = (text, pattern) => [...text.matchAll(pattern)].map(([, ...groups]) => groups);

/** As GitHub makes them. */
const anchorsOf = (page) =>
  found(proseOf(sourceOf(page)), /^#+ (.*)/gm).map(([heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function linksOf(page, source = sourceOf(page)) {
  return found(proseOf(source), /(?:\]\(|src=")(?!https:)([^)"#]*)(?:#([^)"]*))?/g).map(
    ([path, anchor]) => ({ file: path ? join(dirname(page), path) : page, anchor }),
  );
}

const isBroken = ({ file, anchor }) =>
  !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor));

const uncovered = (source) => examplesOf(source).filter(({ kind }) => !kind);

describe.each(PAGES)("%s", (page) => {
  it("links only to files and headings that exist", () => {
    expect(linksOf(page).filter(isBroken)).toEqual([]);
  });

  it("has no example that the system tests would pass over", () => {
    expect(uncovered(sourceOf(page))).toEqual([]);
  });
});

describe("the manual", () => {
  it("would be caught with a dead link or an example that nothing runs", () => {
    const links = "[a](docs/none.md) [b](docs/admin.md#none) [c](docs/admin.md#seasons) [d](#none)";
    expect(linksOf("README.md", links).map(isBroken)).toEqual([true, true, false, true]);
    const blocks = "```sh\ngoldstone chat\nmake it\n```\n\n```python\nimport this\n```\n";
    expect(uncovered(blocks).map(({ text }) => text)).toEqual(["make it", "import this"]);
  });

  it("can be reached from the README, page by page", () => {
    const linked = linksOf("README.md").map(({ file }) => file);
    expect(linked).toEqual(expect.arrayContaining(PAGES.filter((page) => /^docs/.test(page))));
  });

  it("still holds each example that is excused or quoted", () => {
    const texts = PAGES.flatMap((page) => examplesOf(sourceOf(page))).map(({ text }) => text);
    expect(NOT_RUN.filter(([pattern]) => !texts.some((text) => pattern.test(text)))).toEqual([]);
    const starts = Object.keys(QUOTED);
    expect(starts.filter((start) => !texts.some((text) => text.startsWith(start)))).toEqual([]);
  });

  it("names every slash command, and no command, subcommand or option that is not there", async (test) => {
    const arcade = await createArcade({ store: new MemoryAdapter() });
    test.onTestFinished(() => arcade.close());
    const prose = PAGES.map((page) => proseOf(sourceOf(page))).join("\n");
    const mentions = found(prose, /`\/([a-z]+)( [^`\n]*)?`/g).filter(
      ([name]) => !["health", "metrics", "data", "usr", "bin", "lib"].includes(name),
    );
    const isWrong = ([name, rest = ""]) => {
      const command = arcade.commands.find((each) => each.name === name);
      const word = /^ ([a-z]+)(?![:\w])/.exec(rest)?.[1];
      const action = (word && command?.subcommands?.find((each) => each.name === word)) ?? command;
      if (!action || (word && action.subcommands)) return true;
      const options = found(rest, /[ []([a-z-]+):/g).flat();
      return options.some((option) => !action.options?.some((each) => each.name === option));
    };
    expect(mentions.filter(isWrong)).toEqual([]);
    const named = new Set(mentions.map(([name]) => name));
    const whole = PAGES.map(sourceOf).join("\n");
    const isShown = ({ name }) => named.has(name) || whole.includes(`\n/${name}\n`);
    expect(arcade.commands.filter((each) => !isShown(each)).map(({ name }) => name)).toEqual([]);
  });
});
