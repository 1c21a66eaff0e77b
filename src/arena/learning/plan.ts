import { z } from "zod";
import { cardSchema } from "../../ai/learning/card.js";
import { type Course, checkPreset, learnerFor, type Syllabus } from "../../ai/learning/course.js";
import {
  type LearnedBot,
  type LearnerName,
  MOST_EPISODES,
  PRESETS,
  type Preset,
} from "../../ai/learning/names.js";
import { BUILT_IN_GAMES, catalogEntry } from "../../catalog.js";
import { freshSeed } from "../../core/random.js";
import { Refusal } from "../../core/refusal.js";
import type { CompleteGame, Setup } from "../../games/game.js";
import { replay } from "../../games/setup.js";
import { say } from "./messages.js";

export const planSchema = cardSchema
  .pick({ game: true, variant: true, bot: true, preset: true, seed: true })
  .extend({ episodes: z.int().positive() });

/** A run of training, as it was asked for. */
export type Plan = z.infer<typeof planSchema>;

/** What somebody asks of a run. */
export interface Wishes {
  readonly preset?: Preset;
  readonly episodes?: number;
  readonly seed?: number;
}

/** The model that a bot plays a board from, apart from whose it is. */
export interface Pupil {
  readonly game: string;
  readonly variant: string;
  readonly bot: LearnerName;
  readonly environment: Course;
}

/** In alphabetical order, and the first is the default. */
export const LEARNABLE_GAMES = BUILT_IN_GAMES.filter((id) => catalogEntry(id).subject).sort();

/** Refuses a game that no bot learns. */
export async function subjectOf(game: CompleteGame): Promise<Syllabus> {
  const subject = LEARNABLE_GAMES.includes(game.id) && (await catalogEntry(game.id).subject?.());
  if (subject) return subject;
  throw new Refusal(say("noLearners", { game: game.name, games: LEARNABLE_GAMES.join(", ") }));
}

/** Refuses a bot that cannot learn this board. By default the bot is the first that can. */
export async function pupilFor(game: CompleteGame, setup: Setup, bot?: LearnedBot): Promise<Pupil> {
  const environment = (await subjectOf(game)).environmentOf(replay(game, setup, []));
  return {
    game: game.id,
    variant: environment.variant,
    bot: learnerFor(environment, bot),
    environment,
  };
}

export function planFor({ game, variant, bot, environment }: Pupil, wishes: Wishes): Plan {
  const { preset = PRESETS[0], seed = freshSeed() } = wishes;
  const usual = { episodes: environment.episodes[bot] as number, most: MOST_EPISODES[bot] };
  const { most, episodes: ordinary } = environment.presets?.[preset] ?? usual;
  const episodes = wishes.episodes ?? ordinary;
  if (episodes > most) {
    throw new Refusal(say("tooMany", { bot: { code: bot }, most: { number: most } }));
  }
  checkPreset(environment, bot, preset);
  return { game, variant, bot, preset, seed, episodes };
}

export function sameModel(a: Omit<Pupil, "environment">, b: Omit<Pupil, "environment">): boolean {
  return a.game === b.game && a.variant === b.variant && a.bot === b.bot;
}

/** True if asking for this again is asking for the run that was stopped. */
export function asksFor(plan: Plan, pupil: Pupil, wishes: Wishes): boolean {
  const { preset = plan.preset, episodes = plan.episodes, seed = plan.seed } = wishes;
  const same = preset === plan.preset && episodes === plan.episodes && seed === plan.seed;
  return same && sameModel(plan, pupil);
}
