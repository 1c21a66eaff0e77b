import { EventEmitter } from "node:events";
import type { Background } from "./background.js";
import type { Match } from "./match.js";

interface Items {
  /** A match was saved. `before` is absent if it is new. */
  saved: [match: Match, before?: Match];
  /** A live match was read back from the store, after a restart or a failed write. */
  restored: [match: Match];
  /** A finished match has reached the rankings. A crash at the wrong moment can swallow this. */
  settled: [match: Match];
  /** A match ended so shortly before a restart that its end may never have been shown. */
  recalled: [match: Match];
  /** This process has taken over a guild: the moment to pick up its unfinished work. */
  resumed: [guildId: string];
}

/** What guilds tell of their matches, and who listens. */
export class News {
  readonly #emitter = new EventEmitter();

  constructor(private readonly background: Background) {}

  /** A listener may be async. If it fails, that is reported and nothing else is harmed. */
  on<Name extends keyof Items>(name: Name, listener: (...details: Items[Name]) => unknown): void {
    this.#emitter.on(name, (...details) => {
      this.background.run(Promise.try(() => listener(...(details as Items[Name]))));
    });
  }

  tell<Name extends keyof Items>(name: Name, ...details: Items[Name]): void {
    this.#emitter.emit(name, ...details);
  }
}
