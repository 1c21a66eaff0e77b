import type { Argument, CommandRequest, NamedMember, Upload } from "../commands/chat.js";
import type { CommandOption } from "../commands/command.js";
import type { Desk } from "../commands/desk.js";
import { Refusal } from "../core/refusal.js";
import { catalogue, clipped } from "../core/text.js";
import { findOption } from "../games/options.js";

const say = catalogue("typed", {
  givenTwice: "The option {{name}} is given twice.",
  takesNothing: "This command takes no {{text}}.",
});

/** How a chat turns the text of an option into a member or a file. */
export interface Resolvers {
  member(name: string): NamedMember;
  file(name: string): Promise<Upload>;
}

function unquoted(text: string): string {
  return text.trim().replace(/^(["'])(.*)\1$/s, "$2");
}

/** Reads `remove #games` as `remove:#games`, and a bare `anywhere` as `anywhere:true`. */
function withoutColon(
  specs: readonly CommandOption[],
  text: string,
): [CommandOption, string] | undefined {
  const [, word, value] = /^\s*(\S*)(.*)$/s.exec(text) ?? ["", "", ""];
  const spec = specs.find(({ name }) => name === word.toLowerCase());
  return spec && [spec, unquoted(value) || (spec.kind === "boolean" ? "true" : "")];
}

/**
 * Reads `/command subcommand option:value …`. A value runs to the next option, so it may hold
 * spaces. Text before any option fills the first one that is not named.
 */
export async function readTypedCommand(
  desk: Desk,
  line: string,
  resolvers: Resolvers,
): Promise<Pick<CommandRequest, "path" | "args">> {
  const [, name, afterName] = /^\/?\s*(\S*)\s*(.*)$/s.exec(line.trim()) ?? ["", "", ""];
  const [, word, afterWord] = /^(\S*)\s*(.*)$/s.exec(afterName) ?? ["", "", ""];
  const command = desk.commands.find((each) => each.name === name.toLowerCase());
  const grouped = command !== undefined && "subcommands" in command;
  const path = grouped ? [name, word] : [name];
  const specs = desk.action(path).options ?? [];

  const optionName = new RegExp(`\\s(${specs.map((spec) => spec.name).join("|")}) ?[:=]`, "i");
  const [unnamed, ...named] = ` ${grouped ? afterWord : afterName}`.split(optionName);
  const texts = new Map<CommandOption, string>();
  for (let at = 0; at < named.length; at += 2) {
    const spec = findOption(specs, named[at]);
    if (texts.has(spec)) throw new Refusal(say("givenTwice", { name: { code: spec.name } }));
    texts.set(spec, unquoted(named[at + 1]));
  }
  if (unnamed.trim() !== "") {
    const spec = specs.find((each) => !texts.has(each));
    // `word:` is a misspelt option, unless it can be part of a required text, such as a move.
    const [, misspelt] = /^\s*([a-z][\w-]+) ?[:=]/i.exec(unnamed) ?? [];
    const freeText = spec?.kind === "file" || (spec?.kind === "text" && spec.required);
    if (misspelt && !freeText) findOption(specs, misspelt);
    if (!spec) throw new Refusal(say("takesNothing", { text: { code: clipped(unnamed.trim()) } }));
    const unused = freeText ? [] : specs.filter((each) => !texts.has(each));
    texts.set(...(withoutColon(unused, unnamed) ?? [spec, unquoted(unnamed)]));
  }

  const args: Record<string, Argument> = {};
  for (const [{ name: option, kind }, text] of texts) {
    if (text === "") continue;
    // A misspelt option has been taken for part of the value before it.
    const [, misspelt] = /\s([a-z][\w-]+) ?[:=]/i.exec(text) ?? [];
    if (misspelt && kind !== "text" && kind !== "file") findOption(specs, misspelt);
    if (kind === "member") args[option] = resolvers.member(text.replace(/^@/, ""));
    else args[option] = kind === "file" ? await resolvers.file(text) : text;
  }
  return { path, args };
}
