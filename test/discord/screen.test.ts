import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { Background } from "../../src/arena/background.js";
import { Screen } from "../../src/commands/screen.js";

it("gives a frame that waited for a repost to the new message, and not to the old", async () => {
  const messages = { old: "first" };
  const edit = async ({ messageId }, view) => void Object.assign(messages, { [messageId]: view });
  const screen = new Screen({
    chats: { of: () => ({ frameMs: 100, edit }) },
    background: new Background(),
    place: { guildId: "g", channelId: "here", messageId: "old" },
    paced: true,
    forwarding: "moved",
  });
  screen.show(() => "first");
  await sleep(10);

  // The next frame is held back to the chat's rate, and the repost's answer takes longer.
  screen.show(() => "second");
  const reply = async (view) => {
    screen.show(() => "last");
    await sleep(300);
    return Object.assign(messages, { new: view }) && "new";
  };
  await screen.repost({ guildId: "g", channelId: "there", reply }, async () => {});
  await expect.poll(() => messages, { timeout: 10_000 }).toEqual({ old: "moved", new: "last" });
});
