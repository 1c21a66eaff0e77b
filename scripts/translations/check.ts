// Lists the translations that are missing, stale, wrong or unused.
// With --update, first takes up today's English and drops those that are stale or unused.
import { isDeepStrictEqual, parseArgs } from "node:util";
import { shippedWordings } from "../../src/core/phrasebook.js";
import { audit } from "./audit.js";
import { currentEnglish } from "./english.js";
import { readTranslations, saveWordings } from "./files.js";

const { values } = parseArgs({ options: { update: { type: "boolean" } } });
const english = await currentEnglish();

if (values.update) {
  const source = shippedWordings("en");
  const fresh = [...english.keys()].filter(
    (key) => !source.has(key) || isDeepStrictEqual(source.get(key), english.get(key)),
  );
  for (const [code, wordings] of readTranslations()) {
    const kept = fresh.flatMap((key) => {
      const wording = wordings.get(key);
      return wording === undefined ? [] : [[key, wording] as const];
    });
    saveWordings(code, kept);
  }
  saveWordings("en", english);
}

const faults = audit(english, shippedWordings("en"), readTranslations());
console.log(faults.join("\n") || `All ${english.size} messages are translated.`);
process.exitCode = faults.length > 0 ? 1 : 0;
