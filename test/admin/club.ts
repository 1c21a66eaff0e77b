import { createHash } from "node:crypto";
import { expect, onTestFinished } from "vitest";
import { readTypedCommand } from "../../src/chat/typed-command.js";
import { newId } from "../../src/core/ids.js";
import { Refusal } from "../../src/core/refusal.js";
import { plain } from "../../src/core/text.js";
import { createArcade } from "../../src/index.js";
import { MemoryAdapter } from "../support/memory-adapter.js";

/** Neither a member's id nor their name holds the other, so a search for each is its own test. */
export const idOf = (name) => `id${createHash("sha1").update(name).digest("hex").slice(0, 12)}`;
const memberNamed = (name) => ({ id: idOf(name), name });

/**
 * An arcade on a chat with guilds, channels, threads and roles. `say` takes lines as the terminal
 * does, and `at` gives a `say` for another place. Only `boss` is a manager.
 */
export async function openClub({
  store = new MemoryAdapter(),
  roles = {},
  files = {},
  guilds: served = ["guild"],
  shards,
  host,
  ...options
} = {}) {
  const [messages, errors, ends] = [[], [], []];
  const games = ["tictactoe", "wythoff"];
  const arcade = await createArcade({
    store,
    games,
    onError: (error) => errors.push(error),
    ...options,
    ...host,
  });
  onTestFinished(() => arcade.close());
  if (shards) await arcade.lock(shards);
  arcade.on("end", (event) => ends.push(event));

  function show({ guildId, channelId }, view, id = newId(), onlyFor = undefined) {
    messages.push({
      ...view,
      id,
      guildId,
      channelId,
      onlyFor,
      text: plain(view.text),
      note: plain(view.note ?? ""),
    });
    return id;
  }
  const removed = new Set();
  const desk = arcade.connect({
    frameMs: 0,
    post: async (channel, view) => show(channel, view),
    edit: async (message, view) => void show(message, view, message.messageId),
    remove: async ({ messageId }) => void removed.add(messageId),
  });
  for (const guildId of served) desk.resume(guildId);
  await desk.idle();

  const originOf = (name, place) => ({
    ...place,
    member: memberNamed(name),
    isManager: name === "boss",
    roles: roles[name],
  });
  const read = (line) =>
    readTypedCommand(desk, line, {
      member: memberNamed,
      file: async (name) => ({
        name,
        size: files[name].length,
        bytes: async () => Buffer.from(files[name]),
      }),
    });

  /** The newest button with this label in the channel, even on a message that has changed since. */
  function button(label, { guildId, channelId }) {
    for (const { id, rows = [], ...at } of messages.toReversed()) {
      const found = rows.flat().find((each) => each.label && plain(each.label) === label);
      if (found && at.guildId === guildId && at.channelId === channelId)
        return { messageId: id, pressed: found.id };
    }
    throw new Error(`No button ${label} after: ${messages.at(-1)?.text}`);
  }

  async function send(name, place, request) {
    await desk.handle(
      { ...originOf(name, place), ...request },
      {
        reply: async (view, options) =>
          show(place, view, newId(), options.private ? name : undefined),
        update: async (view) => void show(place, view, request.messageId),
      },
    );
  }

  function at(where = {}) {
    const place = { guildId: "guild", channelId: "games", ...where };
    /** Gives the text of all the messages that the last line caused. */
    async function say(...lines) {
      let from = 0;
      for (const line of lines) {
        from = messages.length;
        const [, name, command, label] = /^(\w+): (?:(\/.*)|press (.*))$/.exec(line);
        try {
          await send(name, place, command ? await read(command) : button(label, place));
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          show(place, { text: error.reason });
        }
        await desk.idle();
      }
      return messages
        .slice(from)
        .map(({ text }) => text)
        .join("\n");
    }
    return Object.assign(say, {
      send: (name, request) => send(name, place, request),
      async suggest(name, line, focused) {
        const request = { ...originOf(name, place), ...(await read(line)) };
        return (await desk.suggest(request, focused)).map(({ value }) => value);
      },
      /** Starts a game of tic-tac-toe in which `first` is to move, and gives its id. */
      async duel(first, second) {
        await say(`${first}: /tictactoe opponent:${second} first:me`, `${second}: press Accept`);
        return /game (\w+)$/.exec(messages.findLast(({ note }) => note).note)[1];
      },
      async beat(winner, loser) {
        const id = await this.duel(winner, loser);
        expect(await say(`${loser}: /game resign match:${id}`)).toContain(`${winner} wins`);
        return id;
      },
    });
  }

  const table = (query) =>
    arcade.leaderboard({ guildId: "guild", game: "tictactoe", limit: 1000, ...query });
  return { arcade, desk, store, messages, removed, errors, ends, at, say: at(), table };
}

/** What a kill just before each write of `work`, and after the last, would leave in the store. */
export async function killedDuring(store, work) {
  const left = [];
  store.before = (operation, key) => {
    if (["set", "delete"].includes(operation) && !key.includes(":pulse:"))
      left.push(store.snapshot());
  };
  await work();
  store.before = () => {};
  return [...left, store.snapshot()];
}

/** The keys of the records that hold any of these words, in their key or their value. */
export function holding(store, ...words) {
  const found = [...store.data].filter((entry) =>
    words.some((word) => entry.join(" ").toLowerCase().includes(word.toLowerCase())),
  );
  return found.map(([key]) => key);
}

/** A member who leaves a trace wherever one can be left without a bot having to think. */
export async function leaveTraces({ say, at }, name) {
  await say("boss: /gameadmin access organise who:everyone", `${name}: /language en`);
  await say.beat(name, "bob");
  await say.beat("bob", "cat");
  const voided = await say.beat("cat", name);
  await say(`boss: /gameadmin void ${voided}`, "boss: press Void it");
  await say("boss: /gameadmin season", "boss: press Start the season");
  await say.beat("bob", name);
  await say(`cat: /wythoff opponent:${name}`, `${name}: press Decline`);
  await say(`${name}: /tictactoe bot:easy first:me`, `${name}: /game resign`);
  await at({ guildId: "other" }).beat(name, "dan");
  await at({ guildId: "dm", channelId: "direct" })(`${name}: /tictactoe first:me`);

  const hall = at({ channelId: "hall" });
  await hall(`${name}: /tournament create tictactoe name:Cup format:round-robin`);
  await hall(...[name, "bob", "cat", "dan"].map((each) => `${each}: press Join`));
  await hall(`${name}: press Start`, `${name}: /tournament pairings`);
  await say(`${name}: /wythoff open:true`);
  return say.duel(name, "eve");
}
