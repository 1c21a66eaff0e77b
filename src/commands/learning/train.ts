import { MOST_EPISODES, PRESETS, type Preset } from "../../ai/learning/names.js";
import type { Ending, Progress, Run, Trainer } from "../../arena/learning/trainer.js";
import { Refusal } from "../../core/refusal.js";
import { lines, type Text } from "../../core/text.js";
import type { Channel } from "../chat.js";
import type { Action, Feature, PressContext } from "../command.js";
import { Screen } from "../screen.js";
import type { Services } from "../services.js";
import { pressId, type View } from "../view.js";
import { curveFigure } from "./curve.js";
import { say } from "./messages.js";
import type { ModelOptions } from "./options.js";
import { barText, earlierText, endingText, percent, pupilText, stepsDone } from "./wording.js";

const MOST_SEED = 2 ** 32;

/** A run's buttons carry its seed, so that those of an old run cannot steer a new one. */
function runningView(pupil: Text, run: Run): View {
  const { plan, curve, rival = "" } = run.progress;
  const latest = curve.at(-1);
  return {
    text: lines(
      say("training", { pupil, preset: plan.preset }),
      barText(run.progress),
      latest &&
        say(rival ? "soFarAgainst" : "soFar", {
          winRate: percent(latest.winRate),
          rival: { code: rival },
        }),
    ),
    note: earlierText(run),
    rows: [[{ id: pressId("stopTraining", plan.seed), label: say("stop"), tone: "danger" }]],
  };
}

export function training(
  { arena, chats }: Services,
  trainer: Trainer,
  options: ModelOptions,
): Feature {
  const { background, games, pool } = arena;

  async function endingView(guildId: string, ending: Ending): Promise<View> {
    const { plan, report } = ending;
    const { game } = games.get(plan.game);
    const text = endingText(game, await pupilText(game, plan), ending);
    if (report) return { text, figure: curveFigure(pool, report.card, guildId) };
    return {
      text,
      rows: [[{ id: pressId("resumeTraining", plan.seed), label: say("resume"), tone: "primary" }]],
    };
  }

  function screenIn({ guildId, channelId }: Channel, messageId?: string): Screen {
    return new Screen({ chats, background, place: { guildId, channelId, messageId }, paced: true });
  }

  /** Keeps the screen showing the run, and then how it ended. */
  async function follow(guildId: string, screen: Screen, run: Run): Promise<undefined> {
    const { plan } = run.progress;
    const pupil = await pupilText(games.get(plan.game).game, plan);
    let shownSteps = -1;
    run.onProgress = (progress) => {
      if (stepsDone(progress) > shownSteps) screen.show(() => runningView(pupil, run));
      shownSteps = stepsDone(progress);
    };
    run.onProgress(run.progress);
    const lastView = run.ended.then(
      (ending) => endingView(guildId, ending),
      (error): View => {
        if (!(error instanceof Refusal)) background.report(error);
        return { text: lines(say("failed", { pupil }), error instanceof Refusal && error.reason) };
      },
    );
    background.run(lastView.then((view) => screen.show(() => view)));
  }

  /** The guild's run, whether under way or stopped, if it is the one that a button was made for. */
  async function pressedRun(context: PressContext, seed: string): Promise<Progress> {
    context.gate.require("trainers");
    const { guildId } = context;
    const progress = trainer.running(guildId)?.progress ?? (await trainer.stopped(guildId));
    if (String(progress?.plan.seed) !== seed || !progress) throw new Refusal(say("runIsOver"));
    return progress;
  }

  const command: Action = {
    name: "train",
    description: say("trainCommand"),
    guildOnly: true,
    duty: "trainers",
    options: [
      {
        name: "action",
        description: say("trainActionOption"),
        kind: "choice",
        choices: ["start", "stop", "resume"],
      },
      {
        name: "episodes",
        description: say("episodesOption"),
        kind: "integer",
        min: 1,
        max: MOST_EPISODES.qlearning,
      },
      ...options.all,
      { name: "preset", description: say("presetOption"), kind: "choice", choices: PRESETS },
      { name: "seed", description: say("seedOption"), kind: "integer", min: 0, max: MOST_SEED },
    ],
    async run(context, args) {
      const { guildId } = context;
      const action = args.text("action");
      if (action === "stop") {
        const run = trainer.running(guildId);
        if (!run) throw new Refusal(say("notRunning"));
        return context.reply(await endingView(guildId, await run.stop()), { private: true });
      }
      const preset = args.text("preset") as Preset | undefined;
      const wishes = { preset, episodes: args.number("episodes"), seed: args.number("seed") };
      const pupil = action === "resume" ? undefined : (await options.read(args)).pupil;
      const game = pupil?.game ?? (await trainer.stopped(guildId))?.plan.game;
      if (game) context.gate.admit(game);
      const run = await (pupil ? trainer.start(guildId, pupil, wishes) : trainer.resume(guildId));
      const screen = screenIn(context);
      return screen.repost(context, () => follow(guildId, screen, run));
    },
  };

  return {
    commands: [command],
    presses: {
      async stopTraining(context, [seed]) {
        // After a restart the run is already stopped, and only its message does not know.
        const progress = await pressedRun(context, seed);
        const ending = (await trainer.running(context.guildId)?.stop()) ?? progress;
        await context.update(await endingView(context.guildId, ending));
      },
      async resumeTraining(context, [seed]) {
        context.gate.admit((await pressedRun(context, seed)).plan.game);
        const run = await trainer.resume(context.guildId);
        const screen = screenIn(context, context.messageId);
        await screen.update(context, () => follow(context.guildId, screen, run));
      },
    },
  };
}
