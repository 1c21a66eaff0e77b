import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
  type RESTPostAPIChannelMessageJSONBody,
} from "discord.js";
import type { Row, SentFile, View } from "../../commands/view.js";
import type { Language } from "../../core/language.js";
import { catalogue, clipped, type Markup, plain, type Text, write } from "../../core/text.js";

/** Marks the components that are ours. */
export const ID_PREFIX = "goldstone:";

const LIMITS = { content: 2000, label: 80, item: 100, placeholder: 150, alt: 1024, pings: 100 };

const STYLES = {
  plain: ButtonStyle.Secondary,
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

const say = catalogue("discord", {
  cannotAttach: "The file cannot be attached here. It needs the Attach Files permission.",
  fileTooLarge: "The file is larger than Discord allows here.",
  uploadsLimited: "Discord has limited the uploading of files in this server.",
});

/** Why a message goes without its files. */
export type NoFiles = Parameters<typeof say>[0];

export interface Upload extends SentFile {
  readonly contentType: string;
}

export interface Payload {
  readonly body: RESTPostAPIChannelMessageJSONBody;
  readonly files: Upload[];
}

function label(text: Text, limit: number, language?: Language): string {
  // Discord refuses a label that is only white space.
  return clipped(plain(text, language).trim(), limit) || "\u200B";
}

function actionRow(
  row: Row,
  language?: Language,
): APIActionRowComponent<APIComponentInMessageActionRow> {
  const components: APIComponentInMessageActionRow[] =
    "items" in row
      ? [
          {
            type: ComponentType.StringSelect,
            custom_id: ID_PREFIX + row.id,
            placeholder: label(row.placeholder, LIMITS.placeholder, language),
            options: row.items.map((item) => ({
              label: label(item.label, LIMITS.item, language),
              value: item.value,
            })),
          },
        ]
      : row.map((button) => ({
          type: ComponentType.Button,
          custom_id: ID_PREFIX + button.id,
          label: label(button.label, LIMITS.label, language),
          style: STYLES[button.tone ?? "plain"],
          disabled: button.disabled,
        }));
  return { type: ComponentType.ActionRow, components };
}

/** Past the limit it is the text that gives way, since a board is needed whole. */
function content(view: View, markup: Markup, noFiles?: NoFiles): string {
  const { figure, file, note, language } = view;
  const written = (text: Text): string => write(text, markup, language);
  const diagram = noFiles && figure?.diagram?.(language);
  const tail = [
    figure && noFiles && written(diagram === undefined ? figure.alt : { block: diagram }),
    file && noFiles && written(say(noFiles)),
    note !== undefined && `-# ${written(note)}`,
  ].filter((part) => typeof part === "string");
  const room = Math.max(200, LIMITS.content - tail.join("\n").length - 1);
  return clipped([clipped(written(view.text), room), ...tail].join("\n"), LIMITS.content);
}

/** A view as the body of a new message or of an edit, which then replaces all that was there. */
export async function payloadOf(view: View, markup: Markup, noFiles?: NoFiles): Promise<Payload> {
  const { figure, file, rows = [], pings = [], language } = view;
  const withFiles = noFiles === undefined;
  // One id that is not Discord's would have the whole message refused.
  const users = [...new Set(pings)].filter((id) => /^\d+$/.test(id)).slice(0, LIMITS.pings);
  const image = withFiles &&
    figure && {
      ...(await figure.image(language)),
      description: label(figure.alt, LIMITS.alt, language),
    };
  const attached = [image, withFiles && file && { ...file, description: undefined }].filter(
    (each) => !!each,
  );
  return {
    body: {
      content: content(view, markup, noFiles),
      components: rows
        .filter((row) => ("items" in row ? row.items : row).length > 0)
        .map((row) => actionRow(row, language)),
      attachments: attached.map(({ name, description }, id) => ({
        id: `${id}`,
        filename: name,
        description,
      })),
      allowed_mentions: { parse: [], users },
    },
    files: attached.map(({ name, bytes }) => ({ name, bytes, contentType: mediaType(name) })),
  };
}

function mediaType(name: string): string {
  const image = /\.(png|gif)$/.exec(name)?.[1];
  return image ? `image/${image}` : "application/octet-stream";
}
