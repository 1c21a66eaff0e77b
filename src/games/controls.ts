import type { Text } from "../core/text.js";

/**
 * What a tap does: play a move, written as `writeMove` writes it, or go on to another set of
 * controls, as when a piece is picked up. The empty draft is the first set. At most 60 characters.
 */
export type Tap = { readonly move: string } | { readonly draft: string };

export type Tone = "plain" | "primary" | "success" | "danger";

export interface GameButton {
  readonly label: Text;
  /** In full, where the label means something only in its place: for terminals and screen readers. */
  readonly name?: Text;
  readonly tap: Tap;
  readonly tone?: Tone;
  readonly disabled?: boolean;
}

export interface GameMenu {
  readonly placeholder: Text;
  readonly items: readonly { readonly label: Text; readonly tap: Tap }[];
}

export type ControlRow = readonly GameButton[] | GameMenu;

/** What Discord fits under one message. With a row to spare, a board also gets Resign and Hint. */
export const CONTROL_LIMITS = { rows: 5, buttonsInRow: 5, menuItems: 25, tapLength: 60 } as const;

export function inChunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, chunk) =>
    items.slice(chunk * size, (chunk + 1) * size),
  );
}

export function buttonRows(buttons: readonly GameButton[]): ControlRow[] {
  return inChunks(buttons, CONTROL_LIMITS.buttonsInRow);
}

/** As many menus as the items need. */
export function menuRows(placeholder: Text, items: GameMenu["items"]): ControlRow[] {
  return inChunks(items, CONTROL_LIMITS.menuItems).map((chunk) => ({ placeholder, items: chunk }));
}
