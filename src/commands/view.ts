import type { Language } from "../core/language.js";
import type { Text } from "../core/text.js";
import type { Tone } from "../games/controls.js";
import type { Picture } from "../render/picture.js";

export interface SentFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A picture, and the text that stands in for it where pictures cannot be shown. */
export interface Figure {
  readonly alt: Text;
  /** Fixed-width text. Without it, the alt text stands in. */
  diagram?(language?: Language): string;
  image(language?: Language): Promise<SentFile>;
}

/** `id` comes from `pressId`. Ids are at most 90 characters, and differ within a message. */
export interface Button {
  readonly id: string;
  readonly label: Text;
  /** In full, where the label means something only in its place: for terminals and screen readers. */
  readonly name?: Text;
  readonly tone?: Tone;
  readonly disabled?: boolean;
}

/** Choosing an item presses the menu's id with the item's `value` added to its arguments. */
interface Menu {
  readonly id: string;
  readonly placeholder: Text;
  readonly items: readonly { readonly label: Text; readonly value: string }[];
}

export type Row = readonly Button[] | Menu;

/** One message, as every chat is given it. Text, diagram and note fit 2,000 characters together. */
export interface View {
  readonly text: Text;
  /** Small print under the text. */
  readonly note?: Text;
  readonly figure?: Figure;
  /** A file to download. */
  readonly file?: SentFile;
  readonly rows?: readonly Row[];
  /** The only members that the message may notify. They must be mentioned in its text. */
  readonly pings?: readonly string[];
  /** What a chat is to write it in. It is filled in as the view is sent. */
  readonly language?: Language;
}

/** A figure's `image` for a picture that is quick to draw. The canvas loads on first use. */
export function drawn(picture: (language?: Language) => Picture): Figure["image"] {
  return async (language) => {
    const { toPngAside } = await import("../render/canvas.js");
    return { name: "board.png", bytes: await toPngAside(() => picture(language)) };
  };
}

/** A control's id: the name of its handler, then arguments. Only the last may hold a `|`. */
export function pressId(handler: string, ...args: readonly (string | number)[]): string {
  return [handler, ...args].join("|");
}
