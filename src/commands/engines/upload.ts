import type { Arena } from "../../arena/arena.js";
import { UPLOAD_LIMITS, type UploadedEngine } from "../../arena/engines/shelf.js";
import type { Uploads } from "../../arena/engines/uploads.js";
import type { Text } from "../../core/text.js";
import { PROTOCOLS } from "../../engines/protocols.js";
import type { Upload } from "../chat.js";
import type { Action } from "../command.js";
import { gameOption } from "../shared-options.js";
import { say } from "./messages.js";
import { checkView } from "./transcripts.js";

function nextSteps({ game, name }: UploadedEngine): Text {
  const play = { code: `/${game} bot:${name}` };
  return say("tryIt", { play, watch: { code: `/showdown game:${game} bot1:${name}` } });
}

export function upload(arena: Arena, uploads: Uploads): Action {
  const maxBytes = UPLOAD_LIMITS.fileBytes;
  return {
    name: "upload",
    description: say("uploadCommand"),
    private: true,
    guildOnly: true,
    duty: "uploaders",
    options: [
      { name: "file", description: say("fileOption"), kind: "file", maxBytes, required: true },
      gameOption(arena, true),
      { name: "name", description: say("newNameOption"), kind: "text" },
      { name: "protocol", description: say("protocolOption"), kind: "choice", choices: PROTOCOLS },
      { name: "fullspeed", description: say("fullSpeedOption"), kind: "boolean" },
    ],
    async run(context, args) {
      const { guildId, member, isManager } = context;
      const given = args.file("file") as Upload;
      const { engine, isNew, report } = await uploads.submit({
        ...{ guildId, member, isManager, game: args.text("game") ?? "" },
        name: args.text("name") ?? given.name.replace(/\s*(\(\d+\))?\..*$/, ""),
        file: {
          name: given.name,
          bytes: await given.bytes(),
          protocol: args.text("protocol"),
          fullSpeed: args.flag("fullspeed"),
        },
      });
      const { name, version, game, protocol, runtime } = engine;
      const blanks = { name, version, game, protocol, runtime: say(runtime) };
      const heading = say(isNew ? "stored" : "notStored", blanks);
      await context.reply(checkView(name, heading, report, nextSteps(engine)));
    },
  };
}
