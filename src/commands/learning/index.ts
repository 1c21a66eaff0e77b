import { addLearnedBots } from "../../arena/learning/learned-bots.js";
import { Trainer } from "../../arena/learning/trainer.js";
import type { Feature } from "../command.js";
import type { Services } from "../services.js";
import { modelling } from "./model.js";
import { ModelOptions } from "./options.js";
import { training } from "./train.js";

/** The learning bots, `/train` and `/model`. Nothing, if no game on offer can be learned. */
export function learning(services: Services): Feature[] {
  const { arena, custodian } = services;
  const options = new ModelOptions(arena);
  if (options.games.length === 0) return [];
  const trainer = new Trainer(arena.store, arena.pool);
  addLearnedBots(arena, trainer.models);
  // Or a run's next checkpoint would undo the deletion of its guild.
  custodian.add({
    clear: async (guildId) =>
      trainer
        .running(guildId)
        ?.stop()
        .catch(() => {}),
  });
  return [training(services, trainer, options), modelling(services, trainer, options)];
}
