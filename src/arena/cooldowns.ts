import { recent } from "../core/recent.js";
import { Refusal } from "../core/refusal.js";
import { catalogue } from "../core/text.js";
import { LONGEST_COOLDOWN } from "./settings/layer.js";

const say = catalogue("cooldown", { wait: "You can start another game in {{time}}." });

/** When each member last started a game in a guild that has a cooldown. A restart forgets it. */
export class Cooldowns {
  readonly #started = recent<number>(50_000, LONGEST_COOLDOWN * 1000);

  /** Starts a game, unless the last was too recent. One that is refused costs no wait. */
  async pace<Result>(
    { guildId, hostId }: { readonly guildId: string; readonly hostId: string },
    seconds: number,
    start: () => Promise<Result>,
  ): Promise<Result> {
    if (seconds === 0) return start();
    const [key, now] = [JSON.stringify([guildId, hostId]), Date.now()];
    const last = this.#started.get(key);
    const left = last === undefined ? 0 : Math.ceil((last - now) / 1000 + seconds);
    if (left > 0) throw new Refusal(say("wait", { time: { duration: left * 1000 } }));
    // Noted first, so that requests made at the same moment cannot all get through.
    this.#started.set(key, now);
    try {
      return await start();
    } catch (error) {
      this.#started.set(key, last);
      throw error;
    }
  }
}
