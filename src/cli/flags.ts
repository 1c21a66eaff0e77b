import { type Command, InvalidArgumentError, Option } from "commander";

export const DAY_MS = 86_400_000;

export type Pairs = Record<string, string>;

/** Reads a flag's value as a whole number within bounds. */
export function whole(least: number, most = 2 ** 32): (text: string) => number {
  return (text) => {
    const number = text.trim() === "" ? Number.NaN : Number(text);
    if (Number.isInteger(number) && number >= least && number <= most) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** Collects a repeatable NAME=VALUE flag. */
export function addPair(text: string, pairs: Pairs = {}): Pairs {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError("Write it as NAME=VALUE.");
  return { ...pairs, [name.trim()]: value.trim() };
}

/** A flag whose value is one of `choices`, in any case. */
export function choiceFlag(flag: string, about: string, choices: readonly string[]): Option {
  const option = new Option(flag, about).choices(choices);
  const { parseArg } = option;
  return option.argParser((text) => parseArg?.(text.trim().toLowerCase(), ""));
}

export interface Address {
  readonly host: string;
  readonly port: number;
}

/** Reads `9464`, `0.0.0.0:9464` or `[::1]:9464`. A port alone is on loopback. */
export function readAddress(text: string): Address {
  const [, ipv6, name, port] = /^(?:(?:\[(\S+)\]|([\w.-]*)):)?(\d+)$/.exec(text.trim()) ?? [];
  if (+port <= 65_535) return { host: ipv6 || name || "127.0.0.1", port: +port };
  throw new InvalidArgumentError("Give a port, as in 9464, or a host too, as in 0.0.0.0:9464.");
}

/** Blank is the same as none. */
export function readWebUrl(text: string): string {
  const url = text.trim().replace(/\/+$/, "");
  if (url === "" || (/^https?:\/\//i.test(url) && URL.canParse(url))) return url;
  throw new InvalidArgumentError("It must be an http:// or https:// URL.");
}

export function configFlag(): Option {
  const about = "a YAML or JSON file of settings (default: goldstone.yaml, if there is one)";
  return new Option("--config <file>", about).env("GOLDSTONE_CONFIG");
}

export function queueFlag(): Option {
  const about = "a redis:// URL, through which `goldstone worker` processes take jobs";
  return new Option("--queue <url>", about).env("GOLDSTONE_QUEUE");
}

/** Adds the flags that say where the data is. */
export function withStore(command: Command): Command {
  const about = "a sqlite://, redis:// or postgres:// URL (default: sqlite://goldstone.sqlite)";
  const store = new Option("--store <url>", about).env("GOLDSTONE_STORE");
  return command.addOption(store).addOption(configFlag());
}
