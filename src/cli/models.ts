import { existsSync } from "node:fs";
import type { Command } from "commander";
import { isLearnedBot } from "../ai/learning/names.js";
import type { ModelRef } from "../arena/learning/models.js";
import type { Options } from "../games/options.js";
import type { Model } from "../jobs/think.js";
import { withStore } from "./flags.js";

export interface ModelFlags {
  store?: string;
  guild: string;
}

interface Wanted {
  readonly game: string;
  readonly bot: string;
  readonly options?: Options;
  readonly position?: string;
}

/** Adds the flags that say where a learning bot's model is kept. */
export function modelFlags(command: Command): Command {
  return withStore(command).option(
    "--guild <id>",
    "the server whose learning bots are meant",
    "local",
  );
}

/** Many positions may be analysed with one model. */
const loaded = new Map<string, Model | undefined>();

async function load(url: string | undefined, ref: ModelRef): Promise<Model | undefined> {
  const { DEFAULT_STORE, openStore } = await import("../store/connect.js");
  const { Models } = await import("../arena/learning/models.js");
  // Looking for a model is no reason to leave an empty store in the current folder.
  if (url === undefined && !existsSync(DEFAULT_STORE.replace("sqlite://", ""))) return undefined;
  const store = await openStore(url);
  return new Models(store).file(ref).finally(() => store.close());
}

/** The guild's model for a learning bot, if it has one. Other bots never open the store. */
export async function storedModel(flags: ModelFlags, wanted: Wanted): Promise<Model | undefined> {
  const { bot, options = {}, position } = wanted;
  if (!isLearnedBot(bot)) return undefined;
  const { catalogEntry } = await import("../catalog.js");
  const { readSetup } = await import("../games/setup.js");
  const { pupilFor } = await import("../arena/learning/plan.js");
  const game = await catalogEntry(wanted.game).game();
  const usual = readSetup(game, options, 0);
  const pupil = await pupilFor(game, { ...usual, position: position ?? usual.position }, bot);
  const key = `${pupil.variant} ${pupil.bot}`;
  if (loaded.has(key)) return loaded.get(key);
  const model = await load(flags.store, { guildId: flags.guild, ...pupil });
  if (!model && bot === "qlearning") {
    console.error(
      `goldstone: guild ${flags.guild} has not trained qlearning, so it knows nothing.`,
    );
  }
  loaded.set(key, model);
  return model;
}
