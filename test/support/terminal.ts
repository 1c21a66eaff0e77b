import { Terminal } from "../../src/chat/terminal/index.js";
import type { Shown } from "../../src/chat/terminal/transcript.js";
import { type ArcadeOptions, createArcade } from "../../src/index.js";
import { MemoryAdapter } from "./memory-adapter.js";

/**
 * An arcade behind the terminal chat. `say` enters lines and gives the messages they caused. Pass
 * an earlier one's `store` to restart it.
 */
export async function openTerminal({
  store = new MemoryAdapter(),
  folder,
  ...options
}: ArcadeOptions & { folder?: string } = {}) {
  const messages: Shown[] = [];
  const [errors, ends]: unknown[][] = [[], []];
  const arcade = await createArcade({ store, onError: (error) => errors.push(error), ...options });
  arcade.on("end", (event) => ends.push(event));
  const terminal = new Terminal(arcade, (message) => messages.push(message), folder);
  await terminal.resume();

  async function say(...lines: string[]) {
    const from = messages.length;
    for (const line of lines) await terminal.enter(line);
    return messages.slice(from);
  }

  /** The text of the last message that the lines caused. */
  async function ask(...lines: string[]) {
    return (await say(...lines)).at(-1)?.text ?? "";
  }

  return { arcade, store, messages, errors, ends, say, ask, close: () => arcade.close() };
}
