import { z } from "zod";
import { Refusal } from "../core/refusal.js";
import { clipped, type Text } from "../core/text.js";
import { say } from "./messages.js";
import type { Seat } from "./position.js";

export type OptionValue = string | number | boolean;

/** The options that were given. A game supplies its own defaults for the rest. */
export type Options = Readonly<Record<string, OptionValue | undefined>>;

export type OptionSpec = {
  readonly name: string;
  /** At most 100 characters. */
  readonly description: Text;
  /** For an option that can give one side a head start: the one value with which a game is rated. */
  readonly ratedAt?: OptionValue;
  /** Set by `forEachSide`. Such an option is a head start only if the two sides' values differ. */
  readonly seat?: Seat;
  /** True if nobody but its seat may learn the value while the game lasts. */
  readonly secret?: boolean;
} & (
  | { readonly kind: "text" }
  | { readonly kind: "boolean" }
  | { readonly kind: "choice"; readonly choices: readonly (string | number)[] }
  | { readonly kind: "integer" | "number"; readonly min: number; readonly max: number }
);

/** An option's value from what a person typed or a program passed. */
export function readOption(spec: OptionSpec, given: OptionValue): OptionValue {
  const text = String(given).trim();
  const blanks = { name: { code: spec.name }, value: { code: clipped(text) } };
  switch (spec.kind) {
    case "text":
      return text;
    case "boolean": {
      const answer = z.stringbool().safeParse(text).data;
      if (answer === undefined) throw new Refusal(say("notYesOrNo", blanks));
      return answer;
    }
    case "choice": {
      const choice = spec.choices.find((each) => `${each}`.toLowerCase() === text.toLowerCase());
      if (choice !== undefined) return choice;
      throw new Refusal(say("notAChoice", { ...blanks, choices: spec.choices.join(", ") }));
    }
    default: {
      // `6,5` has a decimal comma, where `6,500` could be either.
      const number = text === "" ? Number.NaN : Number(text.replace(/,(?=\d\d?$)/, "."));
      const whole = spec.kind === "integer";
      const { min, max } = spec;
      if (number >= min && number <= max && (!whole || Number.isInteger(number))) return number;
      throw new Refusal(say(whole ? "notAnInteger" : "notANumber", { ...blanks, min, max }));
    }
  }
}

/** The spec of the option with this name, in any case. */
export function findOption<Spec extends { readonly name: string }>(
  specs: readonly Spec[],
  name: string,
): Spec {
  const spec = specs.find((each) => each.name === name.trim().toLowerCase());
  if (spec) return spec;
  const blanks = { name: { code: clipped(name) }, known: specs.map((s) => s.name).join(", ") };
  throw new Refusal(say(specs.length > 0 ? "unknownOption" : "noOptions", blanks));
}
