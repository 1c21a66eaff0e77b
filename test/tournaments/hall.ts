import { parse } from "csv-parse/sync";
import { Arena } from "../../src/arena/arena.js";
import { Games } from "../../src/arena/games.js";
import { readTypedCommand } from "../../src/chat/typed-command.js";
import { Desk } from "../../src/commands/desk.js";
import { playing } from "../../src/commands/playing.js";
import { servicesOf } from "../../src/commands/services.js";
import { tournamentCommands } from "../../src/commands/tournaments/index.js";
import { newId } from "../../src/core/ids.js";
import { Phrasebook } from "../../src/core/phrasebook.js";
import { plain } from "../../src/core/text.js";
import { openStore } from "../../src/store/connect.js";
import { MemoryAdapter } from "../support/memory-adapter.js";

export const HERE = { guildId: "guild", channelId: "channel" };
export const DRAWN_GAME = ["b2", "a1", "a2", "c2", "b1", "b3", "c3", "a3", "c1"];

const strength = ({ name }) => Number(/\d+/.exec(name)?.[0] ?? 0);

/** At tic-tac-toe, a bot resigns to any name with a higher number in it, and otherwise draws. */
export function byStrength({ moves, seat }, { seats }) {
  return strength(seats[seat]) < strength(seats[1 - seat]) ? null : DRAWN_GAME[moves.length];
}

/**
 * The commands on a chat that keeps every message, with bots that answer on this thread. `say` takes
 * lines as the terminal does. Only `boss` is a manager.
 */
export async function openHall({
  store = new MemoryAdapter(),
  bots = [],
  think = byStrength,
  ...settings
} = {}) {
  const [messages, errors] = [[], []];
  const arena = new Arena({
    store: await openStore(store),
    games: await Games.load(["tictactoe"]),
    host: settings,
    phrasebook: new Phrasebook(),
    workers: 2,
    onError: (error) => errors.push(error),
    vet: async () => {},
  });
  arena.roster.add({
    list: async () => bots.map((name) => ({ kind: "bot", id: name, name })),
    open: async (_bot, match) => ({
      move: async (turn) => ({ move: await think(turn, match), elapsed: 0 }),
      close: async () => {},
    }),
  });
  const show = (view, id = newId()) =>
    messages.push({ ...view, view, id, text: plain(view.text) }) && id;
  const chat = {
    frameMs: 0,
    post: async (_channel, view) => show(view),
    edit: async ({ messageId }, view) => void show(view, messageId),
    remove: async () => {},
  };
  const services = servicesOf(arena, () => {});
  const desk = new Desk(services, chat, [playing(services), tournamentCommands(services)]);
  const member = (name) => ({ id: name, name });

  function pressed(label) {
    const button = ({ rows = [] }) => rows.flat().find((each) => plain(each.label) === label);
    const message = messages.findLast(button);
    return { messageId: message.id, pressed: button(message).id };
  }

  /** Gives the answer, without waiting for what follows from it. */
  async function ask(line) {
    const [, name, rest] = /^(.*?): (.*)$/s.exec(line);
    const request = rest.startsWith("press ")
      ? pressed(rest.slice(6))
      : await readTypedCommand(desk, rest, { member });
    let answer = null;
    const reply = async (view, messageId) => {
      const id = show(view, messageId);
      answer = messages.at(-1);
      return id;
    };
    await desk.handle(
      { ...HERE, ...request, member: member(name), isManager: name === "boss" },
      { reply: (view) => reply(view), update: (view) => reply(view, request.messageId) },
    );
    return answer;
  }

  /** Gives the text of the answer to the last line, once all that follows from it is done. */
  async function say(...lines) {
    let answer = null;
    for (const line of lines) {
      answer = await ask(line);
      await desk.idle();
    }
    return answer.text;
  }

  async function exported(what) {
    const { file, text } = await ask(`boss: /tournament export ${what}`);
    if (!file) throw new Error(text);
    return parse(Buffer.from(file.bytes), { bom: true, columns: true });
  }

  /** The results as lines such as `1 a-b 2-0 resignation`, the round first. */
  async function results() {
    return (await exported("results")).map((row) =>
      row.reason === "bye"
        ? `${row.round} ${row.first} bye ${row.first_points}`
        : `${row.round} ${row.first}-${row.second} ${row.first_points}-${row.second_points} ${row.reason}`,
    );
  }

  desk.resume(HERE.guildId);
  return {
    ...{ arena, desk, chat, store, messages, errors, ask, say, exported, results },
    live: () => arena.live(HERE.guildId),
    said: (pattern) => messages.filter(({ text }) => pattern.test(text)),
    close: () => arena.close(),
  };
}

/** Every match record in a store. */
export function storedMatches({ data }) {
  const matches = [...data].filter(([key]) => key.startsWith("goldstone:match:"));
  return matches.map(([, value]) => JSON.parse(value).value.record);
}
