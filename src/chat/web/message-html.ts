import { extname } from "node:path";
import { html, raw } from "hono/html";
import { getMimeType } from "hono/utils/mime";
import type { Row, SentFile, View } from "../../commands/view.js";
import type { Language } from "../../core/language.js";
import { type Markup, plain, type Text, write } from "../../core/text.js";
import { say } from "./messages.js";

type Html = ReturnType<typeof html>;

/** What stays the same when a message is edited. */
export interface Envelope {
  readonly id: string;
  readonly sentAt: number;
  /** The one user who sees it, if it is private. */
  readonly onlyFor?: string;
  /** The command that it answers. */
  readonly cause?: { readonly user: string; readonly command: string };
}

const PICTURE_FILES = [".png", ".gif"];
/** A label such as an arrow, which is set larger and needs less room than a word. */
const SYMBOL = /^\p{S}\p{M}?$/u;

function escaped(text: string): string {
  return html`${text}`.toString();
}

const markup: Markup = {
  wording: (wording) =>
    escaped(wording)
      .replace(/`([^`]+)`/g, "<code>$1</code>")
      .replace(/\*\*(.+?)\*\*/gs, "<strong>$1</strong>"),
  literal: escaped,
  span(span) {
    if ("code" in span) return `<code>${escaped(span.code)}</code>`;
    if ("block" in span) return `<pre>${escaped(span.block)}</pre>`;
    if ("name" in span) {
      return `<span class="mention">${"channel" in span ? "#" : "@"}${escaped(span.name)}</span>`;
    }
    return `<time data-relative datetime="${new Date(span.time).toISOString()}"></time>`;
  },
};

function rich(text: Text, language?: Language): Html {
  return raw(write(text, markup, language));
}

function pictureHtml({ name, bytes }: SentFile, alt: string): Html {
  const source = `data:${getMimeType(name)};base64,${Buffer.from(bytes).toString("base64")}`;
  return html`<img class="picture" src="${source}" alt="${alt}">`;
}

function fileHtml(messageId: string, file: SentFile, language?: Language): Html {
  const size = plain(say("kilobytes", { size: Math.ceil(file.bytes.length / 1000) }), language);
  return html`${PICTURE_FILES.includes(extname(file.name)) && pictureHtml(file, file.name)}
    <a class="file" href="/files/${messageId}" download="${file.name}">${file.name} <small>${size}</small></a>`;
}

function rowHtml(row: Row, language?: Language): Html {
  if ("items" in row) {
    const placeholder = plain(row.placeholder, language);
    return html`<select data-press="${row.id}" aria-label="${placeholder}">
      <option value="" selected disabled hidden>${placeholder}</option>
      ${row.items.map(({ label, value }) => html`<option value="${value}">${plain(label, language)}</option>`)}
    </select>`;
  }
  const buttons = row.map(({ id, label, name, tone = "plain", disabled }) => {
    const full = name && plain(name, language);
    const naming = full && html`aria-label="${full}" title="${full}"`;
    const shown = plain(label, language);
    const look = SYMBOL.test(shown) ? `${tone} symbol` : tone;
    return html`<button class="${look}" data-press="${id}" ${naming} ${disabled && "disabled"}>${shown}</button>`;
  });
  return html`<div class="row">${buttons}</div>`;
}

function headingHtml({ sentAt, cause, onlyFor }: Envelope, language?: Language): Html {
  const used = cause && say("used", { user: cause.user, command: { code: cause.command } });
  return html`<header>
    <strong>${rich(say("botName"), language)}</strong> <span class="badge">${rich(say("botBadge"), language)}</span>
    <time datetime="${new Date(sentAt).toISOString()}"></time>
    ${used && html`<span class="cause">${rich(used, language)}</span>`}
    ${onlyFor && html`<span class="only-you">${rich(say("onlyYou"), language)}</span>`}
    ${onlyFor && html`<button class="dismiss">${rich(say("dismiss"), language)}</button>`}
  </header>`;
}

/** A message as the page shows it. All that comes from people is escaped. */
export async function messageHtml(envelope: Envelope, view: View): Promise<string> {
  const { id, onlyFor } = envelope;
  const { text, note, figure, file, rows = [], pings = [], language } = view;
  const picture = figure && pictureHtml(await figure.image(language), plain(figure.alt, language));
  const kind = onlyFor ? "message private" : "message";
  return html`<article class="${kind}" data-id="${id}" lang="${language?.code}" data-pings="${pings.join(" ")}">
    ${headingHtml(envelope, language)}
    <div class="text">${rich(text, language)}</div>
    ${note && html`<div class="note">${rich(note, language)}</div>`}
    ${picture} ${file && fileHtml(id, file, language)}
    ${rows.length > 0 && html`<div class="controls">${rows.map((row) => rowHtml(row, language))}</div>`}
  </article>`.toString();
}
