import { join } from "node:path";

/** The path of a file that ships in the package's `assets` folder. */
export function assetPath(name: string): string {
  return join(import.meta.dirname, "../../assets", name);
}
