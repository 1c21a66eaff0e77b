import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Finding, Setting, Trial } from "./trial.js";

/** Runs a trial, with its usual flags where none is given, and clears up after it. */
export async function conduct<Flags extends object>(
  trial: Trial<Flags>,
  given: Partial<Flags>,
  setting: Pick<Setting, "seed" | "program" | "progress">,
): Promise<Finding[]> {
  const usual = Object.entries<{ usual: unknown }>(trial.flags).map(([name, flag]) => [
    name,
    flag.usual,
  ]);
  const folder = await mkdtemp(join(tmpdir(), "goldstone-trial-"));
  const cleanUps: (() => unknown)[] = [() => rm(folder, { recursive: true, force: true })];
  const afterwards = (cleanUp: () => unknown): void => void cleanUps.unshift(cleanUp);
  try {
    const flags = { ...Object.fromEntries(usual), ...given };
    return await trial.run(flags, { ...setting, folder, afterwards });
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}
