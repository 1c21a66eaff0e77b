import { Refusal } from "../../core/refusal.js";
import { clipped } from "../../core/text.js";
import type { CompleteGame } from "../../games/game.js";
import { say } from "../messages.js";
import { type Protocol, protocolsOf, readProtocol } from "../protocols.js";
import { textOf } from "../user-file.js";
import type { Runtime } from "./runtimes.js";

export interface EngineFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** As its author typed it. Without it, the protocol is the one whose words the file holds. */
  readonly protocol?: string;
  /** Asks for Node rather than QuickJS. */
  readonly fullSpeed?: boolean;
}

/** Words that an engine cannot do without. The simple protocol's are UCCI's. */
const TELLTALES: readonly (readonly [Protocol, string])[] = [
  ["ucci", "ucciok"],
  ["uci", "uciok"],
  ["gomocup", "BEGIN"],
  ["gtp", "genmove"],
];

function runtimeOf({ name, bytes, fullSpeed }: EngineFile): Runtime {
  const quoted = { name: { code: clipped(name, 100) } };
  if (bytes.length === 0) throw new Refusal(say("emptyFile", quoted));
  const magic = String.fromCharCode(...bytes.subarray(0, 4));
  if (magic === "\0asm") return "wasi";
  if (magic === "\x7fELF") return "binary";
  if (!/\.([cm]?js|py)$/i.test(name)) throw new Refusal(say("unknownFile", quoted));
  textOf(bytes, quoted.name.code);
  if (/\.py$/i.test(name)) return "python";
  return fullSpeed ? "node" : "quickjs";
}

function protocolOf(game: CompleteGame, { bytes, protocol }: EngineFile): Protocol {
  if (protocol !== undefined) return readProtocol(game, protocol);
  const content = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const possible = protocolsOf(game);
  const held = TELLTALES.filter(([, word]) => content.includes(word)).map(([each]) => each);
  const named = held.find((each) => possible.includes(each));
  if (named) return named === "ucci" && possible[0] !== "ucci" ? "simple" : named;
  // Another game's engine would only wait in silence. A compiler may have split the right word.
  const isSource = !content.includes(0);
  return readProtocol(game, (isSource && held[0]) || "simple");
}

/** How a file is to be run: the same for an upload as for `goldstone match`. */
export function examine(
  game: CompleteGame,
  file: EngineFile,
): { runtime: Runtime; protocol: Protocol } {
  return { runtime: runtimeOf(file), protocol: protocolOf(game, file) };
}
