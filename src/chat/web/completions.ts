import type { Action, CommandOption, Suggestion } from "../../commands/command.js";
import type { Desk } from "../../commands/desk.js";
import type { Language } from "../../core/language.js";
import { Refusal } from "../../core/refusal.js";
import { joined, plain } from "../../core/text.js";
import { say } from "./messages.js";
import { readCommand } from "./requests.js";
import { originOf, USERS } from "./users.js";

/** One way to go on with a half-typed command. */
export interface Completion {
  readonly label: string;
  readonly detail?: string;
  /** The whole line once this is chosen. */
  readonly line: string;
  /** True if choosing it should ask for a file. */
  readonly attaches?: boolean;
}

/** What has been typed after a command's name, up to the option whose value is at the end. */
const UP_TO_VALUE = /^(?:.*\s([a-z][\w-]*) ?:)?\s*/is;

function actionsByName(desk: Desk): [string, Action][] {
  return desk.commands.flatMap((command): [string, Action][] =>
    "subcommands" in command
      ? command.subcommands.map((action) => [`/${command.name} ${action.name}`, action])
      : [[`/${command.name}`, command]],
  );
}

function commandCompletions(desk: Desk, line: string, language: Language): Completion[] {
  const typed = line.slice(1).toLowerCase();
  return actionsByName(desk)
    .filter(([name]) => name.includes(typed))
    .sort(([a], [b]) => a.indexOf(typed) - b.indexOf(typed))
    .map(([label, { description }]) => ({
      label,
      detail: plain(description, language),
      line: `${label} `,
    }));
}

/** The options not yet given whose names begin with the last word. */
function optionCompletions(
  unused: readonly CommandOption[],
  line: string,
  language: Language,
): Completion[] {
  const before = line.slice(0, line.lastIndexOf(" ") + 1);
  return unused
    .filter(({ name }) => name.startsWith(line.slice(before.length).toLowerCase()))
    .map(({ name, description, kind, required }) => ({
      label: `${name}:`,
      detail: plain(joined([description, required === true && say("required")], " · "), language),
      line: kind === "file" ? before : `${before}${name}:`,
      attaches: kind === "file",
    }));
}

function fixedValues(option: CommandOption): readonly (string | number | boolean)[] {
  if (option.kind === "member") return USERS;
  if (option.kind === "boolean") return [true, false];
  return option.kind === "choice" ? option.choices : [];
}

async function valuesOf(
  desk: Desk,
  user: string,
  line: string,
  option: CommandOption,
  typed: string,
): Promise<Suggestion<string>[]> {
  if (!option.suggest) {
    const values = fixedValues(option).map((value) => ({ name: `${value}`, value: `${value}` }));
    return values.filter(({ name }) => name.includes(typed.replace(/^@/, "").toLowerCase()));
  }
  try {
    return await desk.suggest(await readCommand(desk, user, line), option.name);
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** Commands, then a command's options, then an option's values, as a line is typed. */
export async function complete(desk: Desk, user: string, text: string): Promise<Completion[]> {
  const line = text.replace(/^\s*\/?/, "/");
  const found = actionsByName(desk).find(([name]) => line.toLowerCase().startsWith(`${name} `));
  const language = await desk.languageOf(originOf(user));
  if (!found) return commandCompletions(desk, line, language);

  const [command, { options = [] }] = found;
  const rest = line.slice(command.length);
  const [lead, focused] = UP_TO_VALUE.exec(rest) as RegExpExecArray;
  const typed = rest.slice(lead.length);
  const option = focused ? options.find(({ name }) => name === focused.toLowerCase()) : options[0];
  const unused = options.filter(
    (each) =>
      !rest.toLowerCase().includes(` ${each.name}:`) && (each !== option || !typed.includes(" ")),
  );
  const inValue = focused !== undefined && !typed.includes(" ");
  const names = inValue ? [] : optionCompletions(unused, line, language);
  const offersValues = focused !== undefined || typed !== "" || option?.required;
  if (!option || !offersValues || typed.endsWith(" ")) return names;

  const before = `${command}${lead}${focused ? "" : `${option.name}:`}`;
  const values = await valuesOf(desk, user, line, option, typed);
  return [
    ...values.map(({ name, value }) => ({ label: name, line: `${before}${value} ` })),
    ...names,
  ];
}
