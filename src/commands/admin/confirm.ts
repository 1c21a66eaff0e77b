import { catalogue, type Text } from "../../core/text.js";
import type { PressHandler } from "../command.js";
import type { View } from "../view.js";

export const CANCEL_PRESS = "never-mind";

const say = catalogue("confirm", { cancel: "Cancel", cancelled: "Nothing was changed." });

/** A question about something that cannot be undone. `id` is the press that does it. */
export function confirming(text: Text, id: string, label: Text): View {
  const cancel = { id: CANCEL_PRESS, label: say("cancel") };
  return { text, rows: [[{ id, label, tone: "danger" }, cancel]] };
}

export const cancelled: PressHandler = (context) => context.update({ text: say("cancelled") });
