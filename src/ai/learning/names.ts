import { Refusal } from "../../core/refusal.js";
import type { Course } from "./course.js";
import { say } from "./messages.js";

/** The bots that have a model of their own: a table and a network. */
export const LEARNERS = ["qlearning", "dqn"] as const;
export type LearnerName = (typeof LEARNERS)[number];

/** Every bot that plays from a model, and whose model that is. */
const MODEL_OF = { qlearning: "qlearning", dqn: "dqn", qmcts: "dqn" } as const;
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

export function botsFor({ episodes, unsearchable }: Course): LearnedBot[] {
  return LEARNED_BOTS.filter(
    (bot) => MODEL_OF[bot] in episodes && !(unsearchable && bot === "qmcts"),
  );
}

/** Whose model the bot, by default the first that suits, plays from. Refuses one that does not suit. */
export function learnerFor(course: Course, bot?: LearnedBot): LearnerName {
  const suited = botsFor(course);
  if (bot === undefined || suited.includes(bot)) return MODEL_OF[bot ?? suited[0]];
  const blanks = { bot: { code: bot }, variant: course.name, bots: suited.join(", ") };
  throw new Refusal(say("unsuited", blanks));
}

/** Refuses a preset that the learner does not have. */
export function checkPreset(course: Course, bot: LearnerName, preset: Preset): void {
  if (preset === PRESETS[0] || bot === "qlearning" || course.presets?.[preset]) return;
  const blanks = { bot: { code: bot }, preset: { code: preset }, variant: course.name };
  throw new Refusal(say("noSuchPreset", blanks));
}
