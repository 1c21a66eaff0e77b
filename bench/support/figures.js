import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Three significant figures, or a whole number. */
export const rounded = (value) => (value >= 100 ? Math.round(value) : +value.toPrecision(3));

export async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** A folder that is removed when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "goldstone-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
