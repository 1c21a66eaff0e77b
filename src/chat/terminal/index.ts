import { readFile, stat, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Arcade } from "../../arcade/arcade.js";
import type { Member } from "../../arena/player.js";
import { type Request, type Responder, Undeliverable, type Upload } from "../../commands/chat.js";
import type { Desk } from "../../commands/desk.js";
import type { View } from "../../commands/view.js";
import { newId } from "../../core/ids.js";
import { Refusal } from "../../core/refusal.js";
import { catalogue, clipped } from "../../core/text.js";
import { causeOf } from "../../engines/user-file.js";
import { readTypedCommand } from "../typed-command.js";
import { type Shown, shownAs, Transcript } from "./transcript.js";

const HERE = { guildId: "local", channelId: "terminal" };
const LONGEST_NAME = 32;
const LONGEST_LINE = 20_000;

const say = catalogue("terminal", {
  badLine:
    "Write `NAME: /command option:value` or `NAME: press LABEL`, as in `player1: /tictactoe`. The commands are: {{commands}}.",
  lineTooLong: "That line is too long: the most is {{limit}} characters.",
  badName: "{{name}} cannot be a name: use up to {{limit}} characters, without `:` or `|`.",
  noSuchButton: "There is no button {{label}}.",
  noSuchFile: "The file {{name}} cannot be read: {{cause}}",
  saved: "Saved as {{path}}",
});

function memberNamed(typed: string): Member {
  const name = typed.trim();
  if (name.length > LONGEST_NAME || !/^[^:|]+$/.test(name)) {
    throw new Refusal(say("badName", { name: { code: clipped(name) }, limit: LONGEST_NAME }));
  }
  return { id: name.toLowerCase(), name };
}

/** Who a line is from, even if the rest of it cannot be read. */
function speakerOf(line: string): string {
  return /^([^:/]+):/.exec(line)?.[1] ?? "player1";
}

async function localFile(path: string): Promise<Upload> {
  const refuse = (error: NodeJS.ErrnoException): never => {
    throw new Refusal(
      say("noSuchFile", { name: { code: clipped(path, 200) }, cause: causeOf(error) }),
    );
  };
  const { size } = await stat(path).catch(refuse);
  return { name: basename(path), size, bytes: () => readFile(path).catch(refuse) };
}

/** The commands on lines of text, as guild `local`. Whoever is at the terminal manages it. */
export class Terminal {
  readonly #desk: Desk;
  readonly #transcript = new Transcript();

  /** Files that the bot sends are saved in `folder`. */
  constructor(
    arcade: Arcade,
    private readonly print: (message: Shown) => void,
    private readonly folder = ".",
  ) {
    this.#desk = arcade.connect({
      frameMs: 0,
      forgetful: true,
      post: (_channel, view) => this.#show(newId(), view),
      edit: async ({ messageId }, view) => {
        // A forgotten message may have been private.
        if (!this.#transcript.has(messageId)) throw new Undeliverable("message");
        await this.#show(messageId, view);
      },
      remove: async ({ messageId }) => this.#transcript.remove(messageId),
    });
  }

  /** Takes up the games that were left unfinished. */
  resume(): Promise<void> {
    this.#desk.resume(HERE.guildId);
    return this.#desk.idle();
  }

  /** Carries out a line, the bot's answer included. Blank lines and `#` comments do nothing. */
  async enter(line: string): Promise<void> {
    const text = line.trim();
    if (text === "" || text.startsWith("#")) return;
    try {
      const request = await this.#read(text);
      await this.#desk.handle(request, this.#responder(request));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const id = speakerOf(text).trim().toLowerCase();
      const language = await this.#desk.languageOf({ ...HERE, member: { id, name: id } });
      this.print(shownAs({ text: error.reason, language }, true));
    }
    await this.#desk.idle();
  }

  async #read(line: string): Promise<Request> {
    if (line.length > LONGEST_LINE) throw new Refusal(say("lineTooLong", { limit: LONGEST_LINE }));
    const [, name = "player1", command, label] =
      /^(?:([^:/]+):\s*)??(?:(\/.*)|press\s+(.+))$/is.exec(line) ?? [];
    const origin = { ...HERE, member: memberNamed(name), isManager: true };
    if (command !== undefined) {
      const resolvers = { member: memberNamed, file: localFile };
      return { ...origin, ...(await readTypedCommand(this.#desk, command, resolvers)) };
    }
    if (label === undefined) {
      const commands = this.#desk.commands.map((each) => `/${each.name}`).join(" ");
      throw new Refusal(say("badLine", { commands }));
    }
    const control = this.#transcript.find(origin.member.id, label.trim());
    if (!control) throw new Refusal(say("noSuchButton", { label: { code: clipped(label) } }));
    return {
      ...origin,
      messageId: control.messageId,
      pressed: control.pressed,
      value: control.value,
    };
  }

  #responder(request: Request): Responder {
    return {
      reply: (view, options) =>
        this.#show(newId(), view, options.private ? request.member.id : undefined),
      update: async (view) =>
        void (await this.#show("messageId" in request ? request.messageId : newId(), view)),
    };
  }

  async #show(messageId: string, view: View, onlyFor?: string): Promise<string> {
    const path = view.file && join(this.folder, basename(view.file.name));
    const saved = path && view.file && (await saveNew(path, view.file.bytes));
    this.#transcript.put(messageId, view, onlyFor);
    const isPrivate = this.#transcript.audienceOf(messageId) !== undefined;
    this.print(shownAs(view, isPrivate, saved && say("saved", { path: saved })));
    return messageId;
  }
}

/** Writes a file under this name, or under another if that would overwrite one, and says which. */
async function saveNew(path: string, bytes: Uint8Array): Promise<string> {
  try {
    await writeFile(path, bytes, { flag: "wx" });
    return path;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    return saveNew(path.replace(/(\.[^./\\]+)?$/, `-${newId().slice(0, 4)}$1`), bytes);
  }
}
