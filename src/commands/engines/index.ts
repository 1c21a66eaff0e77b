import { UPLOADERS, type UploadedEngine, type Uploaders } from "../../arena/engines/shelf.js";
import type { Uploads } from "../../arena/engines/uploads.js";
import { Refusal } from "../../core/refusal.js";
import type { Text } from "../../core/text.js";
import type { Action, Caller, Feature } from "../command.js";
import type { Services } from "../services.js";
import { PAGE_OPTION } from "../shared-options.js";
import type { View } from "../view.js";
import { LIST_PRESS, listView } from "./list.js";
import { say } from "./messages.js";
import { protocolReference, template } from "./starters.js";
import { checkView, logView } from "./transcripts.js";
import { upload } from "./upload.js";

function mayTouch({ member, isManager }: Caller, { owner }: UploadedEngine): boolean {
  return isManager || owner.id === member.id;
}

/** A subcommand about one engine, for its author or a manager. */
function about(
  uploads: Uploads,
  name: string,
  description: Text,
  answer: (guildId: string, engine: UploadedEngine) => Promise<View>,
): Action {
  return {
    ...{ name, description, private: true, guildOnly: true },
    options: [
      {
        ...{ name: "name", description: say("nameOption"), kind: "text", required: true },
        suggest: async (caller) =>
          (await uploads.shelf.list(caller.guildId))
            .filter((engine) => mayTouch(caller, engine))
            .map((engine) => ({ name: engine.name, value: engine.name })),
      },
    ],
    async run(context, args) {
      const engine = await uploads.named(context.guildId, args.text("name") ?? "");
      if (!mayTouch(context, engine)) {
        throw new Refusal(say("notYours", { name: engine.name, owner: engine.owner.name }));
      }
      await context.reply(await answer(context.guildId, engine));
    },
  };
}

export function engineCommands({ arena }: Services, uploads: Uploads): Feature {
  const { shelf, logs } = uploads;
  const list: Action = {
    name: "list",
    description: say("listCommand"),
    guildOnly: true,
    options: [PAGE_OPTION],
    run: async (context, args) =>
      context.reply(listView(await shelf.list(context.guildId), args.number("page"))),
  };
  const check = about(uploads, "check", say("checkCommand"), async (guildId, engine) => {
    const { name, version } = engine;
    return checkView(name, say("checked", { name, version }), await uploads.check(guildId, engine));
  });
  const log = about(uploads, "log", say("logCommand"), async (guildId, engine) =>
    logView(engine.name, await logs.read(guildId, engine)),
  );
  const remove = about(uploads, "remove", say("removeCommand"), async (guildId, engine) => {
    await uploads.remove(guildId, engine);
    return { text: say("removed", { name: engine.name }) };
  });
  const access: Action = {
    name: "access",
    description: say("accessCommand"),
    guildOnly: true,
    managersOnly: true,
    ungated: true,
    options: [
      {
        name: "who",
        description: say("whoOption"),
        kind: "choice",
        choices: UPLOADERS,
        required: true,
      },
    ],
    async run(context, args) {
      const who = args.text("who") as Uploaders;
      await arena.settings.change(context.guildId, (chosen) => ({ ...chosen, uploaders: who }));
      await context.reply({ text: say(who) });
    },
  };
  const reference = protocolReference(arena.games);
  const subcommands = [
    upload(arena, uploads),
    list,
    check,
    log,
    remove,
    access,
    template,
    reference,
  ];
  return {
    commands: [{ name: "engine", description: say("command"), subcommands }],
    presses: {
      [LIST_PRESS]: async (context, [page]) =>
        context.update(listView(await shelf.list(context.guildId), page)),
    },
  };
}
