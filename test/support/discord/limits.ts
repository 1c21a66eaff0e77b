/** Discord's documented limits on what a bot sends. Each function lists the ones that are broken. */

import type { Body, CommandPart, Control, Row, Upload } from "./records.js";

type Checked = string | false | undefined;

const broken = (checked: readonly Checked[]) => checked.filter((each) => typeof each === "string");
const within = (text: unknown, least: number, most: number) =>
  typeof text === "string" && [...text].length >= least && [...text].length <= most;
const repeats = (values: readonly string[]) => new Set(values).size !== values.length;

function componentFaults(component: Control): Checked[] {
  const faults = [!within(component.custom_id, 1, 100) && "custom_id length"];
  if (component.type === 2) return [...faults, !within(component.label?.trim(), 1, 80) && "label"];
  const { options = [], placeholder = "" } = component;
  return [
    ...faults,
    (options.length < 1 || options.length > 25) && "1 to 25 menu options",
    !within(placeholder, 0, 150) && "placeholder length",
    repeats(options.map(({ value }) => value)) && "menu values repeat",
    options.some((o) => !within(o.label, 1, 100) || !within(o.value, 1, 100)) && "option length",
  ];
}

export function messageFaults(
  body: Body,
  files: readonly Upload[],
  { isEdit }: { isEdit?: boolean },
) {
  const { content = "", components: rows = [], attachments = [], allowed_mentions } = body;
  const components = rows.flatMap((row) => row.components);
  const badRow = ({ components: row }: Row) =>
    row.length < 1 || row.length > (row.some(({ type }) => type !== 2) ? 1 : 5);
  return broken([
    !within(content, 0, 2000) && "content over 2000",
    !isEdit && !content && files.length === 0 && rows.length === 0 && "empty message",
    rows.length > 5 && "more than 5 rows",
    rows.some(badRow) && "a row holds 1 to 5 buttons or one menu",
    repeats(components.map(({ custom_id }) => custom_id)) && "custom_id repeats",
    ...components.flatMap(componentFaults),
    files.length > 10 && "more than 10 files",
    files.some(({ bytes }) => bytes.length > 10 * 2 ** 20) && "file over 10 MiB",
    attachments.some(({ description }) => !within(description ?? "", 0, 1024)) && "alt text length",
    (allowed_mentions?.users?.length ?? 0) > 100 && "more than 100 allowed users",
    allowed_mentions?.users?.some((id) => !/^\d+$/.test(id)) && "allowed user is no snowflake",
    !within(body.nonce ?? "", 0, 25) && "nonce length",
  ]);
}

const LOCALES =
  "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko";

const descriptionsOf = ({
  description = "",
  description_localizations: localized,
}: CommandPart) => [description, ...Object.values(localized ?? {})];

/** Each field counts by its longest localization. */
function size(part: CommandPart): number {
  const { name, value = "", options = [], choices = [] } = part;
  const longest = Math.max(...descriptionsOf(part).map(({ length }) => length));
  const nested = [...options, ...choices].reduce((sum, each) => sum + size(each), 0);
  return name.length + longest + `${value}`.length + nested;
}

function optionFaults(part: CommandPart): Checked[] {
  const { name, options = [], choices = [], autocomplete } = part;
  const locales = Object.keys(part.description_localizations ?? {});
  return [
    (!/^[-_\p{L}\p{N}]{1,32}$/u.test(name) || name !== name.toLowerCase()) && `name ${name}`,
    descriptionsOf(part).some((each) => !within(each, 1, 100)) && `description of ${name}`,
    locales.some((locale) => !LOCALES.split(" ").includes(locale)) && `locales of ${name}`,
    (options.length > 25 || choices.length > 25) && `more than 25 in ${name}`,
    repeats(options.map((option) => option.name)) && `options of ${name} repeat`,
    options.some((o, at) => at > 0 && o.required && !options[at - 1].required) && "required first",
    autocomplete && choices.length > 0 && "autocomplete with choices",
    ...options.flatMap(optionFaults),
  ];
}

export function commandFaults(command: CommandPart) {
  return broken([...optionFaults(command), size(command) > 8000 && "command over 8000"]);
}

export function suggestionFaults({ choices }: Body) {
  if (!choices) return ["no suggestions"];
  return broken([
    choices.length > 25 && "more than 25 suggestions",
    choices.some((c) => !within(c.name, 1, 100) || !within(c.value, 1, 100)) && "suggestion length",
  ]);
}

/** Who a message would notify. Without `allowed_mentions`, Discord honours every mention. */
export function pingsOf({ content = "", allowed_mentions: allowed }: Body) {
  const parse = allowed ? (allowed.parse ?? []) : ["everyone", "users", "roles"];
  const users = [...content.matchAll(/<@!?(\d+)>/g)].map(([, id]) => id);
  return [
    ...(parse.includes("everyone") ? (content.match(/@everyone|@here/g) ?? []) : []),
    ...(parse.includes("roles") ? (content.match(/<@&\d+>/g) ?? []) : []),
    ...users.filter((id) => parse.includes("users") || allowed?.users?.includes(id)),
  ];
}
