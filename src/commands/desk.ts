import { say as sayOfArena } from "../arena/messages.js";
import type { Language } from "../core/language.js";
import { Refusal } from "../core/refusal.js";
import { clipped, plain } from "../core/text.js";
import type { Store } from "../store/store.js";
import { Gate } from "./admin/gate.js";
import { Args } from "./args.js";
import type { Chat, CommandRequest, PressRequest, Request, Responder } from "./chat.js";
import type {
  Action,
  Caller,
  Command,
  Context,
  Feature,
  PressHandler,
  Suggestion,
} from "./command.js";
import { Interpreter, type Reader } from "./interpreter.js";
import { say } from "./messages.js";
import type { Services } from "./services.js";

const MOST_SUGGESTIONS = 25;
const LONGEST_SUGGESTION = 100;

function callerOf({ guildId, channelId, member, isManager, roles, parentId }: Request): Caller {
  return { guildId, channelId, member, isManager, roles, parentId };
}

/** Where one chat hands in its requests. */
export class Desk {
  readonly commands: readonly Command[];
  readonly #presses: ReadonlyMap<string, PressHandler>;
  readonly #ungated: ReadonlySet<string>;
  readonly #interpreter: Interpreter;
  private readonly chat: Chat;

  constructor(
    private readonly services: Services,
    chat: Chat,
    features: readonly Feature[],
  ) {
    const { arena } = services;
    this.#interpreter = new Interpreter(arena.languages, (error) => this.report(error));
    this.chat = this.#interpreter.chat(chat);
    this.commands = features.flatMap((feature) => feature.commands);
    this.#presses = new Map(features.flatMap(({ presses = {} }) => Object.entries(presses)));
    this.#ungated = new Set(features.flatMap(({ ungated = [] }) => ungated));
    arena.links.add(() => chat.reachable?.() ?? true);
  }

  /** Takes up a guild's unfinished games. Call it for each guild that the chat serves. */
  resume(guildId: string): void {
    this.services.chats.serve(guildId, this.chat);
    this.services.arena.resume(guildId);
  }

  /** What a path such as `["game", "resign"]` stands for. Throws a `Refusal` if nothing. */
  action([name = "", subcommand]: readonly string[]): Action {
    const command = this.commands.find((each) => each.name === name.toLowerCase());
    const typed = { code: `/${clipped(name)}` };
    if (!command) {
      const known = this.commands.map((each) => `/${each.name}`).join(" ");
      throw new Refusal(say("unknownCommand", { name: typed, known }));
    }
    if (!("subcommands" in command)) return command;
    const action = command.subcommands.find((each) => each.name === subcommand?.toLowerCase());
    if (action) return action;
    const known = command.subcommands.map((each) => each.name).join(", ");
    throw new Refusal(say("needsSubcommand", { name: typed, known }));
  }

  /** Handles a request and answers it, whatever happens. Never rejects. */
  handle(request: Request, responder: Responder): Promise<void> {
    const handling = this.#handle(request, responder);
    // So that draining waits for it.
    this.services.arena.background.run(handling);
    return handling;
  }

  /** Completions for the option being typed. Never rejects. */
  async suggest(request: CommandRequest, focused: string): Promise<Suggestion<string>[]> {
    this.services.chats.serve(request.guildId, this.chat);
    try {
      const args = Args.unchecked(request.args);
      const action = this.action(request.path);
      await (await this.#gateFor(request)).checkCommand(action, request.args);
      const option = action.options?.find(({ name }) => name === focused);
      const typed = (args.text(focused) ?? "").trim().toLowerCase();
      const language = await this.languageOf(request);
      const place = ({ name }: Suggestion<string>): number => name.toLowerCase().indexOf(typed);
      return ((await option?.suggest?.(callerOf(request), args)) ?? [])
        .map(({ name, value }) => ({ name: plain(name, language), value }))
        .filter((each) => each.value.length <= LONGEST_SUGGESTION && place(each) >= 0)
        .sort((a, b) => place(a) - place(b))
        .slice(0, MOST_SUGGESTIONS)
        .map(({ name, value }) => ({ name: clipped(name, LONGEST_SUGGESTION), value }));
    } catch (error) {
      if (!(error instanceof Refusal)) this.report(error);
      return [];
    }
  }

  /** For what a chat itself says to one member. Never rejects. */
  languageOf(reader: Reader): Promise<Language> {
    return this.#interpreter.ofMember(reader);
  }

  /** Resolves when no bot is thinking and all that there is to show has been shown. */
  idle(): Promise<void> {
    return this.services.arena.background.idle();
  }

  /** For the records that a chat keeps of its own. */
  get store(): Store {
    return this.services.arena.store;
  }

  /** Aborted when the arcade closes. */
  get closed(): AbortSignal {
    return this.services.arena.background.signal;
  }

  /** Passes a fault to the host's `onError`. */
  report(error: unknown): void {
    this.services.arena.background.report(error);
  }

  async #handle(request: Request, chatResponder: Responder): Promise<void> {
    const responder = this.#interpreter.responder(request, chatResponder);
    this.services.chats.serve(request.guildId, this.chat);
    try {
      if (this.services.arena.uptime.halted) throw new Refusal(sayOfArena("closing"));
      if ("pressed" in request) await this.#press(request, responder);
      else await this.#run(request, responder);
    } catch (error) {
      if (!(error instanceof Refusal)) this.report(error);
      const text = error instanceof Refusal ? error.reason : say("fault");
      await responder.reply({ text }, { private: true }).catch((failure) => this.report(failure));
    }
  }

  #gateFor(request: Request): Promise<Gate> {
    const { arena, custodian } = this.services;
    return Gate.of(arena, custodian, callerOf(request));
  }

  async #run(request: CommandRequest, responder: Responder): Promise<void> {
    const action = this.action(request.path);
    const gate = await this.#gateFor(request);
    await gate.checkCommand(action, request.args);
    const context: Context = {
      ...callerOf(request),
      gate,
      reply: (view, options = { private: action.private ?? false }) =>
        responder.reply(view, options),
    };
    await action.run(context, Args.read(action.options ?? [], request.args));
  }

  async #press(request: PressRequest, responder: Responder): Promise<void> {
    const { pressed, value, messageId } = request;
    const [name, ...args] = (value === undefined ? pressed : `${pressed}|${value}`).split("|");
    const handler = this.#presses.get(name);
    if (!handler) throw new Refusal(say("unknownControl"));
    const gate = await this.#gateFor(request);
    if (!this.#ungated.has(name)) await gate.checkPress(args);
    await handler(
      {
        ...callerOf(request),
        gate,
        messageId,
        reply: (view, options = { private: false }) => responder.reply(view, options),
        update: (view) => responder.update(view),
      },
      args,
    );
  }
}
