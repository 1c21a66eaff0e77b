import type { Player } from "../../arena/player.js";
import type { Head, Tournament } from "../../arena/tournaments/records.js";
import { clipped, joined, type Text } from "../../core/text.js";
import { pageWithin, playerName } from "../shared-options.js";
import { say } from "./messages.js";

/** Discord's own limit. Pages are sized for names this long in which every character is escaped. */
const LONGEST_NAME = 32;
const MOST_NAMED = 15;

export function shortName(player: Player): Text {
  return playerName({ ...player, name: clipped(player.name, LONGEST_NAME) });
}

export function mention(player: Player): Text {
  return player.kind === "member" ? { member: player.id, name: player.name } : shortName(player);
}

export function nameList(players: readonly Player[], nameOf = shortName): Text {
  const names = joined(players.slice(0, MOST_NAMED).map(nameOf), ", ");
  const count = players.length - MOST_NAMED;
  return count > 0 ? say("andMore", { names, count }) : names;
}

export function stillIn({ entrants }: Tournament): Player[] {
  return entrants.filter(({ withdrawn }) => !withdrawn).map(({ player }) => player);
}

export function stateText({ status, round, rounds = 0 }: Head): Text {
  if (status === "open") return say("stateOpen");
  if (status === "cancelled") return say("stateCancelled");
  if (status === "running") return say("stateRunning", { round, rounds });
  return say(round < rounds ? "stateCutShort" : "stateFinished", { round, rounds });
}

export interface Page<Item> {
  readonly page: number;
  readonly pages: number;
  /** How many items come before it. */
  readonly start: number;
  readonly items: readonly Item[];
}

export function pageOf<Item>(
  all: readonly Item[],
  length: number,
  wanted?: string | number,
): Page<Item> {
  const pages = Math.max(1, Math.ceil(all.length / length));
  const page = pageWithin(wanted, pages);
  const start = (page - 1) * length;
  return { page, pages, start, items: all.slice(start, start + length) };
}
