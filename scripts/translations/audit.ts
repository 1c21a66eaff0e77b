import { isDeepStrictEqual } from "node:util";
import type { Wording } from "../../src/core/language.js";
import { blanksOf, formsOf } from "../../src/core/overrides.js";

export type Wordings = ReadonlyMap<string, Wording>;

/** What a translation must keep: its blanks, its code word for word, its bold marks and its lines. */
function skeleton(form: string, isPlural: boolean): string {
  const blanks = blanksOf(form).filter((blank) => !(isPlural && blank === "{{count}}"));
  const code = new Set(form.match(/`[^`]*`/g));
  const [bold, lines] = [form.split("**").length - 1, form.split("\n").length];
  return [...blanks.sort(), ...[...code].sort(), `${bold} bold marks`, `${lines} lines`].join(", ");
}

function mismatch(code: string, english: Wording, translated: Wording): string | undefined {
  const isPlural = typeof english !== "string";
  const general = (wording: Wording): string =>
    typeof wording === "string" ? wording : wording.other;
  const wanted = formsOf(english).map((form) => skeleton(form, isPlural));
  const wrong = formsOf(translated).find((form) => !wanted.includes(skeleton(form, isPlural)));
  if (wrong !== undefined) return `has ${skeleton(wrong, isPlural)}, not ${wanted.at(-1)}`;
  if (general(english).includes("{{count}}") !== general(translated).includes("{{count}}")) {
    return "differs in {{count}}";
  }
  if (typeof translated === "string") return undefined;
  const { pluralCategories } = new Intl.PluralRules(code).resolvedOptions();
  const unused = Object.keys(translated).find((form) => !pluralCategories.some((c) => c === form));
  if (unused) return `has the plural form "${unused}", which the language lacks`;
  return blanksOf(english).includes("{{count}}") ? undefined : "has plural forms, but no count";
}

/**
 * Each fault of the translations, as a line. `source` is the English that they were made from, so a
 * message is stale if the code now words it otherwise.
 */
export function audit(
  english: Wordings,
  source: Wordings,
  translations: ReadonlyMap<string, Wordings>,
): string[] {
  const faults: string[] = [];
  for (const [key, wording] of english) {
    if (source.has(key) && !isDeepStrictEqual(source.get(key), wording)) {
      faults.push(`stale ${key}: ${JSON.stringify(wording)}`);
      continue;
    }
    const lacking = [["en", source] as const, ...translations].filter(([, each]) => !each.has(key));
    const codes = lacking.map(([code]) => code).join(" ");
    if (codes) faults.push(`missing ${key} (${codes}): ${JSON.stringify(wording)}`);
    for (const [code, wordings] of translations) {
      const translated = wordings.get(key);
      const fault = translated !== undefined && mismatch(code, wording, translated);
      if (fault) faults.push(`wrong ${key} (${code}): ${fault}`);
    }
  }
  const kept = new Set([source, ...translations.values()].flatMap((each) => [...each.keys()]));
  for (const key of kept) if (!english.has(key)) faults.push(`unused ${key}`);
  return faults;
}
