import type { Arena } from "../../arena/arena.js";
import { type Duty, type GuildSettings, MOST_LISTED } from "../../arena/settings/layer.js";
import { Refusal } from "../../core/refusal.js";
import { clipped, lines } from "../../core/text.js";
import type { Args } from "../args.js";
import type { CommandOption } from "../command.js";
import { channelList, roleList } from "./mentions.js";
import { say } from "./messages.js";
import { type Edit, type Setting, withRules } from "./setting.js";
import { channelsText, dutyText, gamesText, rolesText } from "./summary.js";

const ALL = "all";
const DUTY_TO: Readonly<Record<string, Duty>> = {
  train: "trainers",
  upload: "uploaders",
  organise: "organisers",
};

const ROLE_OPTIONS: readonly CommandOption[] = [
  { name: "add", description: say("addRoleOption"), kind: "role" },
  { name: "remove", description: say("removeRoleOption"), kind: "role" },
];

function gamesNamed({ games }: Arena, typed = ""): string[] {
  const words = typed.toLowerCase().split(/[\s,;，、]+/);
  return words.filter(Boolean).map((word) => {
    const bare = (name: string): string => name.replace(/[-/_]/g, "");
    const id = [ALL, ...games.ids].find((each) => bare(each) === bare(word));
    if (id) return id;
    const blanks = { game: { code: clipped(word) }, known: { list: games.ids } };
    throw new Refusal(say("unknownGame", blanks));
  });
}

function switched(arena: Arena, { args, chosen }: Edit): GuildSettings {
  const [on, off] = [gamesNamed(arena, args.text("on")), gamesNamed(arena, args.text("off"))];
  const both = on.find((id) => off.includes(id));
  if (both) throw new Refusal(say("onAndOff", { game: { code: both } }));
  const named = [...on, ...off];
  // `all` also speaks for games that the host adds later, and gives way to any named beside it.
  const start: GuildSettings = named.includes(ALL)
    ? { ...chosen, games: on.includes(ALL) ? ALL : [] }
    : chosen;
  return arena.games.ids.reduce((settings, game) => {
    const target = { chosen: settings, game };
    if (named.includes(game)) return withRules(target, { enabled: on.includes(game) });
    return named.includes(ALL) ? withRules(target, { enabled: undefined }) : settings;
  }, start);
}

function gamesSetting(arena: Arena): Setting {
  const option = (name: "on" | "off"): CommandOption => ({
    name,
    description: say(`${name}Option`),
    kind: "text",
    suggest: async () => [ALL, ...arena.games.ids].map((id) => ({ name: id, value: id })),
  });
  return {
    name: "games",
    description: say("gamesCommand"),
    options: [option("on"), option("off")],
    change: (edit) => switched(arena, edit),
    show: (policy, args) => lines(gamesText(arena, policy), args.text("off") && say("playOn")),
  };
}

function editsList(args: Args): boolean {
  return Boolean(args.text("add") || args.text("remove"));
}

function edited(list: readonly string[], args: Args, mention: typeof roleList): string[] {
  const [add, remove] = [args.text("add"), args.text("remove")];
  if (remove && !list.includes(remove)) {
    throw new Refusal(say("notListed", { item: mention([remove], "and") }));
  }
  const next = [...new Set([...list.filter((id) => id !== remove), ...(add ? [add] : [])])];
  if (next.length > MOST_LISTED) throw new Refusal(say("listFull", { limit: MOST_LISTED }));
  return next;
}

function refuseWithList(args: Args, option: string): void {
  if (editsList(args)) throw new Refusal(say("contradiction", { option: { code: option } }));
}

/** `opener` is the option that empties the list, which lets everything through. */
function listChange(name: "channels" | "roles", opener: string): Setting["change"] {
  return (edit) => {
    const { args, game, policy, chosen } = edit;
    if (args.flag(opener)) {
      refuseWithList(args, opener);
      return withRules(edit, { [name]: [] });
    }
    if (!editsList(args)) return chosen;
    const current = policy.rules(game)[name];
    // The first that is named for a game takes the place of those for every game.
    const isInherited = game !== undefined && current === policy.rules()[name];
    const from = isInherited && !args.text("remove") ? [] : current;
    const list = edited(from, args, name === "roles" ? roleList : channelList);
    return withRules(edit, { [name]: game && list.length === 0 ? undefined : list });
  };
}

const channels: Setting = {
  name: "channels",
  description: say("channelsCommand"),
  perGame: true,
  options: [
    { name: "add", description: say("addChannelOption"), kind: "channel" },
    { name: "remove", description: say("removeChannelOption"), kind: "channel" },
    { name: "anywhere", description: say("anywhereOption"), kind: "boolean" },
  ],
  change: listChange("channels", "anywhere"),
  show: (policy, args) => channelsText(policy, args.text("game"), MOST_LISTED),
};

const roles: Setting = {
  name: "roles",
  description: say("rolesCommand"),
  perGame: true,
  options: [
    ...ROLE_OPTIONS,
    { name: "everyone", description: say("everyoneOption"), kind: "boolean" },
  ],
  change: listChange("roles", "everyone"),
  show: (policy, args) => rolesText(policy, args.text("game"), MOST_LISTED),
};

function dutyIn(args: Args): Duty {
  return DUTY_TO[args.text("what") ?? ""];
}

const access: Setting = {
  name: "access",
  description: say("accessCommand"),
  options: [
    {
      name: "what",
      description: say("whatOption"),
      kind: "choice",
      choices: Object.keys(DUTY_TO),
      required: true,
    },
    {
      name: "who",
      description: say("whoOption"),
      kind: "choice",
      choices: ["managers", "everyone"],
    },
    ...ROLE_OPTIONS,
  ],
  change({ args, chosen, policy }) {
    const [duty, who] = [dutyIn(args), args.text("who")];
    if (who) refuseWithList(args, "who");
    else if (!editsList(args)) return chosen;
    const holders = policy.holders(duty);
    const list = typeof holders === "string" ? [] : holders;
    return { ...chosen, [duty]: who ?? edited(list, args, roleList) };
  },
  show: (policy, args) => dutyText(policy, dutyIn(args), MOST_LISTED),
};

/** The settings that say what may be played, where and by whom. */
export function accessSettings(arena: Arena): Setting[] {
  return [gamesSetting(arena), channels, roles, access];
}
