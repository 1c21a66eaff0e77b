import { createHash } from "node:crypto";
import PQueue from "p-queue";
import { readTypedCommand } from "../../src/chat/typed-command.js";
import { Undeliverable } from "../../src/commands/chat.js";
import { plain } from "../../src/core/text.js";
import { createArcade } from "../../src/index.js";
import { MemoryAdapter } from "../support/memory-adapter.js";

const HERE = { guildId: "guild", channelId: "channel" };
const memberNamed = (name) => ({ id: name, name });

/** Every part of a view that could reach a member's device. */
async function wholly({ text, note, figure, file, rows = [], pings }) {
  const parts = [text, note].map((part) => plain(part ?? ""));
  const picture = figure && {
    alt: plain(figure.alt),
    diagram: figure.diagram?.(),
    image: createHash("sha1")
      .update((await figure.image()).bytes)
      .digest("hex"),
  };
  const controls = rows.flatMap((row) =>
    "items" in row
      ? row.items.map(({ label, value }) => ({ name: plain(label), id: row.id, value }))
      : row.map(({ name, label, ...rest }) => ({ ...rest, name: plain(name ?? label) })),
  );
  const attached = file && Buffer.from(file.bytes).toString();
  return { text: parts[0], note: parts[1], ...picture, controls, attached, pings };
}

/** A chat with a pace, like Discord, which records all that it is sent and who may see it. */
export async function openRoom(store = new MemoryAdapter()) {
  const [sent, events, errors] = [[], [], []];
  const messages = new Map();
  const arcade = await createArcade({
    store,
    games: ["towers"],
    onError: (error) => errors.push(error),
  });
  for (const name of ["start", "move", "end"]) {
    arcade.on(name, (event) => events.push({ name, ...event }));
  }
  let made = 0;

  // One at a time, or the order of messages would depend on which picture is encoded sooner.
  const line = new PQueue({ concurrency: 1 });
  const put = (id, view, about) =>
    line.add(async () => {
      const message = { ...messages.get(id), ...about, ...(await wholly(view)), id };
      messages.set(id, message);
      sent.push(message);
      return id;
    });
  const room = { reachable: true };
  const desk = arcade.connect({
    frameMs: 1,
    post: (_channel, view) => put(`${made++}`, view, {}),
    async edit({ messageId }, view) {
      if (!messages.has(messageId)) throw new Undeliverable("message");
      await put(messageId, view, {});
    },
    remove: async ({ messageId }) => void messages.delete(messageId),
    reachable: () => room.reachable,
  });
  desk.resume(HERE.guildId);
  await desk.idle();

  /** Discord lets whoever sees an answer read the command that it answers. */
  async function handle(user, request, echo) {
    const from = sent.length;
    await desk.handle(request, {
      reply: (view, options) =>
        put(`${made++}`, view, { onlyFor: options.private ? user : undefined, echo }),
      update: async (view) => void (await put(request.messageId, view, {})),
    });
    await desk.idle();
    return sent.slice(from);
  }
  async function typed(user, line) {
    const command = await readTypedCommand(desk, line, { member: memberNamed });
    return { ...HERE, member: memberNamed(user), isManager: true, ...command };
  }
  const sees = (user) => (message) => (message.onlyFor ?? user) === user;

  return Object.assign(room, {
    ...{ arcade, store, sent, events, errors, messages },
    idle: () => desk.idle(),
    close: () => arcade.close(),
    seenBy: (user) => sent.filter(sees(user)),
    board: () => sent.findLast(({ onlyFor, image }) => image && !onlyFor),
    hand: (user) => sent.findLast(({ onlyFor, image }) => image && onlyFor === user),
    command: async (user, line) => handle(user, await typed(user, line), line),
    suggest: async (user, line, option) => desk.suggest(await typed(user, line), option),
    /** Presses a control as it stood in `message`, by default the newest that has it. */
    press(user, name, message) {
      const isIt = (control) => control.name === name || control.name.startsWith(`${name}:`);
      const { id: messageId, controls } =
        message ?? sent.filter(sees(user)).findLast((each) => each.controls.some(isIt));
      const { id: pressed, value } = controls.find(isIt);
      const origin = { ...HERE, member: memberNamed(user), isManager: false };
      return handle(user, { ...origin, messageId, pressed, value });
    },
  });
}

/** The cards of a hand, as its buttons name them. */
export function cardsIn({ controls }) {
  return controls.flatMap(({ name }) => /^(\w+) centre$/.exec(name)?.[1] ?? []);
}
