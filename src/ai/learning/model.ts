import { readFileSync } from "node:fs";
import { assetPath } from "../../core/assets.js";
import type { Card } from "./card.js";
import { ClassicLearner } from "./classic.js";
import { DqnLearner } from "./dqn.js";
import type { Environment, Subject } from "./environment.js";
import type { Learner, Method } from "./learner.js";
import { type LearnerName, PRESETS, type Preset } from "./names.js";
import { enrolmentOf, type Recipe } from "./student.js";
import { TunedLearner } from "./tuned.js";

/** A board game's learner at work, with its card. */
export interface Model {
  readonly environment: Environment;
  readonly learner: Learner;
  readonly card: Card;
}

const TABLES: Readonly<Record<Preset, Method>> = { tuned: TunedLearner, classic: ClassicLearner };

/** From a file, or from a recipe one that knows nothing. */
export function readModel(subject: Subject, model: Uint8Array | Recipe): Model {
  const { card, course: environment, from } = enrolmentOf(subject, model);
  const Learner = card.bot === "dqn" ? DqnLearner : TABLES[card.preset];
  return { environment, learner: new Learner(environment, from), card };
}

export function shippedPath(game: string, variant: string): string {
  return assetPath(`models/${game}-${variant}.model`);
}

/** What plays until a guild has its own: an empty table, or the network that ships. */
export function startingModel(subject: Subject, variant: string, bot: LearnerName): Model {
  if (bot === "dqn") return readModel(subject, readFileSync(shippedPath(subject.game, variant)));
  return readModel(subject, { variant, bot, preset: PRESETS[0], seed: 0 });
}
