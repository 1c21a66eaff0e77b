import { isDeepStrictEqual } from "node:util";
import type { Arena } from "../../arena/arena.js";
import { readTimeControl, timeControlText } from "../../arena/clock.js";
import { DUTIES, type Duty } from "../../arena/settings/layer.js";
import type { Policy } from "../../arena/settings/policy.js";
import { languageName } from "../../core/phrasebook.js";
import { lines, type Text } from "../../core/text.js";
import { channelList, roleList } from "./mentions.js";
import { say } from "./messages.js";

/** Of each list, where all five must fit one message. */
const MOST_IN_SUMMARY = 6;

function namesOf(arena: Arena, ids: readonly string[]): Text {
  return { list: ids.map((id) => arena.games.get(id).game.name) };
}

export function gamesText(arena: Arena, policy: Policy, ids = arena.games.ids): Text {
  const on = ids.filter((id) => policy.offers(id));
  const off = ids.filter((id) => !policy.offers(id));
  return lines(
    on.length > 0 && say("gamesOn", { games: namesOf(arena, on) }),
    off.length > 0 && say("gamesOff", { games: namesOf(arena, off) }),
  );
}

export function channelsText(policy: Policy, game?: string, most = MOST_IN_SUMMARY): Text {
  const { channels } = policy.rules(game);
  if (channels.length === 0) return say("anyChannel");
  return say("channels", { channels: channelList(channels, "and", most) });
}

export function rolesText(policy: Policy, game?: string, most = MOST_IN_SUMMARY): Text {
  const { roles } = policy.rules(game);
  return roles.length === 0 ? say("anyRole") : say("roles", { roles: roleList(roles, "or", most) });
}

export function dutyText(policy: Policy, duty: Duty, most = MOST_IN_SUMMARY): Text {
  const holders = policy.holders(duty);
  if (typeof holders === "string") return say(duty, { who: say(holders) });
  const roles = roleList(holders, "or", most);
  return say(duty, { who: holders.length ? say("managersAndRoles", { roles }) : say("managers") });
}

export function switchText(policy: Policy, name: "threads" | "pings"): Text {
  return say(policy[name] ? `${name}On` : `${name}Off`);
}

export function clockText(policy: Policy, game?: string): Text {
  const { clock } = policy.rules(game);
  if (!clock) return say("usualClock");
  return say("clock", { clock: timeControlText(readTimeControl(clock)) });
}

export function cooldownText(policy: Policy, game?: string): Text {
  const { cooldown } = policy.rules(game);
  return cooldown ? say("cooldown", { time: { duration: cooldown * 1000 } }) : say("noCooldown");
}

export function languageText(arena: Arena, policy: Policy): Text {
  const { code } = arena.languages.phrasebook.language(policy.language);
  return say("language", { language: languageName(code) });
}

export function gameTitle(arena: Arena, game: string): Text {
  return say("gameTitle", { game: arena.games.get(game).game.name });
}

/** Says which games a rule for every game does not reach. */
export function exceptionsText(arena: Arena, policy: Policy): Text | false {
  const own = arena.games.ids.filter((id) => !isDeepStrictEqual(policy.rules(id), policy.rules()));
  return own.length > 0 && say("ownRules", { games: namesOf(arena, own) });
}

/** All of a guild's settings, or those of one game. */
export function summaryText(arena: Arena, policy: Policy, game?: string): Text {
  const rules = [channelsText, rolesText, clockText, cooldownText].map((of) => of(policy, game));
  if (game) return lines(gameTitle(arena, game), gamesText(arena, policy, [game]), ...rules);
  return lines(
    say("title"),
    gamesText(arena, policy),
    ...rules,
    ...DUTIES.map((duty) => dutyText(policy, duty)),
    switchText(policy, "threads"),
    switchText(policy, "pings"),
    languageText(arena, policy),
    exceptionsText(arena, policy),
  );
}
