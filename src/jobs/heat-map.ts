import type { HeatMap } from "../ai/learning/environment.js";
import { greedy } from "../ai/learning/learner.js";
import { say } from "../ai/learning/messages.js";
import { readModel, startingModel } from "../ai/learning/model.js";
import type { LearnerName } from "../ai/learning/names.js";
import { catalogEntry } from "../catalog.js";
import { Refusal } from "../core/refusal.js";
import type { Text } from "../core/text.js";
import type { Setup } from "../games/game.js";
import { replay } from "../games/setup.js";

export interface HeatMapOrder {
  readonly game: string;
  readonly bot: LearnerName;
  /** Without a position, the map is of the largest start, which shows the most. */
  readonly setup: Setup;
  readonly model?: Uint8Array;
}

/** A model's values around a position, with that position and the model's move written out. */
export async function heatMap({
  game: source,
  bot,
  setup,
  model,
}: HeatMapOrder): Promise<{ map: HeatMap; position: string; move: Text }> {
  const entry = catalogEntry(source);
  const [game, subject] = [await entry.game(), await entry.subject?.()];
  if (!subject || "enrol" in subject) throw new Refusal(say("noHeatMap"));
  const given = replay(game, setup, []);
  if (given.outcome()) throw new Refusal(say("positionIsOver"));
  const environment = subject.environmentOf(given);
  const position = setup.position === undefined ? (environment.starts().pop() ?? given) : given;
  const { learner } = model
    ? readModel(subject, model)
    : startingModel(subject, environment.variant, bot);
  const seen = environment.observe(position);
  const move = seen.moves[greedy(seen, learner.values(seen))];
  return {
    map: subject.heatMap(position, learner.values, move),
    position: game.writePosition?.(position) ?? "",
    move: game.sayMove?.(position, move) ?? game.nameMove(position, move),
  };
}
