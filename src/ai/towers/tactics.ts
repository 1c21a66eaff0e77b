import { rusher } from "./rusher.js";
import { atRandom, type Tactic } from "./tactic.js";
import { trainer } from "./trainer.js";

/** Plays as `tactic` does, but looks away on some beats, and on others plays anything. */
function distracted(tactic: Tactic, dozes: number, slips: number): Tactic {
  return (sight, random) => {
    const chance = random.float();
    if (chance < dozes) return null;
    return (chance < dozes + slips ? atRandom : tactic)(sight, random);
  };
}

/** The networks load only when one is asked to play. */
async function network(model: Uint8Array | "tuned" | "classic"): Promise<Tactic> {
  const { opened, shippedFile } = await import("./model.js");
  const { method, knowledge } = opened(typeof model === "string" ? shippedFile(model) : model);
  return method.tactic(knowledge);
}

/** Each bot that plays from a sight. `dqn` is given its guild's model, if the guild has one. */
export const TACTICS = {
  random: () => atRandom,
  easy: () => distracted(trainer, 0.4, 0.3),
  medium: () => distracted(trainer, 0.25, 0.12),
  hard: async () => distracted(await network("tuned"), 0.3, 0.2),
  best: () => network("tuned"),
  trainer: () => trainer,
  rusher: () => rusher,
  dqn: (model) => network(model ?? "tuned"),
  classic: () => network("classic"),
} satisfies Record<string, (model?: Uint8Array) => Tactic | Promise<Tactic>>;
