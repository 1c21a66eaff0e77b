import { z } from "zod";
import { builtInBots } from "../../catalog.js";
import { Refusal } from "../../core/refusal.js";
import { PROTOCOLS, type Protocol, protocolsOf, readProtocol } from "../../engines/protocols.js";
import { readUserFile, textOf } from "../../engines/user-file.js";
import type { Arena } from "../arena.js";
import type { BotPlayer } from "../player.js";
import { urgencyOf } from "../roster.js";
import { say } from "./messages.js";
import { readEngineName } from "./names.js";
import type { Tables } from "./tables.js";

/** A trusted program that every server can play against. It runs with no sandbox. */
export interface RegisteredEngine {
  /** What members type as `bot`. */
  readonly name: string;
  readonly game: string;
  /** The program and its arguments. No shell reads it, but quotes keep words together. */
  readonly command: string | readonly string[];
  /** By default the game's usual one. */
  readonly protocol?: Protocol;
  /** The engine's own settings, such as `{ Hash: 64 }`. */
  readonly options?: Readonly<Record<string, string | number | boolean>>;
  /** Frees an engine that plays at its own pace, such as GNU Go, from the clock. */
  readonly untimed?: boolean;
}

const setting = z
  .union([z.string(), z.number(), z.boolean()], "expected some text, a number, true or false")
  .transform(String);

const registrations = z.array(
  z.strictObject({
    name: z.string(),
    game: z.string().trim().toLowerCase(),
    command: z.union([z.string().trim().min(1), z.array(z.string()).min(1)]),
    protocol: z.string().toLowerCase().pipe(z.enum(PROTOCOLS)).optional(),
    options: z.record(z.string(), setting).optional(),
    untimed: z.boolean().optional(),
  }),
);

/** A file of JSON. What it holds is checked when the engines are added. */
export async function readEngineList(path: string): Promise<RegisteredEngine[]> {
  const text = textOf(await readUserFile(path), path);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(say("badRegistration", { cause: `${path}: ${(error as Error).message}` }));
  }
}

/** Offers the operator's engines in every guild. Refuses a list that could not be played. */
export function addRegisteredEngines(
  arena: Arena,
  tables: Tables,
  given: readonly RegisteredEngine[],
): void {
  const { data, error } = registrations.safeParse(given);
  if (error) {
    const faults = error.issues.map(
      ({ path, message }) => `${z.core.toDotPath(["engines", ...path])}: ${message}`,
    );
    throw new Refusal(say("badRegistration", { cause: faults.join("; ") }));
  }
  const taken = new Set<string>();
  const engines = data.map((engine) => {
    const { game, entry } = arena.games.get(engine.game);
    const name = readEngineName(engine.name);
    const id = `registered:${game.id}:${name}`;
    if (taken.has(id) || builtInBots(entry).includes(name)) {
      throw new Refusal(say("registeredTwice", { game: game.name, name: { code: name } }));
    }
    taken.add(id);
    const protocol = readProtocol(game, engine.protocol ?? protocolsOf(game)[0]);
    return { ...engine, game, protocol, bot: { kind: "bot", id, name } satisfies BotPlayer };
  });

  arena.roster.add({
    list: async (_guildId, gameId) =>
      engines.filter(({ game }) => game.id === gameId).map(({ bot }) => bot),
    async open({ id }, match) {
      const engine = engines.find(({ bot }) => bot.id === id);
      if (!engine) return undefined;
      const { OutsideEngine } = await import("../../engines/outside-engine.js");
      const { bareProgram } = await import("../../engines/process/program.js");
      const outside = new OutsideEngine({ ...engine, program: bareProgram(engine.command) });
      return tables.seat(match.id, urgencyOf(match), outside);
    },
  });
}
