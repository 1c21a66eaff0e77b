import { Locale, type LocalizationMap } from "discord.js";
import type { Language } from "../../core/language.js";
import type { Phrasebook } from "../../core/phrasebook.js";
import { clipped, plain, type Text } from "../../core/text.js";

const LONGEST_DESCRIPTION = 100;

export interface Description {
  readonly usual: string;
  /** Null if no language words it otherwise. */
  readonly localized: LocalizationMap | null;
}

/** A description for each of Discord's locales that the arcade has a language for. */
export function describe(text: Text, phrasebook: Phrasebook): Description {
  const worded = (language: Language): string =>
    clipped(plain(text, language).trim(), LONGEST_DESCRIPTION);
  const english = phrasebook.language();
  const usual = worded(english);
  const differing = Object.values(Locale)
    .filter((locale) => phrasebook.language(locale) !== english)
    .map((locale) => [locale, worded(phrasebook.language(locale))])
    // Discord drops any that are the same as the usual one.
    .filter(([, description]) => description !== usual);
  if (differing.length === 0) return { usual, localized: null };
  return { usual, localized: Object.fromEntries(differing) };
}
