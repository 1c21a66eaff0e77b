import { Refusal } from "../core/refusal.js";
import { Guild, type GuildServices } from "./guild.js";
import type { Match } from "./match.js";
import { say } from "./messages.js";

/** The guilds that this process has turned to. */
export class Guilds {
  readonly #byId = new Map<string, Guild>();

  constructor(private readonly services: GuildServices) {}

  get live(): Match[] {
    return [...this.#byId.values()].flatMap((guild) => guild.live);
  }

  get(id: string): Guild {
    if (this.services.background.signal.aborted) throw new Refusal(say("closing"));
    return this.#byId.getOrInsertComputed(id, () => new Guild(id, this.services));
  }

  async caughtUp(id: string): Promise<void> {
    try {
      await this.#byId.get(id)?.exclusively(async () => {});
    } catch (error) {
      // Another process has the guild, which can be read all the same.
      if (!(error instanceof Refusal)) throw error;
    }
  }

  async drained(): Promise<void> {
    await Promise.all([...this.#byId.values()].map((guild) => guild.drained()));
  }
}
