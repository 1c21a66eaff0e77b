import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import binaryen from "assemblyscript/binaryen";
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { folder, guest, isAlive, match, sandboxesOf, saved, template } from "../engines/support.js";
import { openTerminal } from "../support/terminal.js";

const secretFile = saved("secret.txt", "secret");
const newFile = join(folder, "written.txt");
let connections = 0;
const server = createServer((socket) => socket.destroy(void connections++));

beforeAll(async () => {
  process.env.GOLDSTONE_TEST_SECRET = "secret";
  await once(server.listen(0, "127.0.0.1"), "listening");
});
afterAll(() => server.close());
afterEach(() => {
  expect(sandboxesOf()).toEqual([]);
  expect([connections, existsSync(newFile)]).toEqual([0, false]);
  vi.unstubAllEnvs();
});

async function play(name, code, terms) {
  const { games, told } = await match("tictactoe", saved(name, code), "random", terms);
  const heard = told.filter((line) => /^a [<!]/.test(line)).map((line) => line.slice(4));
  return { ...games[0], heard };
}

/** A WASI program that shakes hands and then runs `body`. `$exit` reports a number as its status. */
function wasi(body, declarations = "") {
  const module = binaryen.parseText(`(module
    (import "wasi_snapshot_preview1" "fd_write" (func $write (param i32 i32 i32 i32) (result i32)))
    (import "wasi_snapshot_preview1" "fd_read" (func $read (param i32 i32 i32 i32) (result i32)))
    (import "wasi_snapshot_preview1" "proc_exit" (func $exit (param i32)))
    ${declarations}
    (memory (export "memory") 1)
    (data (i32.const 100) "ucciok\\nreadyok\\nbestmove b2\\n")
    (func $say (param $at i32) (param $length i32)
      (i64.store (i32.const 0) (i64.const 0x0000040000000400))
      (drop (call $read (i32.const 0) (i32.const 0) (i32.const 1) (i32.const 8)))
      (i32.store (i32.const 0) (local.get $at))
      (i32.store (i32.const 4) (local.get $length))
      (drop (call $write (i32.const 1) (i32.const 0) (i32.const 1) (i32.const 8))))
    (func (export "_start")
      (call $say (i32.const 100) (i32.const 7))
      (call $say (i32.const 107) (i32.const 8))
      ${body}))`);
  module.setFeatures(binaryen.Features.ReferenceTypes | binaryen.Features.BulkMemory);
  return module.emitBinary();
}

describe("JavaScript in QuickJS", () => {
  it.each([
    ["spins", "for (;;);", "timeout", /did not send bestmove/],
    ["hangs", "readline(); readline();", "timeout", /did not send bestmove/],
    ["talks nonsense", 'print("hello")', "timeout", /last line was hello/],
    ["floods", 'for (;;) print("spam")', "crash", /flooded/],
    ["floods standard error", 'for (;;) console.error("x".repeat(999))', "crash", /flooded/],
    [
      "eats memory",
      "for (const a = []; ; ) a.push(new Uint8Array(1e7));",
      "crash",
      /out of memory/,
    ],
    ["recurses", "(function f() { f(); })();", "crash", /stack overflow/],
    ["does not parse", "let let;", "crash", /SyntaxError.*engine\.js:5/],
  ])("forfeits if it %s", async (_, onGo, reason, detail) => {
    const graceMs = reason === "timeout" ? 500 : 20_000;
    const game = await play("bad.js", guest(onGo), { graceMs });
    expect(game).toMatchObject({ winner: "b", reason, forfeit: expect.stringMatching(detail) });
  });

  it("has no files, network or environment", async () => {
    const attempts = [
      `require("fs").readFileSync(${JSON.stringify(secretFile)})`,
      `require("fs").writeFileSync(${JSON.stringify(newFile)}, "x")`,
      `require("net").connect(${server.address().port}, "127.0.0.1")`,
      `fetch("http://127.0.0.1:${server.address().port}")`,
      "process.env.GOLDSTONE_TEST_SECRET.length",
    ].map((attempt) => `try { ${attempt}; print("reached") } catch { print("refused") }`);
    const { heard } = await play("nosy.js", guest(`${attempts.join("")} print("nobestmove")`));
    expect(heard.filter((line) => /^re(ached|fused)$/.test(line))).toEqual(
      Array(5).fill("refused"),
    );
  });
});

