import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { LRUCache } from "lru-cache";
import type { MemberExport } from "../../arena/privacy/dossier.js";
import { Refusal } from "../../core/refusal.js";
import { catalogue, lines } from "../../core/text.js";
import type { Action, Caller, CommandOption, Context, Feature, PressHandler } from "../command.js";
import type { Services } from "../services.js";
import { pressId, type SentFile } from "../view.js";
import { confirming } from "./confirm.js";

/** Within Discord's 10 MiB. */
const LARGEST_FILE = 8_000_000;
/** Each request searches the whole store. */
const PACE = { requests: 10, everyMs: 3_600_000, backlog: 20 };
const DELETE_PRESS = "mydata-delete";

const say = catalogue("mydata", {
  command: "What the bot holds about you",
  exportCommand: "Get a file of all that the bot holds about you",
  deleteCommand: "Delete all that the bot holds about you",
  scopeOption: "In every server and direct messages (the default), or only here",

  nothing: "The bot holds nothing about you.",
  nothingHere: "The bot holds nothing about you here.",
  exported:
    "This file has all that the bot holds about you, in every server and in direct messages.",
  exportedHere: "This file has all that the bot holds about you here.",
  part: "Part {{number}} of {{parts}}. Join the parts in order, then unpack them with gzip.",
  confirm: "Delete all that the bot holds about you, **in every server and in direct messages**?",
  confirmHere: "Delete all that the bot holds about you **here**?",
  consequences:
    "Your ratings, histories and engines will be gone for good. Games that you are playing will be resigned, and you will leave your tournaments. Your opponents keep their results, without your name. Messages that have been posted stay.",
  deleteButton: "Delete my data",
  deleting: "Deleting…",
  deleted: "Your data has been deleted.",
  deletedSoon: {
    one: "Your data has been deleted, except in 1 server, where it will be shortly.",
    other: "Your data has been deleted, except in {{count}} servers, where it will be shortly.",
  },
  notYours: "That question was for somebody else. Use `/mydata delete` yourself.",
  tooOften: "You can export or delete your data {{limit}} times an hour. Try again later.",
  busy: "Many members are asking for their data just now. Try again in a few minutes.",
});

const SCOPE: CommandOption = {
  name: "scope",
  description: say("scopeOption"),
  kind: "choice",
  choices: ["everywhere", "here"],
};

async function filesOf(data: MemberExport): Promise<SentFile[]> {
  const json = Buffer.from(`${JSON.stringify(data, null, 2)}\n`);
  if (json.length <= LARGEST_FILE) return [{ name: "mydata.json", bytes: json }];
  const packed = await promisify(gzip)(json);
  const length = Math.ceil(packed.length / LARGEST_FILE);
  return Array.from({ length }, (_, index) => ({
    name: length === 1 ? "mydata.json.gz" : `mydata.json.gz.${`${index + 1}`.padStart(3, "0")}`,
    bytes: packed.subarray(index * LARGEST_FILE, (index + 1) * LARGEST_FILE),
  }));
}

async function sendExport({ reply }: Context, data: MemberExport, here: boolean): Promise<unknown> {
  if (data.guilds.length === 0) return reply({ text: say(here ? "nothingHere" : "nothing") });
  const files = await filesOf(data);
  const parts = files.length;
  for (const [index, file] of files.entries()) {
    const part = parts > 1 && say("part", { number: index + 1, parts });
    await reply({ text: lines(say(here ? "exportedHere" : "exported"), part), file });
  }
}

/** `/mydata`. No setting of a guild's can take it away. */
export function myData({ custodian }: Services): Feature {
  const asked = new LRUCache<string, number>({ max: 10_000, ttl: PACE.everyMs, noUpdateTTL: true });

  function takeTurn({ member }: Caller): void {
    const count = asked.get(member.id) ?? 0;
    if (count >= PACE.requests) throw new Refusal(say("tooOften", { limit: PACE.requests }));
    if (custodian.backlog >= PACE.backlog) throw new Refusal(say("busy"));
    asked.set(member.id, count + 1);
  }

  const exporting: Action = {
    name: "export",
    description: say("exportCommand"),
    async run(context, args) {
      takeTurn(context);
      const here = args.text("scope") === "here";
      const data = await custodian.exportMember(
        context.member.id,
        here ? context.guildId : undefined,
      );
      await sendExport(context, data, here);
    },
  };
  const deleting: Action = {
    name: "delete",
    description: say("deleteCommand"),
    run({ member, reply }, args) {
      const scope = args.text("scope") ?? "everywhere";
      const text = lines(say(scope === "here" ? "confirmHere" : "confirm"), say("consequences"));
      return reply(confirming(text, pressId(DELETE_PRESS, scope, member.id), say("deleteButton")));
    },
  };
  const confirmed: PressHandler = async (context, [scope, memberId]) => {
    const { guildId, member } = context;
    if (memberId !== member.id) throw new Refusal(say("notYours"));
    takeTurn(context);
    await context.update({ text: say("deleting") });
    const { waiting } = await custodian.deleteMember(
      member.id,
      scope === "here" ? guildId : undefined,
    );
    const count = waiting.length;
    await context.update({ text: count > 0 ? say("deletedSoon", { count }) : say("deleted") });
  };

  const subcommands = [exporting, deleting].map((action) => ({
    ...action,
    options: [SCOPE],
    private: true,
    ungated: true,
  }));
  return {
    commands: [{ name: "mydata", description: say("command"), subcommands }],
    presses: { [DELETE_PRESS]: confirmed },
    ungated: [DELETE_PRESS],
  };
}
