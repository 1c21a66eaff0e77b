type PluralForm = Intl.LDMLPluralRule;

/**
 * A message: `{{name}}` is a blank, `**x**` is bold and `` `x` `` is code. One that depends on a
 * `count` has a wording for each of its language's plural forms.
 */
export type Wording =
  string | ({ readonly other: string } & { readonly [Form in PluralForm]?: string });

export interface Excerpt {
  readonly code: string;
  readonly wordings: readonly (readonly [string, Wording])[];
}

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
  ["second", 1000],
] as const;

/** One language's wordings, and its way with plurals, numbers, durations and lists. */
export class Language {
  readonly #numberFormats = new Map<string, Intl.NumberFormat>();
  readonly #listFormats: { and?: Intl.ListFormat; or?: Intl.ListFormat } = {};
  #plurals: Intl.PluralRules | undefined;

  /** `code` is a BCP 47 tag. A key that `wordings` lacks is said in English. */
  constructor(
    readonly code: string,
    private readonly wordings: ReadonlyMap<string, Wording> = new Map(),
  ) {}

  wording(key: string, english: Wording, count: number): string {
    const own = this.wordings.get(key);
    const wording = own ?? english;
    if (typeof wording === "string") return wording;
    if (own === undefined) return (count === 1 && wording.one) || wording.other;
    this.#plurals ??= new Intl.PluralRules(this.code);
    return wording[this.#plurals.select(count)] ?? wording.other;
  }

  /** One catalogue's wordings as plain data, from which a job can make the language again. */
  excerpt(namespace: string): Excerpt {
    const wordings = [...this.wordings].filter(([key]) => key.startsWith(`${namespace}.`));
    return { code: this.code, wordings };
  }

  number(value: number, format: Intl.NumberFormatOptions = {}): string {
    return this.#numberFormats
      .getOrInsertComputed(JSON.stringify(format), () => new Intl.NumberFormat(this.code, format))
      .format(value);
  }

  /**
   * The two largest units, as in `4m 30s`. `Intl.DurationFormat` would join them as a list, which
   * is long for a clock: `4 min et 30 s`.
   */
  duration(milliseconds: number): string {
    // Narrow units read well in English, but elsewhere they run together or are not translated.
    const display = (unit: string): "narrow" | "short" | "long" =>
      /^en\b/.test(this.code) ? "narrow" : unit === "day" ? "long" : "short";
    const inUnit = (amount: number, unit: string): string =>
      this.number(amount, { style: "unit", unit, unitDisplay: display(unit) });
    let left = Math.max(0, Math.floor(milliseconds));
    if (left > 0 && left < 1000) return inUnit(left, "millisecond");
    const parts: string[] = [];
    for (const [unit, length] of UNITS) {
      if (left >= length && parts.length < 2) parts.push(inUnit(Math.floor(left / length), unit));
      left %= length;
    }
    return parts.join(" ") || inUnit(0, "second");
  }

  list(items: readonly string[], type: "and" | "or"): string {
    // The English of the catalogues is British, which has no comma before the last item.
    this.#listFormats[type] ??= new Intl.ListFormat(this.code === "en" ? "en-GB" : this.code, {
      type: type === "and" ? "conjunction" : "disjunction",
    });
    return this.#listFormats[type].format(items);
  }
}

/** The catalogues as they are written, with no host's overrides. */
export const ENGLISH = new Language("en");