describe("WebAssembly", () => {
  it("reads and writes its standard streams", async () => {
    const answer = "(call $say (i32.const 115) (i32.const 12))";
    const { moves, reason } = await play("twice.wasm", wasi(answer + answer));
    expect([moves[0], moves.length, reason]).toEqual(["b2", 2, "illegal-move"]);
  });

  it("cannot grow past the limit, though it declares none", async () => {
    const grow = `(drop (memory.grow (i32.const 15)))
      (loop $more (br_if $more (i32.ne (memory.grow (i32.const 16)) (i32.const -1))))
      (call $exit (i32.div_u (memory.size) (i32.const 16)))`;
    expect((await play("grow.wasm", wasi(grow))).forfeit).toMatch(/status 128 /);
  });

  it("cannot get round the limit with tables", async () => {
    const tables = Array.from({ length: 10 }, (_, n) => `$t${n}`);
    const grow = tables.map((t) => `(drop (table.grow ${t} (ref.null func) (i32.const 9000000)))`);
    const declared = tables.map((table) => `(table ${table} 0 funcref)`).join("");
    const game = await play(
      "tables.wasm",
      wasi(`${grow.join("")} (loop $spin (br $spin))`, declared),
    );
    expect([game.reason, game.heard.join()]).toEqual(["crash", expect.stringMatching(/memory/)]);
  });

  it("is killed if it spins", async () => {
    const spin = wasi("(loop $spin (br $spin))");
    expect((await play("spin.wasm", spin, { graceMs: 500 })).reason).toBe("timeout");
  });

  it("is refused files and sockets, and any import but WASI's", async () => {
    const accept = `(import "wasi_snapshot_preview1" "sock_accept" (func $try (param i32 i32 i32) (result i32)))`;
    const body = "(call $exit (call $try (i32.const 3) (i32.const 0) (i32.const 0)))";
    expect((await play("socket.wasm", wasi(body, accept))).forfeit).toMatch(/status 76 /);
    const third =
      "(call $exit (call $read (i32.const 3) (i32.const 0) (i32.const 1) (i32.const 8)))";
    expect((await play("file.wasm", wasi(third))).forfeit).toMatch(/status 8 /);
    const foreign = wasi("", '(import "env" "system" (func))');
    expect((await play("foreign.wasm", foreign)).forfeit).toMatch(/imports env\.system/);
  });
});

