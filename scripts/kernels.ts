import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { assetPath } from "../src/core/assets.js";

/** What is used of the compiler. Its own types declare globals that clash with Node's. */
interface Compiler {
  compileString(
    source: string,
    options: object,
  ): Promise<{ error: Error | null; stderr: object; binary?: Uint8Array }>;
}

const asc: Compiler = await import(import.meta.resolve("assemblyscript/asc"));
const SOURCES = fileURLToPath(new URL("../src", import.meta.url));

/** Every AssemblyScript file under `src`, and the asset that it compiles to. */
export const KERNELS = readdirSync(SOURCES, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".as"))
  .map((file) => ({
    source: join(SOURCES, file),
    asset: assetPath(`kernels/${basename(file, ".as")}.wasm`),
  }));

/** A module with SIMD and no runtime, whose only import is `env.memory`. */
export async function compileKernel(source: string): Promise<Uint8Array> {
  const { error, stderr, binary } = await asc.compileString(readFileSync(source, "utf8"), {
    optimizeLevel: 3,
    runtime: "stub",
    enable: ["simd"],
    importMemory: true,
    noAssert: true,
  });
  if (error || !binary) throw new Error(`${source} does not compile.\n${stderr}`);
  return binary;
}
