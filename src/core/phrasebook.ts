import { readFileSync } from "node:fs";
import { assetPath } from "./assets.js";
import { Language, type Wording } from "./language.js";
import { type Overrides, readOverrides } from "./overrides.js";

/** The languages that ship, each as `assets/languages/CODE.json`. */
export const LANGUAGE_CODES: readonly string[] = ["en", "zh-CN", "es", "fr", "de", "pt-BR"];

/** What a language calls itself. */
export function languageName(code: string): string {
  // Chinese is known by its script, not by its country.
  const tag = code === "zh-CN" ? "zh-Hans" : code;
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? code;
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}

/** The wordings that ship in a language, by key. The English ones are those it was made from. */
export function shippedWordings(code: string): Map<string, Wording> {
  const file = readFileSync(assetPath(`languages/${code}.json`), "utf8");
  const catalogues: Record<string, Record<string, Wording>> = JSON.parse(file);
  return new Map(
    Object.entries(catalogues).flatMap(([namespace, wordings]) =>
      Object.entries(wordings).map(([key, wording]) => [`${namespace}.${key}`, wording] as const),
    ),
  );
}

/** A language and its script, which is what a reader needs: `zh-Hans` for `zh-CN`. */
function writtenForm(code: string): string {
  const { language, script } = new Intl.Locale(code).maximize();
  return `${language}-${script}`;
}

/** The languages of one arcade, with its host's overrides. Each is read when it is first used. */
export class Phrasebook {
  readonly codes: readonly string[];
  readonly #overrides: ReadonlyMap<string, ReadonlyMap<string, Wording>>;
  readonly #loaded = new Map<string, Language>();
  readonly #nearest = new Map<string, string | undefined>();

  /** Throws a `TypeError` that names all that is wrong with the overrides. */
  constructor(overrides?: Overrides) {
    this.#overrides = overrides ? readOverrides(overrides, shippedWordings("en")) : new Map();
    this.codes = [...new Set([...LANGUAGE_CODES, ...this.#overrides.keys()])];
  }

  /** The code that serves a chat's locale best, if any does: `es` for `es-419`. */
  nearest(locale: string | undefined): string | undefined {
    if (locale === undefined || this.codes.includes(locale)) return locale;
    return this.#nearest.getOrInsertComputed(locale, () => this.#sameForm(locale, this.codes));
  }

  /** The language nearest to a code or a locale, or else English. */
  language(locale = "en"): Language {
    const code = this.nearest(locale) ?? "en";
    return this.#loaded.getOrInsertComputed(code, () => this.#load(code));
  }

  #sameForm(locale: string, codes: readonly string[]): string | undefined {
    const form = writtenForm(locale);
    return codes.find((code) => writtenForm(code) === form);
  }

  #load(code: string): Language {
    // A host's `es-419` starts from Spanish, and a language of its own from English.
    const base = this.#sameForm(code, LANGUAGE_CODES) ?? "en";
    const shipped = base === "en" ? [] : shippedWordings(base);
    const overrides = [base, code].flatMap((each) => [...(this.#overrides.get(each) ?? [])]);
    return new Language(code, new Map([...shipped, ...overrides]));
  }
}
