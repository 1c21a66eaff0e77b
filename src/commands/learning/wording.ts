import type { Grade } from "../../ai/learning/card.js";
import type { Report } from "../../arena/learning/models.js";
import { type Plan, subjectOf } from "../../arena/learning/plan.js";
import type { Ending, Progress, Run } from "../../arena/learning/trainer.js";
import { lines, type Text } from "../../core/text.js";
import type { CompleteGame } from "../../games/game.js";
import { replay } from "../../games/setup.js";
import { say } from "./messages.js";

const BAR_STEPS = 20;

export function counted(count: number): Text {
  return { number: count };
}

export function percent(share: number): Text {
  return { number: share, format: { style: "percent", minimumFractionDigits: 1 } };
}

/** A model's name, such as "qlearning for tic-tac-toe". */
export async function pupilText(
  game: CompleteGame,
  model: Pick<Plan, "bot" | "variant">,
): Promise<Text> {
  const { environments } = await subjectOf(game);
  const variant = environments.find((each) => each.variant === model.variant)?.name ?? game.name;
  return say("pupil", { bot: model.bot, variant });
}

export function stepsDone({ done, plan }: Progress): number {
  return Math.floor((BAR_STEPS * done) / plan.episodes);
}

export function barText(progress: Progress): Text {
  const bar = { code: "█".repeat(stepsDone(progress)).padEnd(BAR_STEPS, "░") };
  return say("bar", {
    bar,
    done: counted(progress.done),
    episodes: counted(progress.plan.episodes),
  });
}

function verdictText(game: CompleteGame, { verdict, line }: Grade): Text | undefined {
  if (!line) return verdict && say(verdict);
  const { position, seat } = line;
  const side = game.sideName(replay(game, { options: {}, position, seed: 0 }, []), seat);
  const start = position === undefined ? "" : say("from", { position: { code: position } });
  return say("beaten", { side, start, moves: { code: line.moves.join(" ") } });
}

export function reportText(game: CompleteGame, { card, grade }: Report): Text {
  const [first, second] = grade.winRates.map(percent);
  const winRate = percent((grade.winRates[0] + grade.winRates[1]) / 2);
  return lines(
    say("experience", { games: counted(card.games), reviewed: counted(card.reviewed) }),
    card.rival
      ? say("winRateAgainst", { winRate, rival: { code: card.rival } })
      : say("winRates", { first, second }),
    verdictText(game, grade),
  );
}

export function endingText(game: CompleteGame, pupil: Text, ending: Ending): Text {
  const { plan, report, rejected, elapsed } = ending;
  if (!report) return lines(say("stopped", { pupil }), barText(ending));
  const format = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  const seconds = { number: elapsed / 1000, format };
  const blanks = { episodes: counted(plan.episodes), seconds };
  return lines(
    say("trained", { pupil, preset: plan.preset, ...blanks }),
    reportText(game, report),
    rejected && say("rejected"),
  );
}

/** What became of the run that had been stopped before this one began, if there was one. */
export function earlierText({ earlier: { resumed, dropped } }: Run): Text | undefined {
  if (resumed) return say("resumed", { done: counted(resumed.done) });
  return dropped && say("dropped", { done: counted(dropped.done) });
}
