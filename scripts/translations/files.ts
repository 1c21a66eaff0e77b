import { writeFileSync } from "node:fs";
import { assetPath } from "../../src/core/assets.js";
import type { Wording } from "../../src/core/language.js";
import { LANGUAGE_CODES, shippedWordings } from "../../src/core/phrasebook.js";

export function readTranslations(): Map<string, Map<string, Wording>> {
  const codes = LANGUAGE_CODES.filter((code) => code !== "en");
  return new Map(codes.map((code) => [code, shippedWordings(code)]));
}

export function saveWordings(code: string, wordings: Iterable<readonly [string, Wording]>): void {
  const catalogues: Record<string, Record<string, Wording>> = {};
  for (const [key, wording] of wordings) {
    const [namespace, ...rest] = key.split(".");
    catalogues[namespace] = { ...catalogues[namespace], [rest.join(".")]: wording };
  }
  writeFileSync(assetPath(`languages/${code}.json`), `${JSON.stringify(catalogues, null, 2)}\n`);
}
