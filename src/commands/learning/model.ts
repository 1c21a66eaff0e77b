import { LEARNERS } from "../../ai/learning/names.js";
import type { ModelRef } from "../../arena/learning/models.js";
import type { Trainer } from "../../arena/learning/trainer.js";
import { Refusal } from "../../core/refusal.js";
import { lines, type Text } from "../../core/text.js";
import type { Args } from "../args.js";
import type { Action, Context, Feature, PressHandler } from "../command.js";
import { say as sayOfCommands } from "../messages.js";
import type { Services } from "../services.js";
import { declareHelp } from "../study/help.js";
import { drawn, pressId, type View } from "../view.js";
import { curveFigure } from "./curve.js";
import { heatMapDiagram, heatMapPicture } from "./heat-map.js";
import { say } from "./messages.js";
import type { Chosen, ModelOptions } from "./options.js";
import { barText, pupilText, reportText } from "./wording.js";

/** Several times the largest model. */
const MOST_FILE_BYTES = 4_000_000;

/** Options that imply an action, and go with no other. */
const IMPLIED_ACTIONS = { position: "heatmap", file: "import" } as const;

/** What each of `/model`'s actions is given. `name` is the model's, for messages. */
interface Asked extends Chosen {
  readonly context: Context;
  readonly args: Args;
  readonly ref: ModelRef;
  readonly name: Text;
}

function actionIn(args: Args): string {
  let action = args.text("action");
  for (const [option, implied] of Object.entries(IMPLIED_ACTIONS)) {
    if (args.text(option) === undefined) continue;
    action ??= implied;
    if (action === implied) continue;
    throw new Refusal(say("onlyWith", { option: { code: option }, action: { code: implied } }));
  }
  return action ?? "status";
}

export function modelling({ arena }: Services, trainer: Trainer, options: ModelOptions): Feature {
  const { games, pool } = arena;
  const { models } = trainer;

  async function runText(guildId: string): Promise<Text | undefined> {
    const running = trainer.running(guildId)?.progress;
    const progress = running ?? (await trainer.stopped(guildId));
    if (!progress || !games.ids.includes(progress.plan.game)) return undefined;
    const pupil = await pupilText(games.get(progress.plan.game).game, progress.plan);
    return say(running ? "runningNow" : "stoppedNow", { pupil, bar: barText(progress) });
  }

  const actions: Record<string, (asked: Asked) => Promise<View>> = {
    async status({ game, ref, name: pupil }) {
      const [report, run] = [await models.report(ref), await runText(ref.guildId)];
      if (!report)
        return { text: lines(say(ref.bot === "dqn" ? "shipped" : "untrained", { pupil }), run) };
      return {
        text: lines(
          say("status", { pupil, preset: report.card.preset }),
          reportText(game, report),
          run,
        ),
        figure: curveFigure(pool, report.card, ref.guildId),
      };
    },

    async heatmap({ context, game, setup, ref, name: pupil }) {
      const model = (await models.file(ref))?.bytes;
      const { map, position, move } = await pool.request(
        "heatMap",
        { game: game.id, bot: ref.bot, setup, model },
        ref.guildId,
      );
      const studied = {
        guildId: ref.guildId,
        game: game.id,
        setup: { ...setup, position },
        moves: [],
      };
      return {
        text: say("heatMap", { pupil, position: { code: position }, move }),
        note: lines(map.caption, await declareHelp(arena, context, studied)),
        figure: {
          alt: say("heatMapAlt", { move }),
          diagram: () => heatMapDiagram(map),
          image: drawn((language) => heatMapPicture(map, language)),
        },
      };
    },

    async export({ ref, name: pupil }) {
      const file = await models.file(ref);
      if (!file) throw new Refusal(say("noModel", { pupil }));
      const name = `${ref.game}-${ref.variant}-${ref.bot}.model`;
      const command = { code: `/model action:import game:${ref.game}` };
      return { text: say("exported", { pupil, command }), file: { name, bytes: file.bytes } };
    },

    async import({ context, args, game, ref }) {
      context.gate.require("trainers");
      const upload = args.file("file");
      if (!upload) throw new Refusal(say("needsFile"));
      // The file says which model it is for. Options, where given, must agree with it.
      const bot = args.text("bot") === undefined ? undefined : ref.bot;
      const variant = Object.keys(args.pick(options.board)).length > 0 ? ref.variant : undefined;
      const report = await trainer.import(
        { guildId: ref.guildId, game: game.id, variant, bot },
        await upload.bytes(),
      );
      const pupil = await pupilText(game, report.card);
      return {
        text: lines(say("imported", { pupil }), reportText(game, report)),
        figure: curveFigure(pool, report.card, ref.guildId),
      };
    },

    async reset({ context, ref, name: pupil }) {
      context.gate.require("trainers");
      const id = pressId("resetModel", ref.game, ref.variant, ref.bot);
      return {
        text: say("confirmReset", { pupil }),
        rows: [[{ id, label: say("reset"), tone: "danger" }]],
      };
    },
  };

  const command: Action = {
    name: "model",
    description: say("modelCommand"),
    guildOnly: true,
    options: [
      {
        name: "action",
        description: say("modelActionOption"),
        kind: "choice",
        choices: Object.keys(actions),
      },
      { name: "position", description: say("positionOption"), kind: "text" },
      { name: "file", description: say("fileOption"), kind: "file", maxBytes: MOST_FILE_BYTES },
      ...options.all,
    ],
    async run(context, args) {
      const action = actions[actionIn(args)];
      const chosen = await options.read(args);
      context.gate.admit(chosen.game.id);
      const ref = { guildId: context.guildId, ...chosen.pupil };
      const name = await pupilText(chosen.game, ref);
      await context.reply(await action({ ...chosen, context, args, ref, name }));
    },
  };

  const resetModel: PressHandler = async (context, [game = "", variant = "", learner]) => {
    context.gate.require("trainers");
    const bot = LEARNERS.find((each) => each === learner);
    if (!bot) throw new Refusal(sayOfCommands("unknownControl"));
    const ref = { guildId: context.guildId, game, variant, bot };
    const pupil = await pupilText(games.get(game).game, ref);
    await trainer.reset(ref);
    await context.update({ text: say("wasReset", { pupil }) });
  };

  return { commands: [command], presses: { resetModel } };
}
