import { Refusal } from "../core/refusal.js";
import { clipped, type Text } from "../core/text.js";
import {
  findOption,
  type OptionSpec,
  type Options,
  type OptionValue,
  readOption,
} from "../games/options.js";
import type { Argument, NamedMember, Upload } from "./chat.js";
import { say } from "./messages.js";

export interface Named {
  readonly name: string;
  /** At most 100 characters. */
  readonly description: Text;
}

export type ArgumentSpec = (
  | OptionSpec
  | (Named & { readonly kind: "member" })
  | (Named & { readonly kind: "role" })
  | (Named & { readonly kind: "channel" })
  | (Named & { readonly kind: "file"; readonly maxBytes: number })
) & {
  /** Required options come first. */
  readonly required?: boolean;
};

function checked(spec: ArgumentSpec, given: Argument): Argument {
  const name = { code: spec.name };
  if (spec.kind === "member") {
    if (typeof given === "object" && "id" in given) return given;
    throw new Refusal(say("notAMember", { name }));
  }
  if (spec.kind === "file") {
    if (typeof given !== "object" || !("size" in given))
      throw new Refusal(say("notAFile", { name }));
    if (given.size <= spec.maxBytes) return given;
    throw new Refusal(say("fileTooLarge", { limit: Math.floor(spec.maxBytes / 1000) }));
  }
  if (spec.kind === "role" || spec.kind === "channel") {
    if (typeof given === "object") return "id" in given ? given.id : given.name;
    // Typed, as `#general`, or pasted, as `<@&123>`.
    const id = String(given)
      .trim()
      .replace(/^<?(?:#|@&?)|>$/g, "");
    return clipped(id.toLowerCase(), 100);
  }
  return readOption(spec, typeof given === "object" ? given.name : given);
}

/** A command's options, checked against their declarations. Each is undefined if left out. */
export class Args {
  private constructor(private readonly values: ReadonlyMap<string, Argument>) {}

  static read(specs: readonly ArgumentSpec[], given: Readonly<Record<string, Argument>>): Args {
    const values = new Map<string, Argument>();
    for (const [name, value] of Object.entries(given)) {
      const spec = findOption(specs, name);
      values.set(spec.name, checked(spec, value));
    }
    const missing = specs.find((spec) => spec.required && !values.has(spec.name));
    if (missing) throw new Refusal(say("missingOption", { name: { code: missing.name } }));
    return new Args(values);
  }

  /** The options of a command that is still being typed. */
  static unchecked(given: Readonly<Record<string, Argument>>): Args {
    return new Args(new Map(Object.entries(given)));
  }

  text(name: string): string | undefined {
    return this.values.get(name)?.toString();
  }

  number(name: string): number | undefined {
    return this.values.get(name) as number | undefined;
  }

  flag(name: string): boolean | undefined {
    return this.values.get(name) as boolean | undefined;
  }

  member(name: string): NamedMember | undefined {
    return this.values.get(name) as NamedMember | undefined;
  }

  file(name: string): Upload | undefined {
    return this.values.get(name) as Upload | undefined;
  }

  /** Those of these plain options that were given. */
  pick(specs: readonly { readonly name: string }[]): Options {
    const given = specs.filter(({ name }) => this.values.has(name));
    return Object.fromEntries(
      given.map(({ name }) => [name, this.values.get(name) as OptionValue]),
    );
  }
}
