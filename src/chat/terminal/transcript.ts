import type { View } from "../../commands/view.js";
import { lines, plain, type Text } from "../../core/text.js";

/** A control as it is pressed by its label. */
export interface Control {
  readonly label: string;
  readonly pressed: string;
  readonly value?: string;
  readonly disabled?: boolean;
}

/** One message, as the terminal shows it. */
export interface Shown {
  readonly text: string;
  readonly private: boolean;
  /** The labels that can be pressed, menus' items among them. */
  readonly buttons: readonly string[];
}

const REMEMBERED_MESSAGES = 500;

function controlsOf({ rows = [], language }: View): Control[] {
  return rows.flatMap((row): Control[] =>
    "items" in row
      ? row.items.map(({ label, value }) => ({
          label: plain(label, language),
          pressed: row.id,
          value,
        }))
      : row.map(({ label, name = label, id, disabled }) => ({
          label: plain(name, language),
          pressed: id,
          disabled,
        })),
  );
}

export function shownAs(view: View, isPrivate: boolean, savedTo?: Text): Shown {
  const { text, figure, note, language } = view;
  const board = figure && (figure.diagram?.(language) ?? figure.alt);
  const whole = plain(lines(text, board, note, savedTo), language);
  const buttons = controlsOf(view)
    .filter(({ disabled }) => !disabled)
    .map(({ label }) => label);
  // Names and files come from outside, and must not drive the terminal.
  return { text: whole.replace(/(?![\n\t])\p{Cc}/gu, "\uFFFD"), private: isPrivate, buttons };
}

/** Without what keyboards make hard to type as it is shown: accents and curled apostrophes. */
function squeezed(label: string): string {
  return label
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\s'’\p{M}]/gu, "");
}

/** The controls that are on screen, so that they can be pressed by label. */
export class Transcript {
  readonly #messages = new Map<string, { controls: Control[]; onlyFor?: string }>();

  /** Makes this the newest message. An edited one keeps its audience. */
  put(messageId: string, view: View, onlyFor = this.audienceOf(messageId)): void {
    this.#messages.delete(messageId);
    this.#messages.set(messageId, { controls: controlsOf(view), onlyFor });
    const [oldest] = this.#messages.keys();
    if (this.#messages.size > REMEMBERED_MESSAGES) this.#messages.delete(oldest);
  }

  has(messageId: string): boolean {
    return this.#messages.has(messageId);
  }

  remove(messageId: string): void {
    this.#messages.delete(messageId);
  }

  /** The one member who sees this message, if it is private. */
  audienceOf(messageId: string): string | undefined {
    return this.#messages.get(messageId)?.onlyFor;
  }

  /** The newest control with this label that the member can see. */
  find(memberId: string, label: string): (Control & { messageId: string }) | undefined {
    for (const [messageId, { controls, onlyFor = memberId }] of [...this.#messages].reverse()) {
      const control =
        controls.find((each) => each.label === label) ??
        controls.find((each) => squeezed(each.label) === squeezed(label)) ??
        // A menu's item may go on, after a colon, to say what it holds.
        controls.find(
          (each) => each.value && squeezed(each.label).startsWith(`${squeezed(label)}:`),
        );
      if (control && onlyFor === memberId) return { ...control, messageId };
    }
    return undefined;
  }
}
