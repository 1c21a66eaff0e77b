import { readdirSync, readFileSync } from "node:fs";
import type { Wording } from "../../src/core/language.js";
import { DECLARED } from "../../src/core/text.js";

const SOURCE = new URL("../../src/", import.meta.url);

/** What only an operator or another program reads, and stays in English. */
const NOT_FOR_MEMBERS =
  /^(cli|store|engines\/serve|engines\/series|jobs\/remote|chat\/discord\/standalone)\b/;

/** Every message that members can be shown, by key, as the source has it now. */
export async function currentEnglish(): Promise<Map<string, Wording>> {
  const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".ts") && !NOT_FOR_MEMBERS.test(path));
  const namespaces = new Set<string>();
  for (const path of files) {
    const url = new URL(path, SOURCE);
    const found = [
      ...readFileSync(url, "utf8").matchAll(/\bcatalogue(?:<[^(]*>)?\(\s*"([\w-]+)"/g),
    ];
    for (const [, namespace] of found) namespaces.add(namespace);
    if (found.length > 0) await import(url.href);
  }
  const byNamespace = [...namespaces]
    .sort()
    .flatMap((namespace) => [...DECLARED].filter(([key]) => key.startsWith(`${namespace}.`)));
  return new Map(byNamespace);
}
