import type { Wording } from "./language.js";

/** A host's wordings, by language and then by key: `{ fr: { "matches.accept": "Chiche !" } }`. */
export type Overrides = Readonly<Record<string, Readonly<Record<string, Wording>>>>;

const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];

/** A wording's text, once for each plural form. */
export function formsOf(wording: Wording): string[] {
  return typeof wording === "string" ? [wording] : Object.values(wording);
}

/** The blanks that are filled for a message, in the order that they first stand. */
export function blanksOf(wording: Wording): string[] {
  const used = formsOf(wording).flatMap((form) => form.match(/\{\{.*?\}\}/g) ?? []);
  return [...new Set(typeof wording === "string" ? used : [...used, "{{count}}"])];
}

function isWording(value: unknown): value is Wording {
  const isText = (form: unknown): boolean => typeof form === "string" && form.trim() !== "";
  if (typeof value !== "object" || value === null) return isText(value);
  const isForm = ([name, form]: [string, unknown]): boolean =>
    PLURAL_FORMS.includes(name) && isText(form);
  return "other" in value && Object.entries(value).every(isForm);
}

function faultOf(wording: unknown, english: Wording | undefined): string | undefined {
  if (english === undefined) return "there is no such message";
  if (!isWording(wording)) return "it must be some text, or plural forms such as { one, other }";
  const known = blanksOf(english);
  const unknown = blanksOf(wording).filter((blank) => !known.includes(blank));
  if (unknown.length === 0) return undefined;
  return `there is no blank ${unknown.join(", ")} (it has ${known.join(", ") || "none"})`;
}

function canonical(code: string): string | undefined {
  const spelled = code.trim().replaceAll("_", "-");
  if (!/^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i.test(spelled)) return undefined;
  return Intl.PluralRules.supportedLocalesOf(spelled)[0];
}

/** A host's overrides by language. Throws a `TypeError` that names every one that is wrong. */
export function readOverrides(
  overrides: Overrides,
  english: ReadonlyMap<string, Wording>,
): Map<string, Map<string, Wording>> {
  const faults: string[] = [];
  const byLanguage = new Map<string, Map<string, Wording>>();
  for (const [given, wordings] of Object.entries(overrides)) {
    const code = canonical(given);
    if (!code || typeof wordings !== "object" || wordings === null) {
      faults.push(`${given}: write a language's code, such as "fr" or "pt-BR", then its messages`);
      continue;
    }
    for (const [key, wording] of Object.entries(wordings)) {
      const fault = faultOf(wording, english.get(key));
      if (fault) faults.push(`${given}, ${key}: ${fault}`);
    }
    byLanguage.set(code, new Map([...(byLanguage.get(code) ?? []), ...Object.entries(wordings)]));
  }
  if (faults.length > 0) throw new TypeError(`Wrong in \`messages\`: ${faults.join("; ")}.`);
  return byLanguage;
}
