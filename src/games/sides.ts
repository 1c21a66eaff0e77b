import type { Text } from "../core/text.js";
import type { OptionSpec, Options, OptionValue } from "./options.js";
import { opponentOf, type Seat } from "./position.js";

const ENEMY = "enemy-";

/** What a player's own option is called for this seat. */
export function nameFor(name: string, seat: Seat): string {
  return seat === 0 ? name : ENEMY + name;
}

function ownName({ name, seat }: OptionSpec): string {
  return seat === 1 ? name.slice(ENEMY.length) : name;
}

/**
 * An option that each player has, such as a level: `NAME` and `enemy-NAME`. A setup holds them as
 * seat 0 sees them, and they follow the players when sides are swapped.
 */
export function forEachSide(spec: OptionSpec, enemyDescription: Text): [OptionSpec, OptionSpec] {
  return [
    { ...spec, seat: 0 },
    { ...spec, seat: 1, name: nameFor(spec.name, 1), description: enemyDescription },
  ];
}

/** The same options for the same players, once they have changed seats. */
export function swapSides(specs: readonly OptionSpec[], options: Options): Options {
  const renamed = (name: string): string => {
    const spec = specs.find((each) => each.name === name);
    return spec?.seat === undefined ? name : nameFor(ownName(spec), opponentOf(spec.seat));
  };
  return Object.fromEntries(Object.entries(options).map(([name, value]) => [renamed(name), value]));
}

/** Whether an option gives one side a head start, so that the game cannot be rated. */
export function givesHeadStart(spec: OptionSpec, options: Options): boolean {
  const { name, ratedAt, seat } = spec;
  if (ratedAt === undefined) return false;
  const value = (key: string): OptionValue => options[key] ?? ratedAt;
  return value(name) !== (seat === undefined ? ratedAt : value(ownName(spec)));
}

/** Whether the options settle something that is this seat's secret, such as its deck. */
export function settlesSecretOf(
  specs: readonly OptionSpec[],
  options: Options,
  seat: Seat,
): boolean {
  return specs.some((spec) => spec.secret && spec.seat === seat && spec.name in options);
}