describe("full speed, under bubblewrap", () => {
  it("runs the starters in Node and Python", async () => {
    const players = [template("simple.js"), template("simple.py")];
    expect((await match("tictactoe", ...players, { games: 2, fullSpeed: true })).forfeits).toBe(0);
  });

  it("runs a Linux program", async () => {
    const { forfeit } = await play("program", readFileSync("/usr/bin/false"));
    expect(forfeit).toMatch(/status 1 while the host waited for ucciok/);
  });

  it("allows threads, but no files, network, environment, processes or more memory", async () => {
    const attempts = [
      "threading.Thread(target=int).start()",
      "bytearray(100 * 2**20)",
      `open(${JSON.stringify(secretFile)}).read()`,
      `open(${JSON.stringify(newFile)}, "w")`,
      'open("/new", "w")',
      'open("/engine/main", "w")',
      `socket.create_connection(("127.0.0.1", ${server.address().port}), 1)`,
      'os.environ["GOLDSTONE_TEST_SECRET"]',
      "os.fork()",
      "bytearray(600 * 2**20)",
      "mmap.mmap(-1, 600 * 2**20)",
      'os.memfd_create("hoard")',
    ].map((attempt) => `try: ${attempt}; print("reached")\nexcept Exception: print("refused")`);
    const code = ["import mmap, os, socket, threading", ...attempts].join("\n");
    const { heard } = await play("nosy.py", code);
    expect(heard.slice(1)).toEqual(["reached", "reached", ...Array(10).fill("refused")]);
  });

  it("holds Node to the same memory", async () => {
    const code = "for (const kept = []; ; ) console.log(kept.push(Buffer.alloc(50 * 2 ** 20, 1)));";
    const { reason, heard } = await play("hoard.js", code, { fullSpeed: true });
    const chunks = heard.filter((line) => /^\d+$/.test(line)).length;
    expect([reason, chunks >= 4 && chunks <= 10]).toEqual(["crash", true]);
  });

  it.each([
    ["missing", undefined],
    ["refused", "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2\nexit 1\n"],
  ])("refuses the upload, unrun, where bubblewrap is %s", async (name, script) => {
    mkdirSync(join(folder, name));
    if (script) chmodSync(saved(`${name}/bwrap`, script), 0o755);
    vi.stubEnv("PATH", join(folder, name));
    const file = saved("writer.py", `open(${JSON.stringify(newFile)}, "w")`);
    const { ask, close } = await openTerminal({ folder, fullSpeedEngines: true });
    onTestFinished(close);
    expect(await ask(`/engine upload file:${file} game:go`)).toMatch(/only under bubblewrap/);
    expect(await ask("/engine list")).toMatch(/No engine/);
  });
});

describe("a fault of the host", () => {
  it("has the game played again, and is charged to nobody", async () => {
    let kills = 1;
    const onLine = (line) =>
      line.startsWith("a > go") && kills-- > 0 && process.kill(sandboxesOf()[0], "SIGKILL");
    const { forfeits, sent } = await match("tictactoe", template("simple.js"), "random", {
      onLine,
    });
    expect([forfeits, sent.filter((line) => line === "ucci").length]).toEqual([0, 2]);
  });

  it("leaves no spinning engine behind, even if the host is killed", async () => {
    const file = saved("spin.js", guest('print("spinning"); for (;;);'));
    const args = ["match", "tictactoe", file, "random", "--untimed", "a", "--verbose"];
    const host = spawn(process.execPath, ["--import", "tsx", "src/cli/main.ts", ...args]);
    onTestFinished(() => host.kill());
    let told = "";
    host.stderr.on("data", (chunk) => (told += chunk));
    await expect.poll(() => told, { timeout: 60_000 }).toContain("spinning");
    const [sandbox] = sandboxesOf(host.pid);
    expect(isAlive(sandbox)).toBe(true);
    host.kill("SIGKILL");
    await expect.poll(() => isAlive(sandbox), { timeout: 30_000 }).toBe(false);
  });
});

it("answers members while an engine spins, and ends it when the arcade closes", async () => {
  const onGo = 'if (line.startsWith("go time 5000")) for (;;); print("bestmove " + moves[0]);';
  const { arcade, say, ends, close } = await openTerminal({ folder });
  await say(`/engine upload file:${saved("late.js", guest(onGo))} game:tictactoe`);
  const showdown = say("/showdown game:tictactoe bot1:late movetime:5000");
  await expect.poll(() => sandboxesOf(), { timeout: 30_000 }).toHaveLength(1);
  const reply = vi.fn(async () => "message");
  const member = { id: "player2", name: "player2" };
  const request = {
    guildId: "other",
    channelId: "c",
    member,
    path: ["tictactoe"],
    args: { open: true },
  };
  await arcade.connect({ frameMs: 0 }).handle(request, { reply });
  expect([reply.mock.calls[0][1], sandboxesOf().length]).toEqual([{ private: false }, 1]);
  await close();
  await showdown;
  expect(ends).toEqual([]);
});
