import { Locale, type LocalizationMap } from "discord.js";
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
  const worded = (locale: string): string =>
    clipped(plain(text, phrasebook.language(locale)).trim(), LONGEST_DESCRIPTION);
  const usual = worded("en");
  const all = Object.values(Locale).map((locale) => [locale, worded(locale)]);
  // Discord drops any that are the same as the usual one.
  const differing = all.filter(([, description]) => description !== usual);
  if (differing.length === 0) return { usual, localized: null };
  return { usual, localized: Object.fromEntries(differing) };
}
