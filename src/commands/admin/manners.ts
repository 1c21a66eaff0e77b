import { readDuration, readTimeControl } from "../../arena/clock.js";
import { LONGEST_COOLDOWN } from "../../arena/settings/layer.js";
import { Refusal } from "../../core/refusal.js";
import { clipped, lines } from "../../core/text.js";
import type { Services } from "../services.js";
import { say } from "./messages.js";
import { type Setting, withRules } from "./setting.js";
import { clockText, cooldownText, languageText, switchText } from "./summary.js";

/** Takes a guild's own choice back, so that the host's holds again. */
const DEFAULT = "default";

function switchSetting(name: "threads" | "pings"): Setting {
  return {
    name,
    description: say(`${name}Command`),
    options: [
      { name: "enabled", description: say("enabledOption"), kind: "boolean", required: true },
    ],
    change: ({ args, chosen }) => ({ ...chosen, [name]: args.flag("enabled") }),
    show: (policy) => switchText(policy, name),
  };
}

const clock: Setting = {
  name: "clock",
  description: say("clockCommand"),
  perGame: true,
  options: [{ name: "clock", description: say("clockOption"), kind: "text", required: true }],
  change(edit) {
    const typed = clipped(edit.args.text("clock") ?? "");
    if (typed.toLowerCase() === DEFAULT) return withRules(edit, { clock: undefined });
    readTimeControl(typed);
    return withRules(edit, { clock: typed });
  },
  show: (policy, args) => clockText(policy, args.text("game")),
};

function readCooldown(typed: string): number | undefined {
  if (typed.toLowerCase() === DEFAULT) return undefined;
  const spelled = typed.replace(/(\d),(\d{1,2})(?!\d)/g, "$1.$2");
  const time = /^(off|none)$/i.test(typed) ? 0 : readDuration(spelled, "s");
  if (time !== undefined && time <= LONGEST_COOLDOWN * 1000) return Math.ceil(time / 1000);
  throw new Refusal(say("badCooldown", { time: { code: typed } }));
}

const cooldown: Setting = {
  name: "cooldown",
  description: say("cooldownCommand"),
  perGame: true,
  options: [{ name: "time", description: say("cooldownOption"), kind: "text", required: true }],
  change: (edit) =>
    withRules(edit, { cooldown: readCooldown(clipped(edit.args.text("time") ?? "")) }),
  show: (policy, args) => cooldownText(policy, args.text("game")),
};

/** The settings that say how games go. */
export function mannerSettings({ arena, chats }: Services): Setting[] {
  const threads: Setting = {
    ...switchSetting("threads"),
    show: (policy, _args, { guildId }) =>
      lines(
        switchText(policy, "threads"),
        policy.threads && say(chats.of(guildId).openThread ? "threadPermissions" : "noThreads"),
      ),
  };
  const choices = [...arena.languages.codes, DEFAULT];
  const language: Setting = {
    name: "language",
    description: say("languageCommand"),
    options: [
      {
        name: "language",
        description: say("languageOption"),
        kind: "choice",
        choices,
        required: true,
      },
    ],
    change({ args, chosen }) {
      const code = args.text("language");
      return { ...chosen, language: code === DEFAULT ? undefined : code };
    },
    show: (policy) => languageText(arena, policy),
  };
  return [threads, switchSetting("pings"), clock, cooldown, language];
}
