import { z } from "zod";
import { recent } from "../../core/recent.js";
import { Refusal } from "../../core/refusal.js";
import { catalogue, type Text } from "../../core/text.js";
import { Turnstile } from "../../core/turnstile.js";
import type { RecordKind, Store } from "../../store/store.js";
import { readTimeControl } from "../clock.js";
import { EngineShelf } from "../engines/shelf.js";
import { type GuildSettings, guildSettingsSchema } from "./layer.js";
import { Policy } from "./policy.js";

const SETTINGS: RecordKind<GuildSettings> = {
  name: "settings",
  version: 1,
  schema: guildSettingsSchema,
};

const say = catalogue("settings", {
  wrong: "{{where}} cannot be used: {{cause}}",
  unknownGame: "There is no game {{game}}. The games are {{known}}.",
  unknownLanguage: "There is no language {{language}}. The languages are {{known}}.",
});

export interface HostSettings {
  /** What every guild has until its managers choose otherwise with `/gameadmin`. */
  readonly settings?: GuildSettings;
  /** The same by guild id. These go before `settings`. */
  readonly guilds?: Readonly<Record<string, GuildSettings>>;
  /** Short for `settings: { organisers }`. */
  readonly organisers?: "managers" | "everyone";
}

/** The names that settings may use. */
interface Known {
  readonly games: readonly string[];
  readonly languages: readonly string[];
}

/** `/gameadmin games` switches games one by one, and a switch goes before `games`. */
function withoutSwitches({ perGame, ...rest }: GuildSettings): GuildSettings {
  const kept = Object.entries(perGame ?? {})
    .map(([game, { enabled: _, ...rules }]) => [game, rules] as const)
    .filter(([, rules]) => Object.keys(rules).length > 0);
  return kept.length > 0 ? { ...rest, perGame: Object.fromEntries(kept) } : rest;
}

/** Every guild's settings: what its managers have chosen, over what the host has. */
export class Settings {
  readonly #chosen = recent<GuildSettings>(20_000);
  readonly #turns = new Turnstile();
  readonly #defaults: GuildSettings;
  readonly #guilds: ReadonlyMap<string, GuildSettings>;

  constructor(
    private readonly store: Store,
    private readonly known: Known,
    { settings = {}, guilds = {}, organisers }: HostSettings,
  ) {
    this.#defaults = this.checked({ organisers, ...settings }, "settings");
    this.#guilds = new Map(
      Object.entries(guilds).map(([id, given]) => [id, this.checked(given, `guilds.${id}`)]),
    );
  }

  async of(guildId: string): Promise<Policy> {
    return this.policyWith(guildId, await this.chosen(guildId));
  }

  /** What would take effect if the guild had chosen this. */
  policyWith(guildId: string, chosen: GuildSettings): Policy {
    return new Policy([chosen, this.#guilds.get(guildId) ?? {}, this.#defaults]);
  }

  /** What the guild has chosen itself. */
  async chosen(guildId: string): Promise<GuildSettings> {
    return this.#chosen.get(guildId) ?? this.#turns.run(guildId, () => this.#load(guildId));
  }

  change(guildId: string, change: (chosen: GuildSettings) => GuildSettings): Promise<Policy> {
    return this.#turns.run(guildId, async () => {
      await this.store.writable(guildId);
      const chosen = change(await this.#load(guildId));
      // A write that reports failure may have gone through all the same.
      this.#chosen.delete(guildId);
      await this.store.set(SETTINGS, [guildId], chosen);
      this.#chosen.set(guildId, chosen);
      return this.policyWith(guildId, chosen);
    });
  }

  /** Takes settings from code as the guild's own choices. `games` speaks for every game. */
  async configure(guildId: string, given: unknown): Promise<void> {
    const changes = this.checked(given, "settings");
    await this.change(guildId, (chosen) => ({
      ...("games" in changes ? withoutSwitches(chosen) : chosen),
      ...changes,
    }));
  }

  /** Drops what is remembered of a guild whose records have been deleted. */
  forget(guildId: string): Promise<void> {
    return this.#turns.run(guildId, async () => void this.#chosen.delete(guildId));
  }

  /** Settings that come from code or a file. Refuses wrong ones, naming `where` they stand. */
  checked(given: unknown, where: string): GuildSettings {
    const wrong = (cause: Text): Refusal =>
      new Refusal(say("wrong", { where: { code: where }, cause }));
    const { data, error } = guildSettingsSchema.safeParse(given);
    if (error) throw wrong(z.prettifyError(error).replace(/\s*\n\s*/g, " "));
    const { games = "all", perGame = {}, language } = data;
    const { games: ids, languages } = this.known;
    for (const game of [...(games === "all" ? [] : games), ...Object.keys(perGame)]) {
      if (ids.includes(game)) continue;
      throw wrong(say("unknownGame", { game: { code: game }, known: { list: ids } }));
    }
    if (typeof language === "string" && !languages.includes(language)) {
      const blanks = { language: { code: language }, known: { list: languages } };
      throw wrong(say("unknownLanguage", blanks));
    }
    try {
      for (const { clock } of [data, ...Object.values(perGame)]) if (clock) readTimeControl(clock);
    } catch (failure) {
      throw failure instanceof Refusal ? wrong(failure.reason) : failure;
    }
    return data;
  }

  async #load(guildId: string): Promise<GuildSettings> {
    // Only the guild's one writer can know that they stay as they were read.
    const isOurs = this.store.lock.holds(guildId);
    const chosen =
      this.#chosen.get(guildId) ??
      (await this.store.get(SETTINGS, [guildId])) ??
      // Version 0.1 kept who may upload with the engines.
      ((await new EngineShelf(this.store).uploaders(guildId)) === "everyone"
        ? { uploaders: "everyone" as const }
        : {});
    if (isOurs) this.#chosen.set(guildId, chosen);
    return chosen;
  }
}
