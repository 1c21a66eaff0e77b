import { ok } from "node:assert/strict";
import { readTimeControl } from "../../src/arena/clock.js";
import { readTypedCommand } from "../../src/chat/typed-command.js";
import type { Request } from "../../src/commands/chat.js";
import type { CommandOption } from "../../src/commands/command.js";
import type { Desk } from "../../src/commands/desk.js";
import type { View } from "../../src/commands/view.js";
import type { Random } from "../../src/core/random.js";
import { Refusal } from "../../src/core/refusal.js";
import { plain } from "../../src/core/text.js";
import { type Arcade, createArcade } from "../../src/index.js";
import { MemoryAdapter } from "../../test/support/memory-adapter.js";
import { mutated } from "./mutate.js";
import type { Case, Parser, Parsers } from "./parser.js";

/** Inputs that succeed end games and delete things, so the room is set up afresh this often. */
const INPUTS_A_ROOM = 500;
const MEMBERS = ["player1", "player2"];
const duel = (game: string): string[] => [`/${game} opponent:player2 first:me`, "accept"];
const SETTING_UP = [
  ...[
    ...duel("tictactoe"),
    "/move b2",
    "/game resign",
    "/leaderboard game:tictactoe",
    "/game history",
  ],
  ...["chess", "xiangqi", "go", "gomoku", "wythoff", "tictactoe", "towers"].flatMap(duel),
  ...[
    "hand",
    "kit",
    "ready",
    "draw",
    "/mydata delete",
    "/model action:reset",
    "/rules",
    "/profile",
  ],
  ...["/tournament create tictactoe", "/tournament join", "/tournament standings"],
];

const member = (name: string) => ({ id: name, name });

/** An arcade with something of everything going on, on a chat that only notes the controls. */
class Room {
  /** The ids of all controls so far, by their handler's name. */
  readonly controls = new Map<string, string[]>();
  readonly desk: Desk;

  private constructor(
    readonly arcade: Arcade,
    private readonly faults: unknown[],
  ) {
    const post = async (_: unknown, view: View): Promise<string> => this.#note(view);
    const edit = async (_: unknown, view: View): Promise<void> => void this.#note(view);
    this.desk = arcade.connect({ frameMs: 0, post, edit, remove: async () => {} });
  }

  static async open(): Promise<Room> {
    const faults: unknown[] = [];
    // With no room for jobs, a sound request for a hint or a replay is refused and takes no time.
    const options = { store: new MemoryAdapter(), limits: { jobs: 0 } };
    const arcade = await createArcade({ ...options, onError: (fault) => faults.push(fault) });
    const room = new Room(arcade, faults);
    for (const step of SETTING_UP) {
      const pressed = room.controls.get(step)?.at(-1) ?? step;
      const name = step === "accept" ? "player2" : "player1";
      const done = step.startsWith("/") ? room.type(name, step) : room.press(name, pressed);
      await done.catch((error) => ok(error instanceof Refusal, error));
    }
    return room;
  }

  press(name: string, pressed: string): Promise<void> {
    return this.#send(name, { pressed, messageId: "message" });
  }

  async type(name: string, line: string): Promise<void> {
    const file = (): Promise<never> => Promise.reject(new Refusal("There are no files here."));
    return this.#send(name, await readTypedCommand(this.desk, line, { member, file }));
  }

  /** A private answer of one line and no controls is taken for a refusal. */
  async #send(name: string, asked: object): Promise<void> {
    const origin = {
      guildId: "guild",
      channelId: "channel",
      member: member(name),
      isManager: true,
    };
    const answers: [View, boolean][] = [];
    const answer = async (view: View, isPrivate: boolean): Promise<string> => {
      answers.push([view, isPrivate]);
      return this.#note(view);
    };
    await this.desk.handle({ ...origin, ...asked } as Request, {
      reply: (view, options) => answer(view, options.private),
      update: async (view) => void (await answer(view, false)),
    });
    if (this.faults.length > 0) throw this.faults.splice(0)[0];
    ok(answers.length > 0, "It was not answered.");
    const [[{ text, rows, file, figure }, isPrivate]] = answers;
    const isBare = !rows && !file && !figure && !plain(text).includes("\n");
    if (isPrivate && isBare) throw new Refusal(text);
  }

  #note({ rows = [] }: View): string {
    const ids = rows.flatMap((row) =>
      "items" in row ? row.items.map(({ value }) => `${row.id}|${value}`) : row.map(({ id }) => id),
    );
    for (const id of ids) {
      const [name] = id.split("|");
      this.controls.set(name, [...(this.controls.get(name) ?? []).slice(-400), id]);
    }
    return "message";
  }
}

function inRooms(next: (room: Room, random: Random) => Case): Parser {
  return async (random) => {
    let [room, inputs] = [await Room.open(), 0];
    return async () => {
      if (++inputs % INPUTS_A_ROOM === 0) {
        await room.arcade.close();
        room = await Room.open();
      }
      return next(room, random);
    };
  };
}

const buttons = inRooms((room, random) => {
  const kinds = [...room.controls.values()];
  const samples = [0, 1].map(() => random.pick(random.pick(kinds)));
  // Discord carries 100 characters of an id and 100 of a menu's value.
  const input = mutated(samples, random).slice(0, 200);
  return { input, read: () => room.press(random.pick(MEMBERS), input) };
});

const TEXTS = [
  "chess",
  "tictactoe",
  "go",
  "best",
  "e4",
  "b2",
  "5+3",
  "30s",
  "3,5",
  "all",
  "fr",
  "1",
];

function valueFor(option: CommandOption, random: Random): string {
  if (option.kind === "choice") return `${random.pick(option.choices)}`;
  if (option.kind === "boolean") return random.pick(["true", "false"]);
  if (option.kind === "member") return random.pick(MEMBERS);
  return option.kind === "text" ? random.pick(TEXTS) : `${random.below(20)}`;
}

const commands = inRooms((room, random) => {
  const command = random.pick(room.desk.commands);
  const action = "subcommands" in command ? random.pick(command.subcommands) : command;
  const { options = [] } = action;
  const given = options.filter(({ required }) => required || random.below(options.length + 1) < 2);
  const values = given.map((option) => {
    const value = valueFor(option, random);
    return `${option.name}:${random.below(2) ? value : mutated([value], random)}`;
  });
  const line = [`/${command.name}`, ...(action === command ? [] : [action.name]), ...values].join(
    " ",
  );
  const input = random.below(4) ? line : mutated([line], random);
  return { input, read: () => room.type(random.pick(MEMBERS), input) };
});

const clocks: Parser = async (random) => () => {
  const input = mutated(
    ["30s", "2 days per move", "5+3", "1h 30m+30s", "10m/game", "1,5m"],
    random,
  );
  function read(): void {
    const { time, increment = 0 } = readTimeControl(input);
    ok(Number.isSafeInteger(time + increment) && time > 0 && increment >= 0);
  }
  return { input, read };
};

export const chatParsers: Parsers = { "button ids": buttons, commands, clocks };
