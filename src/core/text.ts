import { ENGLISH, type Language, type Wording } from "./language.js";

export type { Wording };

/**
 * What Goldstone says, before a chat has chosen how to write it. A plain string is always shown
 * literally, so a member's name can never become markup. Only a phrase's wording may hold markup.
 * The parts of an array follow one another.
 */
export type Text = string | number | Phrase | Span | Formatted | readonly Text[];

/** A catalogue entry with its blanks filled. The value `count` picks between plural forms. */
export interface Phrase {
  readonly key: string;
  readonly wording: Wording;
  readonly values: Readonly<Record<string, Text>>;
}

/** Something that each chat shows in its own way. `time` is in milliseconds since 1970. */
type Span =
  | { readonly code: string }
  | { readonly block: string }
  | { readonly member: string; readonly name: string }
  | { readonly role: string; readonly name: string }
  | { readonly channel: string; readonly name: string }
  | { readonly time: number };

/**
 * Something that each language writes in its own way. A `duration` is in milliseconds, a `list`
 * reads "a, b and c", and a `number` has its thousands marked, which a bare number has not.
 */
type Formatted =
  | { readonly duration: number }
  | { readonly list: readonly Text[]; readonly type?: "and" | "or" }
  | { readonly number: number; readonly format?: Intl.NumberFormatOptions };

/** How one chat writes text. */
export interface Markup {
  /** Converts a wording's bold and code marks, leaving its blanks alone. */
  wording(wording: string): string;
  /** Makes any string safe to show as it is. */
  literal(text: string): string;
  span(span: Span): string;
}

const declared = new Map<string, Wording>();

/** The English of every catalogue loaded so far, by key. Translations are checked against it. */
export const DECLARED: ReadonlyMap<string, Wording> = declared;

/** Declares a message catalogue, and returns the function that fills in its phrases. */
export function catalogue<Key extends string>(
  namespace: string,
  wordings: Readonly<Record<Key, Wording>>,
): (key: Key, values?: Phrase["values"]) => Phrase {
  for (const [key, wording] of Object.entries<Wording>(wordings)) {
    declared.set(`${namespace}.${key}`, wording);
  }
  return (key, values = {}) => ({ key: `${namespace}.${key}`, wording: wordings[key], values });
}

/** The parts that are present, with a separator between them. */
export function joined(parts: readonly (Text | undefined | false)[], separator: string): Text {
  const present = parts.filter(
    (part) => part === 0 || (part && !(Array.isArray(part) && part.length === 0)),
  );
  return present.flatMap((part, index) => (index === 0 ? [part] : [separator, part])) as Text[];
}

/** The parts that are present, a line each. */
export function lines(...parts: readonly (Text | undefined | false)[]): Text {
  return joined(parts, "\n");
}

const BARE_NUMBER = { useGrouping: false, maximumFractionDigits: 20 };

function countOf(count: Text | undefined): number {
  return Number(typeof count === "object" && "number" in count ? count.number : count);
}

export function write(text: Text, markup: Markup, language: Language = ENGLISH): string {
  const written = (part: Text): string => write(part, markup, language);
  if (typeof text === "number" && !Number.isInteger(text) && language.code !== "en") {
    return markup.literal(language.number(text, BARE_NUMBER));
  }
  if (typeof text !== "object") return markup.literal(String(text));
  if ("length" in text) return text.map(written).join("");
  if ("duration" in text) return markup.literal(language.duration(text.duration));
  if ("number" in text) return markup.literal(language.number(text.number, text.format));
  if ("list" in text) return language.list(text.list.map(written), text.type ?? "and");
  if (!("wording" in text)) return markup.span(text);
  const { key, wording, values } = text;
  return markup
    .wording(language.wording(key, wording, countOf(values.count)))
    .replace(/\{\{(\w+)\}\}/g, (blank, name: string) => written(values[name] ?? blank));
}

const noMarkup: Markup = {
  wording: (wording) => wording.replace(/\*\*|`/g, ""),
  literal: (text) => text,
  span(span) {
    if ("code" in span) return span.code;
    if ("block" in span) return span.block;
    if ("name" in span) return span.name;
    return `${new Date(span.time).toISOString().slice(0, 19).replace("T", " ")} UTC`;
  },
};

/** Text without markup, for labels, alt text, errors and terminals. */
export function plain(text: Text, language?: Language): string {
  return write(text, noMarkup, language);
}

/** Shortens what somebody typed, so that quoting it cannot outgrow a message or a label. */
export function clipped(text: string, length = 40): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}
