import { readTimeControl, type TimeControl } from "../clock.js";
import type { Duty, GameRules, GuildSettings, Holders } from "./layer.js";

/** A guild's settings as they take effect. */
export class Policy {
  /** The first layer that speaks of something decides it. */
  constructor(private readonly layers: readonly GuildSettings[]) {}

  get threads(): boolean {
    return this.#first(({ threads }) => threads) ?? false;
  }

  get pings(): boolean {
    return this.#first(({ pings }) => pings) ?? false;
  }

  get language(): string | undefined {
    return this.#first(({ language }) => language) ?? undefined;
  }

  holders(duty: Duty): Holders {
    return this.#first((layer) => layer[duty]) ?? "managers";
  }

  offers(game: string): boolean {
    const said = ({ perGame, games }: GuildSettings): boolean | undefined =>
      perGame?.[game]?.enabled ?? (games && (games === "all" || games.includes(game)));
    return this.#first(said) ?? true;
  }

  /** Given no game, the rules of those that have none of their own. */
  rules(game = ""): Required<Omit<GameRules, "clock">> & Pick<GameRules, "clock"> {
    const rule = <Name extends keyof GameRules>(name: Name): GameRules[Name] =>
      this.#first<GameRules[Name]>((layer) => layer.perGame?.[game]?.[name] ?? layer[name]);
    return {
      channels: rule("channels") ?? [],
      roles: rule("roles") ?? [],
      clock: rule("clock"),
      cooldown: rule("cooldown") ?? 0,
    };
  }

  /** The clock that was typed or, failing that, the guild's for the game. */
  timeControl(game: string, typed?: string): TimeControl | undefined {
    const clock = typed || this.rules(game).clock;
    return clock ? readTimeControl(clock) : undefined;
  }

  #first<Value>(read: (layer: GuildSettings) => Value | undefined): Value | undefined {
    return this.layers.map(read).find((value) => value !== undefined);
  }
}
