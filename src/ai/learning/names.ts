/** The bots that have a model of their own: a table and a network. */
export const LEARNERS = ["qlearning", "dqn"] as const;
export type LearnerName = (typeof LEARNERS)[number];

/** Every bot that plays from a model, and whose model that is. */
export const MODEL_OF = { qlearning: "qlearning", dqn: "dqn", qmcts: "dqn" } as const;
export type LearnedBot = keyof typeof MODEL_OF;
export const LEARNED_BOTS = Object.keys(MODEL_OF) as LearnedBot[];

/** The default comes first. */
export const PRESETS = ["tuned", "classic"] as const;
export type Preset = (typeof PRESETS)[number];

/** The most games in one run. */
export const MOST_EPISODES: Readonly<Record<LearnerName, number>> = {
  qlearning: 1_000_000,
  dqn: 200_000,
};

export function isLearnedBot(name: string): name is LearnedBot {
  return Object.hasOwn(MODEL_OF, name);
}
