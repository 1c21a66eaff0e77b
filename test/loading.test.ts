import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { launch, scratchFolder } from "./support/program.js";

const HOST = fileURLToPath(new URL("fixtures/loading-host.ts", import.meta.url));
const SOURCES = new URL("../src/", import.meta.url).href;

describe("a host's start", () => {
  it("loads no other game, chat or database, and no bot, canvas or thread", async (test) => {
    const host = launch(test, process.execPath, [...process.execArgv, HOST], {
      cwd: scratchFolder(test),
    });
    const urls = JSON.parse((await host.finished).stdout);
    const named = (pattern, among = urls) =>
      [...new Set(among.flatMap((url) => pattern.exec(url)?.[1] ?? []))].sort();
    const ours = urls
      .filter((url) => url.startsWith(SOURCES))
      .map((url) => url.slice(SOURCES.length));

    expect(named(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)).toEqual([
      ...["@keyv/sqlite", "glicko2", "hookified", "keyv", "lru-cache", "nanoid", "p-queue"],
      ...["parse-duration", "zod"],
    ]);
    expect(named(/^games\/(\w+)\//, ours)).toEqual(["tictactoe"]);
    expect(named(/^(chat\/\w+|cli)\//, ours)).toEqual(["chat/discord"]);
    expect(named(/^store\/(sqlite|redis|postgres|backup)/, ours)).toEqual(["sqlite"]);
    expect(named(/^ai\/(\w+)\//, ours)).toEqual(["learning"]);
    expect(named(/^ai\/learning\/(\w+)/, ours)).toEqual(["card", "course", "messages", "names"]);
    expect(named(/^engines\/(host|process|series|serve)\//, ours)).toEqual([]);
  });
});
