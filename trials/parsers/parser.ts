import type { Random } from "../../src/core/random.js";

/** One generated input. `read` returns if it has a sound value, and throws if it has none. */
export interface Case {
  readonly input: string;
  read(): unknown;
}

/** Sets a parser up, and gives its source of cases. `folder` is for scratch files. */
export type Parser = (random: Random, folder: string) => Promise<() => Case | Promise<Case>>;

export type Parsers = Readonly<Record<string, Parser>>;
